import { addressLines, addressName } from '../../../kernel/address';
import type { Instant } from '../../../kernel/dates';
import type { Row } from '../../../kernel/entity';
import type { Language } from '../../../kernel/labels';
import { roundQuantity } from '../../../kernel/numbers';
import type { RecordReader, SummaryReader } from '../../../kernel/record-reader';
import { contentOf, issuedDocument } from '../../accounting/issued-document';
import { shopOrder } from '../../sales/shop-order';
import type { Product } from '../product';
import { stockMovement } from '../stock-movement';
import { ledgerOf, type LedgerEntry } from './ledger';
import { lotChoice, lotChoiceId } from './lot-choice';
import { lotKey, lotsOf, type Lots } from './lots';

export interface Recipient {
  /** The shop order or document. */
  source: string;
  number: string;
  name: string;
  address: string;
  email: string;
  product: string;
  at: Instant;
  /** Less what came back. */
  amount: number;
  /** Nobody named the lot; it is the one that was oldest then. */
  assumed: boolean;
}

export const chosenLot = (model: SummaryReader, movement: string): string | undefined =>
  model.get(lotChoice, lotChoiceId(movement))?.data.lot;

export function stockOfProduct(model: SummaryReader, productId: string): Lots & { ledger: LedgerEntry[] } {
  const ledger = ledgerOf(model.find(stockMovement, 'product', productId));
  return { ledger, ...lotsOf(ledger, (movement) => chosenLot(model, movement)) };
}

async function buyerOf(
  reader: RecordReader,
  id: string,
  language: Language,
): Promise<Pick<Recipient, 'number' | 'name' | 'address' | 'email'> | undefined> {
  const order = (await reader.get(shopOrder, id))?.data;
  const issued = (await reader.get(issuedDocument, id))?.data;
  const document = issued && contentOf(issued);
  const facts = order
    ? { ...order, to: order.shippingAddress }
    : document && { ...document.contact, number: document.number, to: document.address };
  return (
    facts && {
      number: facts.number,
      email: facts.email,
      name: addressName(facts.to),
      address: addressLines(facts.to, language).join(', '),
    }
  );
}

/** For a recall: who has bottles of a lot, the earliest first. */
export async function recipientsOf(
  reader: RecordReader,
  products: readonly Row<Product>[],
  lot: string,
  language: Language,
): Promise<Recipient[]> {
  const sales = new Map<string, Pick<Recipient, 'source' | 'product' | 'at' | 'amount' | 'assumed'>>();
  for (const { id, data } of products) {
    const lastOfCause = new Map<string | null, string>();
    const { ledger, parts } = stockOfProduct(reader.model, id);
    for (const { row, at } of ledger) {
      const { source, cause } = row.data;
      for (const part of source ? (parts.get(row.id) ?? []) : []) {
        if (part.lot !== lotKey(lot)) continue;
        // What comes back is set against the sale; each delivery that takes goods keeps a row of its own.
        const own = `${id} ${source ?? ''}`;
        const key = part.amount < 0 || sales.has(own) ? own : ((cause && lastOfCause.get(cause)) ?? own);
        if (part.amount < 0) lastOfCause.set(cause, own);
        const assumed = !chosenLot(reader.model, row.id) && row.data.lot === '';
        const sale = sales.get(key) ?? { source: source ?? '', product: data.title, at, amount: 0, assumed };
        sales.set(key, { ...sale, amount: roundQuantity(sale.amount - part.amount) });
      }
    }
  }
  const open = [...sales.values()].filter(({ amount }) => amount > 0).sort((a, b) => a.at.localeCompare(b.at));
  const buyers = await Promise.all(open.map(({ source }) => buyerOf(reader, source, language)));
  return open.flatMap((sale, index) => (buyers[index] ? { ...sale, ...buyers[index] } : []));
}
