import { addressName } from '../../kernel/address';
import { HOME_COUNTRY } from '../../kernel/countries';
import { addDays, dayOf, type Day, type Instant } from '../../kernel/dates';
import type { Row } from '../../kernel/entity';
import { conflict, found, invalidFields, type Problem } from '../../kernel/errors';
import { hashText } from '../../kernel/hash';
import { canonicalJson } from '../../kernel/json';
import { problemLabels } from '../../kernel/kernel-labels';
import type { Text } from '../../kernel/labels';
import { sum } from '../../kernel/money';
import type { SummaryReader } from '../../kernel/record-reader';
import { requireOpenDay } from '../books/closed-period';
import { config, CONFIG_ID, type Business, type Config, type TaxRegime } from '../settings/config';
import { isItem, lineTotal } from './document-line';
import { documentTotals } from './document-totals';
import { bookOf } from './document-types';
import type { DocumentBody } from './draft';
import { Family } from './family';
import { issuedId, type Issued, type IssuedContent } from './issued-document';
import { accountingLabels } from './labels';
import { freePlace } from './numbering';
import { requireStillOpen } from './openness';
import { settle } from './settlement';

/** Above this gross total, an invoice to a business needs the buyer's VAT id. */
const BUYER_UID_LIMIT = 1_000_000;
/** Up to this gross total, the VAT Act lets a domestic invoice do without the buyer's address. */
const SHORT_FORM_LIMIT = 40_000;
const POSTAL_FIELDS = ['address', 'zip', 'city'] as const;
/** A billion euros: far beyond any real invoice, and far below where integers lose precision. */
const MAX_TOTAL = 100_000_000_000;
/** A date further from today than this is taken for a typing error, since it would count in another year's numbers. */
const DATE_RANGE_DAYS = { past: 366, future: 60 };

type Check = readonly [fails: boolean, field: string, text: Text];

/** What the VAT Act requires of an invoice, as far as it concerns the document's own fields. Others need less. */
export function issueProblems(body: DocumentBody, regime: TaxRegime, today: Day): Problem[] {
  const { address, items, date, delivery_from, delivery_date } = body;
  const isPriceable = sum(items.map((line) => Math.abs(lineTotal(line)))) <= MAX_TOTAL;
  const isOddDate =
    date !== null && (date < addDays(today, -DATE_RANGE_DAYS.past) || date > addDays(today, DATE_RANGE_DAYS.future));
  const needsAddress = !isPriceable || !isShortForm(body, regime);
  const checks: Check[] = [
    [body.type === 'template', 'type', accountingLabels.templateNotIssued],
    [!addressName(address), 'address.last_name', problemLabels.required],
    ...POSTAL_FIELDS.map((key): Check => [needsAddress && !address[key], `address.${key}`, problemLabels.required]),
    [isOddDate, 'date', accountingLabels.oddDate],
    [
      delivery_from !== null && delivery_from > (delivery_date ?? today),
      'delivery_from',
      accountingLabels.periodBackwards,
    ],
    // Shipping alone may be refunded.
    [!items.some(isItem) && !(body.type === 'correction' && body.shipping < 0), 'items', accountingLabels.noLines],
    [!isPriceable, 'items', accountingLabels.tooMuchMoney],
    [body.shipping < 0 && body.type !== 'correction', 'shipping', problemLabels.atLeast(0)],
    ...items.map((line, index): Check => [!line.title, `items.${index}.title`, problemLabels.required]),
    ...items.map((line, index): Check => [
      isItem(line) && line.amount === 0,
      `items.${index}.amount`,
      accountingLabels.zeroQuantity,
    ]),
    ...(body.type === 'invoice' && isPriceable ? taxChecks(body, regime) : []),
  ];
  return checks.filter(([fails]) => fails).map(([, field, text]) => ({ field, text }));
}

/** Half an address is taken for a slip. A part of an order does not qualify, since the limit is for the whole supply. */
function isShortForm(body: DocumentBody, regime: TaxRegime): boolean {
  const { type, address, exemption, parents, items } = body;
  const isWhole = type === 'correction' || (type === 'invoice' && parents.length === 0);
  const isDomestic = address.country === HOME_COUNTRY && exemption === null;
  const isBlank = POSTAL_FIELDS.every((key) => !address[key]);
  return (
    isWhole &&
    isDomestic &&
    isBlank &&
    items.some(isItem) &&
    Math.abs(documentTotals(body, regime).total) <= SHORT_FORM_LIMIT
  );
}

function taxChecks(body: DocumentBody, regime: TaxRegime): Check[] {
  const { address, exemption } = body;
  const isBusiness = address.type === 'company' || address.company !== '';
  const isEuSupply = exemption === 'eu_supply';
  const needsUid = isEuSupply || (isBusiness && documentTotals(body, regime).total > BUYER_UID_LIMIT);
  return [
    [isEuSupply && regime !== 'standard', 'exemption', accountingLabels.noEuExemption],
    [needsUid && !address.uid, 'address.uid', accountingLabels.buyerUidNeeded],
    [isEuSupply && address.uid.startsWith('AT'), 'address.uid', accountingLabels.foreignUidNeeded],
  ];
}

/** Flat-rate farmers and small businesses often have no VAT id, and need none on their invoices. */
export function isSellerComplete({ title, address, zip, city, uid }: Business, regime: TaxRegime): boolean {
  return [title, address, zip, city].every(Boolean) && (regime !== 'standard' || uid !== '');
}

/** Throws unless the draft may be issued now. Answers the settings to issue it with. */
export function requireIssuable(model: SummaryReader, body: DocumentBody, now: Instant): Config {
  const settings = found(model.get(config, CONFIG_ID)).data;
  const { regime } = settings.shop.vat;
  const problems = issueProblems(body, regime, dayOf(now));
  if (problems.length > 0) throw invalidFields(problems);
  if (bookOf(body.type) === 'invoice') requireOpenDay(model, body.date ?? dayOf(now), 'date');
  if (!isSellerComplete(settings.shop.info, regime)) throw conflict(accountingLabels.sellerIncomplete);
  requireStillOpen(new Family(model), body, regime);
  return settings;
}

/** Issuing fills in the dates that the draft left open. Offers, orders and deposits may leave the delivery open. */
export function withDates(body: DocumentBody, today: Day): DocumentBody & { date: Day } {
  const isDelivered = body.type === 'delivery' || (body.type === 'invoice' && body.deposit_percent === null);
  return { ...body, date: body.date ?? today, delivery_date: body.delivery_date ?? (isDelivered ? today : null) };
}

/**
 * Checks a draft and freezes it as the next link of its chain. The server and devices with their own series both use
 * this. The caller keeps everyone else away from the chain and the draft's family until the result is stored.
 */
export function freeze(
  model: SummaryReader,
  draft: Row<DocumentBody>,
  series: string,
  now: Instant,
): { id: string; data: Issued } {
  const { shop, accounting, demo } = requireIssuable(model, draft.data, now);
  const body = withDates(draft.data, dayOf(now));
  const book = bookOf(body.type);
  const content: IssuedContent = {
    ...body,
    ...settle(new Family(model), body, shop.vat.regime),
    ...freePlace(model, book, accounting.numbers[book], series, body.date),
    series,
    draft: draft.id,
    drafted: draft.created,
    issued_at: now,
    seller: shop.info,
    letterhead: accounting.pdf,
    layout: 1,
    demo,
  };
  const bytes = canonicalJson(content);
  return { id: issuedId(content), data: { bytes, hash: hashText(bytes) } };
}
