import { addressName } from '../../../kernel/address';
import { vatIncludedIn, type Cents } from '../../../kernel/money';
import { roundQuantity } from '../../../kernel/numbers';
import { isItem, lineTotal } from '../document-line';
import type { IssuedContent } from '../issued-document';

export interface Ranked {
  key: string;
  name: string;
  net: Cents;
  amount: number;
}

export interface Revenue {
  /** Net, from January to December. */
  months: Cents[];
  customers: Ranked[];
  items: Ranked[];
}

function add(ranking: Map<string, Ranked>, entry: Ranked): void {
  const before = ranking.get(entry.key);
  ranking.set(entry.key, {
    ...entry,
    net: entry.net + (before?.net ?? 0),
    amount: roundQuantity(entry.amount + (before?.amount ?? 0)),
  });
}

/** A line that was typed freely counts towards the article of the same title. */
function articlesByTitle(documents: readonly IssuedContent[]): Map<string, string> {
  const articles = new Map<string, string>();
  for (const { items } of documents) for (const { title, article } of items) if (article) articles.set(title, article);
  return articles;
}

const highestFirst = (ranking: Map<string, Ranked>): Ranked[] =>
  [...ranking.values()].filter(({ net }) => net > 0).sort((a, b) => b.net - a.net);

/**
 * What was invoiced in a year, less corrections, by the documents' dates. A deposit counts in its own month, and the
 * final invoice with the rest. Items are ranked by their lines, before a document's own discount.
 */
export function revenueOf(
  documents: readonly IssuedContent[],
  year: number,
  customerOf = (id: string): string => id,
): Revenue {
  const months = Array<Cents>(12).fill(0);
  const [customers, items] = [new Map<string, Ranked>(), new Map<string, Ranked>()];
  const billed = documents.filter(
    ({ type, date }) => ['invoice', 'correction'].includes(type) && date.startsWith(`${year}-`),
  );
  const articles = articlesByTitle(billed);
  for (const content of billed) {
    const { net } = content.totals;
    const month = Number(content.date.slice(5, 7)) - 1;
    months[month] = (months[month] ?? 0) + net;
    const name = addressName(content.address);
    add(customers, {
      key: content.customer ? customerOf(content.customer) : `${name} ${content.address.zip}`,
      name,
      net,
      amount: 1,
    });

    if (content.deposit_percent !== null) continue;
    for (const line of content.items.filter(isItem)) {
      const total = lineTotal(line);
      const hasVat = content.vat_type === 'inclusive' && content.regime !== 'small_business';
      const lineNet = hasVat ? total - vatIncludedIn(total, line.vat_rate) : total;
      const key = line.article ?? articles.get(line.title) ?? line.title;
      add(items, { key, name: line.title, net: lineNet, amount: line.amount });
    }
  }
  return { months, customers: highestFirst(customers), items: highestFirst(items) };
}
