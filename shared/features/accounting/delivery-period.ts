import { dayOf, type Day } from '../../kernel/dates';
import { found } from '../../kernel/errors';
import { sum } from '../../kernel/money';
import { roundQuantity } from '../../kernel/numbers';
import type { RecordReader } from '../../kernel/record-reader';
import { shopOrder } from '../sales/shop-order';
import { isItem, type DocumentLine, type LineSource } from './document-line';
import type { DocumentBody } from './draft';
import type { Family } from './family';
import { contentOf, issuedDocument } from './issued-document';

/** Null stands for goods that have not left yet, and so count as delivered on the day of issue. */
type Delivered = Day | null;

/** When the goods that an invoice bills went out. A date that an order only planned is not carried into it. */
export async function deliveryPeriodOf(
  reader: RecordReader,
  family: Family,
  lines: readonly DocumentLine[],
): Promise<Pick<DocumentBody, 'delivery_date' | 'delivery_from'>> {
  const days: Delivered[] = [];
  for (const { amount, sources } of lines.filter(isItem))
    if (amount > 0) days.push(...(await daysOf(reader, family, found(sources[0]), amount)));
  const known = days.filter((day) => day !== null).sort();
  const [from, until] = [known[0] ?? null, days.includes(null) ? null : (known.at(-1) ?? null)];
  return { delivery_date: until, delivery_from: from === until ? null : from };
}

async function dayOfNote(reader: RecordReader, id: string): Promise<Delivered> {
  return contentOf(found(await reader.get(issuedDocument, id)).data).delivery_date;
}

/** What is billed from an order is what its delivery notes brought first, and no invoice has billed yet. */
async function daysOf(reader: RecordReader, family: Family, source: LineSource, amount: number): Promise<Delivered[]> {
  const { document: id, line: uuid } = source;
  if (family.member(id)?.type === 'delivery') return [await dayOfNote(reader, id)];
  if (!family.isBinding(id)) return [null];

  const parts: { day: Delivered; amount: number; open: number }[] = [];
  for (const note of family.descendants(id, 'delivery'))
    for (const line of note.data.lines)
      if (line.sources.some((each) => each.document === id && each.line === uuid)) {
        const open = family.ownOpen(note.id, line, 'invoice');
        parts.push({ day: await dayOfNote(reader, note.id), amount: line.amount, open });
      }
  parts.sort((a, b) => (a.day ?? '').localeCompare(b.day ?? ''));

  const ordered = found(family.line(source));
  const billed = ordered.amount - family.ownOpen(id, ordered, 'invoice');
  const start = roundQuantity(billed - sum(parts.map((part) => part.amount - part.open)));
  const end = roundQuantity(start + amount);
  const days: Delivered[] = [];
  let reached = 0;
  for (const { day, open } of parts) {
    const before = reached;
    reached = roundQuantity(reached + open);
    if (open > 0 && reached > start && before < end) days.push(day);
  }
  const shipped = family.model.get(shopOrder, id)?.data.ended_at;
  return reached >= end ? days : [...days, shipped ? dayOf(shipped) : null];
}
