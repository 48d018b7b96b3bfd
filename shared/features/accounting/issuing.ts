import { addressName } from '../../kernel/address';
import { dayOf, type Instant } from '../../kernel/dates';
import type { Row } from '../../kernel/entity';
import { conflict, found, invalidFields, type Problem } from '../../kernel/errors';
import { hashText } from '../../kernel/hash';
import { canonicalJson } from '../../kernel/json';
import { problemLabels } from '../../kernel/kernel-labels';
import { sum } from '../../kernel/money';
import type { RecordReader } from '../../kernel/record-reader';
import { config, CONFIG_ID, type Business, type Config } from '../settings/config';
import { requireStillOpen } from './conversion';
import { documentTotals, lineTotal } from './document-totals';
import type { DocumentBody } from './draft';
import { issuedId, type Issued, type IssuedContent } from './issued-document';
import { accountingLabels } from './labels';

export const MAIN_SERIES = 'RE';

/** Above this gross total, an invoice to a business needs the buyer's VAT id. */
const BUYER_UID_LIMIT = 1_000_000;
/** A billion euros: far beyond any real invoice, and far below where integers lose precision. */
const MAX_TOTAL = 100_000_000_000;

/** What the VAT Act requires of an invoice, as far as it concerns the document's own fields. */
export function issueProblems(body: DocumentBody): Problem[] {
  const { address, items } = body;
  const isBusiness = address.type === 'company' || address.company !== '';
  const isLargeBusinessSale = isBusiness && documentTotals(body).total > BUYER_UID_LIMIT;
  const needsUid = isLargeBusinessSale || body.exemption === 'eu_supply';
  const checks = [
    [!addressName(address), 'address.last_name', problemLabels.required],
    ...(['address', 'zip', 'city'] as const).map(
      (key) => [!address[key], `address.${key}`, problemLabels.required] as const,
    ),
    [needsUid && !address.uid, 'address.uid', accountingLabels.buyerUidNeeded],
    [body.exemption === 'eu_supply' && address.uid.startsWith('AT'), 'address.uid', accountingLabels.foreignUidNeeded],
    [items.length === 0, 'items', accountingLabels.noLines],
    [sum(items.map((line) => Math.abs(lineTotal(line)))) > MAX_TOTAL, 'items', accountingLabels.tooMuchMoney],
    ...items.map((line, index) => [!line.title, `items.${index}.title`, problemLabels.required] as const),
    ...items.map((line, index) => [line.amount === 0, `items.${index}.amount`, accountingLabels.zeroQuantity] as const),
  ] as const;
  return checks.filter(([fails]) => fails).map(([, field, text]) => ({ field, text }));
}

export function isSellerComplete({ title, address, zip, city, uid }: Business): boolean {
  return [title, address, zip, city, uid].every(Boolean);
}

/** Throws unless the draft may be issued now. Answers the settings to issue it with. */
export async function requireIssuable(reader: RecordReader, body: DocumentBody): Promise<Config> {
  const problems = issueProblems(body);
  if (problems.length > 0) throw invalidFields(problems);
  const settings = found(await reader.get(config, CONFIG_ID)).data;
  if (!isSellerComplete(settings.shop.info)) throw conflict(accountingLabels.sellerIncomplete);
  await requireStillOpen(reader, body);
  return settings;
}

/** The year whose numbers a document takes: that of its date. */
export function yearOf(body: DocumentBody, now: Instant): number {
  return Number((body.date ?? dayOf(now)).slice(0, 4));
}

export function documentNumber({ series, year, count }: Pick<IssuedContent, 'series' | 'year' | 'count'>): string {
  return `${series}-${year}-${String(count).padStart(4, '0')}`;
}

export interface ChainEnd {
  count: number;
  hash: string;
}

interface Issue {
  draft: Pick<Row<DocumentBody>, 'id' | 'data'>;
  settings: Config;
  series: string;
  /** The last document of the series in the draft's year. */
  last: ChainEnd | undefined;
  now: Instant;
}

/** Freezes a draft as the next link of its chain. The server and devices with their own series both use this. */
export function freeze({ draft, settings, series, last, now }: Issue): { id: string; data: Issued } {
  const place = { series, year: yearOf(draft.data, now), count: (last?.count ?? 0) + 1 };
  const content: IssuedContent = {
    ...draft.data,
    ...place,
    number: documentNumber(place),
    previous: last?.hash ?? null,
    draft: draft.id,
    issued_at: now,
    date: draft.data.date ?? dayOf(now),
    delivery_date: draft.data.delivery_date ?? dayOf(now),
    seller: settings.shop.info,
    demo: settings.demo,
    totals: documentTotals(draft.data),
  };
  const bytes = canonicalJson(content);
  return { id: issuedId(place), data: { bytes, hash: hashText(bytes) } };
}

export function endOfChain(links: readonly ChainEnd[]): ChainEnd | undefined {
  return links.reduce<ChainEnd | undefined>((end, link) => (link.count > (end?.count ?? 0) ? link : end), undefined);
}
