import { conflict, found, invalidField } from '../../kernel/errors';
import { newId } from '../../kernel/ids';
import { problemLabels } from '../../kernel/kernel-labels';
import { percentOf } from '../../kernel/money';
import { formatNumber, roundQuantity } from '../../kernel/numbers';
import type { RecordReader, SummaryReader } from '../../kernel/record-reader';
import { validate } from '../../kernel/validation';
import { basesByRate } from '../../kernel/vat';
import { customerOfOrder } from '../sales/orders/order-customer';
import { shopOrder } from '../sales/shop-order';
import { survivorOf } from './master-data/customer';
import { deliveryPeriodOf } from './delivery-period';
import { requireDepositFits } from './deposit-checks';
import { factorBasisOf, isItem, type DocumentLine, type LineSource } from './document-line';
import { flatDiscountOf, taxableOf } from './document-totals';
import { canBecome, type DocumentType } from './document-types';
import { documentBody, type DocumentBody } from './draft';
import { Family, isWithin, smallest, type Member } from './family';
import { contentOf, issuedDocument, type IssuedContent } from './issued-document';
import { accountingLabels, documentTypeLabels } from './labels';
import { takesAllThatIsLeft } from './settlement';
import { bodyOfOrder } from './shop-order-body';

/** A quantity of one line of a source, with the sign that it has there. */
export interface Part {
  uuid: string;
  amount: number;
}

export interface Source extends Member {
  body: DocumentBody;
}

/** An issued document or a shop order, whole. */
export async function loadSource(reader: RecordReader, family: Family, id: string): Promise<Source> {
  const issued = await reader.get(issuedDocument, id);
  const body = issued
    ? documentBody.parse(contentOf(issued.data))
    : bodyOfOrder(found(await reader.get(shopOrder, id)).data);
  return { ...found(family.member(id)), body };
}

function requireConvertible({ type, state, number }: Source, to: DocumentType): void {
  if (!canBecome(type, to))
    throw conflict(accountingLabels.cannotBecome(documentTypeLabels[type], documentTypeLabels[to]));
  if (state !== 'active') throw conflict(accountingLabels.notActive(number));
}

/** Counts what the draft has taken so far, since several of its sources may cover the same line of an order. */
type Taken = Map<string, number>;

const keyOf = ({ document, line }: LineSource): string => `${document} ${line}`;

/** Of a part, a heading comes along only if a line under it does. */
function linesOf(
  family: Family,
  source: Source,
  to: DocumentType,
  parts: readonly Part[] | undefined,
  taken: Taken,
): DocumentLine[] {
  const wanted = new Map<string, number>();
  for (const { uuid, amount } of parts ?? []) wanted.set(uuid, roundQuantity((wanted.get(uuid) ?? 0) + amount));
  const leftOf = (limit: LineSource): number =>
    roundQuantity(family.ownOpen(limit.document, found(family.line(limit)), to) - (taken.get(keyOf(limit)) ?? 0));

  const lines = source.body.items.flatMap((line): DocumentLine[] => {
    if (!isItem(line)) return [{ ...line, uuid: newId(), sources: [] }];
    const from = { document: source.id, line: line.uuid };
    const above = family.limitsAbove(line, to);
    const open = smallest(leftOf(from), ...above.map(leftOf));
    const amount = parts ? (wanted.get(line.uuid) ?? 0) : open;
    if (!isWithin(amount, open)) throw conflict(accountingLabels.moreThanOpen(line.title, open));
    if (amount === 0) return [];
    for (const key of [from, ...above].map(keyOf)) taken.set(key, (taken.get(key) ?? 0) + amount);
    // An order may differ from its offer, and then has the tiers of its own quantity.
    const factor_basis = source.type === 'offer' && amount === line.amount ? null : factorBasisOf(line);
    const signed = to === 'correction' ? -amount : amount;
    return [{ ...line, uuid: newId(), amount: signed, factor_basis, sources: [from, ...line.sources] }];
  });
  const hasAll = lines.length === source.body.items.length;
  return lines.filter((line, index) => hasAll || isItem(line) || lines[index + 1]?.kind === 'item');
}

function requireAlike(model: SummaryReader, [first, ...others]: readonly Source[]): void {
  const key = ({ body }: Source): string =>
    JSON.stringify([
      body.customer ? survivorOf(model, body.customer) : body.address,
      body.vat_type,
      body.exemption,
      body.discount_percent,
    ]);
  const odd = others.find((other) => first && key(other) !== key(first));
  if (odd && first) throw conflict(accountingLabels.notAlike(first.number, odd.number));
}

