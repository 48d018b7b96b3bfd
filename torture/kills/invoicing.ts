import { dayOf, systemClock } from '@presshaus/shared/kernel/dates';
import { found } from '@presshaus/shared/kernel/errors';
import { BUYER } from '@presshaus/server/testing/fixtures';
import type { Random } from '../random';
import type { Winery } from './winery';

interface Document {
  _id: string;
  number: string;
  hash: string;
  items: { uuid: string; amount: number }[];
  totals: { total: number };
}

export function draftOf(winery: Winery, random: Random, type: 'order' | 'invoice'): object {
  const line = (article: string): object => ({
    ...{ article, title: 'Ware', vat_rate: 13 },
    ...{ amount: 2 + random.below(10), price: 300 + random.below(900) },
  });
  return { type, address: BUYER, items: winery.catalogue.traded.map(line) };
}

/** A restaurant orders, gets a part, is invoiced, and then pays or has the invoice corrected or cancelled. */
export async function supply(winery: Winery, random: Random): Promise<void> {
  const order = await issue(winery, await winery.create('invoice', draftOf(winery, random, 'order')));
  if (!order) return;
  if (random.chance(0.6)) await issue(winery, await convert(winery, order, 'delivery', partOf(random, order)));
  const invoice = await issue(winery, await convert(winery, order, 'invoice'));
  if (!invoice) return;
  const { _id, totals } = invoice;

  if (random.chance(0.4)) {
    const allocations = [{ item: _id, amount: totals.total }];
    await winery.create('payment', { day: dayOf(systemClock()), amount: totals.total, allocations });
    winery.count('payments');
  } else if (random.chance(0.5)) {
    await issue(winery, await convert(winery, invoice, 'correction', partOf(random, invoice)));
  } else {
    const request = winery.staff('POST', '/api/v1/invoice/cancelOrRestore', { _id, action: 'cancel' });
    noteIssued(winery, await winery.insist(`corrected ${_id}`, request));
  }
}

function partOf(random: Random, { items }: Document): object[] {
  const { uuid, amount } = found(random.pick(items));
  return [{ uuid, amount: 1 + random.below(amount - 1) }];
}

async function convert(winery: Winery, { _id }: Document, to: string, items?: object[]): Promise<Document | undefined> {
  const draft = await winery.once<Document>(winery.staff('POST', '/api/v1/invoice/convert', { _id, to, items }));
  if (draft) winery.promises.note(`record ${draft._id}`, 'confirmed');
  return draft;
}

async function issue(winery: Winery, draft: { _id: string } | undefined): Promise<Document | undefined> {
  if (!draft) return undefined;
  const request = winery.staff('POST', 'invoice/issue', { _id: draft._id });
  const issued = await winery.insist<Document>(`issued ${draft._id}`, request);
  noteIssued(winery, issued);
  return issued;
}

function noteIssued(winery: Winery, issued: Document | undefined): void {
  if (issued) winery.promises.note(`document ${issued.number} ${issued.hash}`, 'confirmed');
}
