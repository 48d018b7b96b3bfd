import type { Row } from '../../kernel/entity';
import { conflict, invalidField } from '../../kernel/errors';
import { newId } from '../../kernel/ids';
import { problemLabels } from '../../kernel/kernel-labels';
import { sum, type Cents } from '../../kernel/money';
import { roundQuantity } from '../../kernel/numbers';
import type { RecordReader } from '../../kernel/record-reader';
import { shopOrder, type ShopOrder } from '../sales/shop-order';
import { documentBody, type DocumentBody } from './draft';
import { contentOf, issuedDocument } from './issued-document';
import { accountingLabels } from './labels';

type OrderLine = ShopOrder['items'][number];

/** A quantity of one line of the source. */
export interface Part {
  uuid: string;
  amount: number;
}

function covered(line: OrderLine, documents: readonly DocumentBody[]): number {
  const covering = documents.flatMap((body) => body.items).filter((item) => item.source_line === line.uuid);
  return roundQuantity(sum(covering.map((item) => item.amount)));
}

/** The order's lines, each with the quantity that no issued invoice covers yet. */
export function openLines(order: ShopOrder, invoices: readonly DocumentBody[]): OrderLine[] {
  return order.items.map((line) => ({ ...line, amount: roundQuantity(line.amount - covered(line, invoices)) }));
}

function openShipping(order: ShopOrder, invoices: readonly DocumentBody[]): Cents {
  return Math.max(0, order.totals.shipping - sum(invoices.map((invoice) => invoice.shipping)));
}

async function invoicesOf(reader: RecordReader, orderId: string): Promise<DocumentBody[]> {
  return (await reader.find(issuedDocument, 'parent', orderId)).map((row) => contentOf(row.data));
}

function takeParts(open: readonly OrderLine[], parts: readonly Part[]): OrderLine[] {
  const unknown = parts.findIndex((part) => !open.some((line) => line.uuid === part.uuid));
  if (unknown >= 0) throw invalidField(`items.${unknown}.uuid`, problemLabels.invalid);
  return open.map((line) => {
    const amount = roundQuantity(sum(parts.filter((part) => part.uuid === line.uuid).map((part) => part.amount)));
    if (amount > Math.max(line.amount, 0)) throw conflict(accountingLabels.moreThanOpen(line.title, line.amount));
    return { ...line, amount };
  });
}

/** A draft invoice over what is still open of a shop order, or over the given parts, at the order's own prices. */
export async function invoiceFromOrder(
  reader: RecordReader,
  { id, data: order }: Row<ShopOrder>,
  parts?: readonly Part[],
): Promise<DocumentBody> {
  if (order.state === 'cancelled') throw conflict(accountingLabels.orderCancelled);
  const invoices = await invoicesOf(reader, id);
  const open = openLines(order, invoices);
  const taken = (parts ? takeParts(open, parts) : open).filter((line) => line.amount > 0);
  if (taken.length === 0) throw conflict(accountingLabels.nothingOpen);

  return documentBody.parse({
    type: 'invoice',
    parent: id,
    reference: order.number,
    address: order.invoiceAddress,
    vat_type: order.vat_type,
    exemption: order.exemption,
    items: taken.map((line) => ({ ...line, uuid: newId(), source_line: line.uuid })),
    shipping: openShipping(order, invoices),
  });
}

/** Two drafts may be made from the same open quantity; only one of them can be issued. */
export async function requireStillOpen(reader: RecordReader, body: DocumentBody): Promise<void> {
  if (body.parent === null) return;
  const order = (await reader.get(shopOrder, body.parent))?.data;
  if (!order) throw invalidField('parent', problemLabels.invalid);
  if (order.state === 'cancelled') throw conflict(accountingLabels.orderCancelled);
  const invoices = await invoicesOf(reader, body.parent);
  for (const line of openLines(order, invoices)) {
    if (covered(line, [body]) > Math.max(line.amount, 0)) {
      throw conflict(accountingLabels.moreThanOpen(line.title, line.amount));
    }
  }
  // Every part that is drafted before the first is issued carries the whole shipping.
  const isShippingBilled = invoices.some((invoice) => invoice.shipping > 0);
  if (isShippingBilled && body.shipping > openShipping(order, invoices))
    throw conflict(accountingLabels.shippingBilled);
}
