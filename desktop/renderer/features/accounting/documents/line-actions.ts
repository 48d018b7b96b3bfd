import { documentLine, type DocumentLine } from '@presshaus/shared/features/accounting/document-line';
import { MAX_LINES, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { articleFields } from '@presshaus/shared/features/accounting/master-data/article-line';
import type { SummaryReader } from '@presshaus/shared/kernel/record-reader';

// The changes that the line editor makes to a document.

export type BodyChange = (body: DocumentBody) => DocumentBody;

const indexOf = ({ items }: DocumentBody, uuid: string | undefined): number =>
  items.findIndex((line) => line.uuid === uuid);

export const newLine = (kind: DocumentLine['kind'], vat_rate: number): DocumentLine => ({
  ...documentLine.parse({ kind, vat_rate: 0 }),
  vat_rate,
});

export function insertLine(line: DocumentLine, index: number): BodyChange {
  return (body) =>
    body.items.length >= MAX_LINES || indexOf(body, line.uuid) >= 0
      ? body
      : { ...body, items: body.items.toSpliced(index, 0, line) };
}

export function editLine(uuid: string, edit: (line: DocumentLine) => Partial<DocumentLine>): BodyChange {
  return (body) => ({
    ...body,
    items: body.items.map((line) => (line.uuid === uuid ? { ...line, ...edit(line) } : line)),
  });
}

export function removeLine(uuid: string): BodyChange {
  return (body) => ({ ...body, items: body.items.filter((line) => line.uuid !== uuid) });
}

export function moveLine(uuid: string, step: -1 | 1): BodyChange {
  return (body) => {
    const from = indexOf(body, uuid);
    const [line, neighbour] = [body.items[from], body.items[from + step]];
    return line && neighbour ? { ...body, items: body.items.with(from, neighbour).with(from + step, line) } : body;
  };
}

export function pickArticle(model: SummaryReader, uuid: string, article: string): BodyChange {
  return (body) => {
    const picked = ({ list_price, shares, ...line }: DocumentLine): DocumentLine => ({
      ...line,
      ...articleFields(model, article, line.amount, body.vat_type),
      sources: [],
      factor_basis: null,
    });
    return { ...body, items: body.items.map((line) => (line.uuid === uuid ? picked(line) : line)) };
  };
}

/** A price that nobody has changed follows its article's quantity prices. One that was agreed on another document stays. */
export function setAmount(model: SummaryReader, uuid: string, amount: number): BodyChange {
  return (body) =>
    editLine(uuid, ({ article, sources, ...line }) => {
      const priceAt = (quantity: number): number | undefined =>
        article ? articleFields(model, article, quantity, body.vat_type)?.price : undefined;
      const follows = sources.length === 0 && priceAt(line.amount) === line.price;
      return { amount, price: (follows ? priceAt(amount) : undefined) ?? line.price };
    })(body);
}