/** A draft over what is still open of the sources, or over the given parts, at their own prices. */
export async function convert(
  reader: RecordReader,
  ids: readonly string[],
  to: DocumentType,
  parts?: readonly Part[],
): Promise<DocumentBody> {
  const family = new Family(reader.model);
  const sources = await Promise.all([...new Set(ids)].map((id) => loadSource(reader, family, id)));
  const first = found(sources[0]);
  for (const source of sources) requireConvertible(source, to);
  if (sources.length > 1 && to !== 'invoice') throw conflict(accountingLabels.onlyInvoicesCollect);
  requireAlike(reader.model, sources);
  const unknown =
    parts?.findIndex(({ uuid }) => !sources.some(({ id }) => family.line({ document: id, line: uuid }))) ?? -1;
  if (unknown >= 0) throw invalidField(`items.${unknown}.uuid`, problemLabels.invalid);
  const isCredit = (uuid: string): boolean =>
    sources.some(({ id }) => (family.line({ document: id, line: uuid })?.amount ?? 0) < 0);
  const negative = parts?.findIndex(({ uuid, amount }) => amount < 0 && !isCredit(uuid)) ?? -1;
  if (negative >= 0) throw invalidField(`items.${negative}.amount`, problemLabels.atLeast(0));

  const { language } = first.body;
  const counted: Taken = new Map();
  const taken = sources
    .map((source) => ({ source, lines: linesOf(family, source, to, parts, counted) }))
    .filter(({ lines }) => lines.length > 0);
  if (taken.length === 0) throw conflict(accountingLabels.nothingOpen);
  const heading = ({ type, number }: Source): object => ({
    kind: 'heading',
    title: `${documentTypeLabels[type][language]} ${number}`,
    vat_rate: 0,
  });
  const used = taken.map(({ source }) => source);
  const items = taken.flatMap(({ source, lines }) => (taken.length > 1 ? [heading(source), ...lines] : lines));

  const parents = used.map(({ id }) => id);
  const body = validate(documentBody, {
    ...first.body,
    ...flatDiscountOf(used.map((source) => source.body)),
    ...(to === 'delivery' && { delivery_date: null, delivery_from: null }),
    ...(to === 'invoice' &&
      (await deliveryPeriodOf(
        reader,
        family,
        taken.flatMap(({ lines }) => lines),
      ))),
    ...(await addressFor(reader, first, to)),
    type: to,
    parents,
    reference: used.map(({ number }) => number).join(', '),
    replaces: null,
    date: null,
    deposit_percent: null,
    is_final: false,
    intro: '',
    note: '',
    items,
    shipping: family.openShipping(parents, to),
  });
  if (to !== 'correction') return body;
  // Shipping is billed with the first part, and given back with the last.
  return { ...body, terms: null, shipping: takesAllThatIsLeft(family, body, first.id) ? 0 - body.shipping : 0 };
}

/** A shop order's delivery note goes where the goods go, and the invoice that is made from it to the buyer. */
async function addressFor(reader: RecordReader, source: Source, to: DocumentType): Promise<Partial<DocumentBody>> {
  const id = source.type === 'delivery' ? source.body.parents[0] : source.id;
  const order = id === undefined ? undefined : (await reader.get(shopOrder, id))?.data;
  if (!order) return {};
  const customer = source.body.customer ?? customerOfOrder(reader.model, order);
  return { customer, address: to === 'delivery' ? order.shippingAddress : order.invoiceAddress };
}

/** A draft invoice over a share of an order, with one line per VAT rate. */
export async function depositFor(reader: RecordReader, orderId: string, percent: number): Promise<DocumentBody> {
  const family = new Family(reader.model);
  const order = await loadSource(reader, family, orderId);
  if (order.type !== 'order') throw conflict(accountingLabels.depositNeedsOrder);
  requireConvertible(order, 'invoice');
  const { body, number } = order;
  const title = accountingLabels.depositLine(formatNumber(percent, body.language), number)[body.language];
  const items = basesByRate(taxableOf(body)).map(({ rate, amount }) => ({
    title,
    price: percentOf(amount, percent),
    vat_rate: rate,
  }));
  const { subject, customer, address, contact, language, vat_type, exemption, terms, delivery_date } = body;
  const deposit = validate(documentBody, {
    ...{ subject, customer, address, contact, language, vat_type, exemption, terms, delivery_date },
    type: 'invoice',
    parents: [orderId],
    reference: number,
    deposit_percent: percent,
    items,
  });
  requireDepositFits(family, deposit, reader.model.get(issuedDocument, orderId)?.data.regime);
  return deposit;
}

/** The same lines and terms with no tie to any other document: a copy, or a document from a template. */
export function copyOf(source: DocumentBody, type: DocumentType): DocumentBody {
  const body = documentBody.parse(source);
  const sign = body.type === 'correction' ? -1 : 1;
  return {
    ...body,
    ...{ type, parents: [], reference: '', deposit_percent: null, is_final: false, discount_basis: null },
    ...{ date: null, delivery_date: null, delivery_from: null, replaces: null },
    // A part of an order has only its share of the flat discount.
    discount_amount: (body.discount_basis === null ? body : flatDiscountOf([body])).discount_amount,
    shipping: Math.abs(body.shipping),
    items: body.items.map((line) => ({
      ...line,
      uuid: newId(),
      amount: sign * line.amount,
      sources: [],
      factor_basis: null,
    })),
  };
}

/**
 * A cancelled invoice stays cancelled. Restoring it gives this draft, which covers again what the invoice did.
 * Of several such drafts, only one can be issued.
 */
export function redraftOf(source: IssuedContent): DocumentBody {
  const body = documentBody.parse(source);
  return {
    ...body,
    date: null,
    replaces: body.replaces ?? source.draft,
    items: body.items.map((line) => ({ ...line, uuid: newId() })),
  };
}
