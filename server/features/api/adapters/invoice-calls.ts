import { documentStatuses, statusOf } from '@presshaus/shared/features/accounting/document-status';
import { documentTypes } from '@presshaus/shared/features/accounting/document-types';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { Family } from '@presshaus/shared/features/accounting/family';
import { contentOf, issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { survivorOf } from '@presshaus/shared/features/accounting/master-data/customer';
import { revenueOf } from '@presshaus/shared/features/accounting/reports/revenue';
import { Ledger } from '@presshaus/shared/features/books/ledger/ledger';
import { payment } from '@presshaus/shared/features/books/payment';
import { accessRulesOf } from '@presshaus/shared/features/identity/access-rules';
import { isGuest, type Actor } from '@presshaus/shared/kernel/actor';
import { dayOf } from '@presshaus/shared/kernel/dates';
import { recordId } from '@presshaus/shared/kernel/fields';
import { sum } from '@presshaus/shared/kernel/money';
import { mayReadAll } from '@presshaus/shared/kernel/permissions';
import { z } from 'zod';
import { listQuery, type Listing } from '../../../platform/http/collections';
import { actorOf } from '../../../platform/http/visitor';
import type { Platform } from '../../../platform/platform';
import { nextCustomerNumber } from '../../accounting/master-data/master-data';
import { readerOf } from '../../requests';
import { currentConfig } from '../../settings/settings';
import { DOCUMENTS } from './collection-table';
import { inputOf, serveReading } from './requests';

export const documentQuery = listQuery.extend({
  type: z.enum(documentTypes).optional(),
  status: z.enum([...new Set(['draft', ...documentStatuses])]).optional(),
  customer: recordId.optional(),
});
export const yearQuery = z.object({ year: z.coerce.number().int().min(2000).max(2099).optional() });

export function listDocuments(
  { records: { model }, collections }: Platform,
  actor: Actor,
  query: z.output<typeof documentQuery>,
): Promise<Listing> {
  const family = new Family(model);
  return collections.list(actor, DOCUMENTS.entities, query, ({ id }) => {
    const [issued, drafted] = [model.get(issuedDocument, id)?.data, model.get(draft, id)?.data];
    const buyer = issued ? issued.buyer.id : drafted?.customer;
    return (
      (!query.type || (issued ?? drafted)?.type === query.type) &&
      (!query.customer || (buyer && survivorOf(model, buyer)) === query.customer) &&
      (!query.status || (issued ? statusOf(family, id) : 'draft') === query.status)
    );
  });
}

function dashboardOf({ records: { model }, clock }: Platform, actor: Actor): object {
  const family = new Family(model);
  const openOf = (type: string): number =>
    model
      .all(issuedDocument)
      .filter(({ id, data }) => data.type === type && ['open', 'partial'].includes(statusOf(family, id))).length;
  const owed = mayReadAll(actor, payment) ? new Ledger(model).openItems().filter(({ open }) => open > 0) : undefined;
  const tally = (items: { open: number }[]): object => ({
    count: items.length,
    open: sum(items.map(({ open }) => open)),
  });
  return {
    drafts: model.all(draft).filter(({ data }) => data.type !== 'template').length,
    open: { offer: openOf('offer'), order: openOf('order'), delivery: openOf('delivery') },
    ...(owed && { unpaid: tally(owed), overdue: tally(owed.filter(({ due }) => due < dayOf(clock()))) }),
  };
}

export function installInvoiceCalls(platform: Platform): void {
  const { records, clock } = platform;
  const { model } = records;

  serveReading(platform, '/v0/invoice/getData', (request) =>
    listDocuments(platform, readerOf(request, issuedDocument), inputOf(documentQuery, request)),
  );
  serveReading(platform, '/v0/invoice/getDashboardData', (request) =>
    dashboardOf(platform, readerOf(request, issuedDocument)),
  );
  serveReading(platform, '/v0/invoice/getUniqueCustomerId', (request) => {
    readerOf(request, issuedDocument);
    return { number: nextCustomerNumber(platform) };
  });
  serveReading(platform, '/v1/invoice/calcDashboard', async (request) => {
    readerOf(request, issuedDocument);
    const { year = Number(dayOf(clock()).slice(0, 4)) } = inputOf(yearQuery, request);
    const ids = model.all(issuedDocument).flatMap(({ id, data }) => (data.date.startsWith(`${year}-`) ? id : []));
    const documents = (await records.getMany(issuedDocument, ids)).map(({ data }) => contentOf(data));
    return { year, ...revenueOf(documents, year, (id) => survivorOf(model, id)) };
  });
  serveReading(platform, '/v0/invoice/getPageDataLogin', (request) => ({
    title: currentConfig(platform).shop.info.title,
    allow_signup: accessRulesOf(model).allow_signup,
    logged_in: !isGuest(actorOf(request)),
  }));
}
