import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { customer, lookAlikes, survivorOf } from '@presshaus/shared/features/accounting/master-data/customer';
import { openingItem } from '@presshaus/shared/features/books/opening-item';
import { payment, stands } from '@presshaus/shared/features/books/payment';
import {
  importedInvoice,
  invoiceImporter,
  type ImportedInvoice,
} from '@presshaus/shared/features/imports/invoices/invoice-importer';
import { importProblems } from '@presshaus/shared/features/imports/labels';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { address } from '@presshaus/shared/kernel/address';
import { addDays, dayOf } from '@presshaus/shared/kernel/dates';
import { isUuid, uuidFrom } from '@presshaus/shared/kernel/ids';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { keyOfName } from '@presshaus/shared/tables/cells';
import type { Stored } from '@presshaus/shared/tables/importer';
import { z } from 'zod';
import { currentConfig } from '../settings/settings';
import type { Platform } from '../../platform/platform';
import { overlaid, undoably, type ChangeLog } from './change-log';
import { customerByNumber } from './customer-import';
import { storeEach, tableImport } from './import-kind';

async function storeOne(platform: Platform, log: ChangeLog, record: ImportedInvoice): Promise<Stored> {
  const { model } = platform.records;
  const { number, name, date, due, vat_rate, note } = record;
  // The list of open items has our own invoices and orders too, and they must not be owed twice.
  const ownDays = [
    ...model.find(issuedDocument, 'number', number).map(({ data }) => data.date),
    ...model.find(shopOrder, 'number', number).map(({ created }) => dayOf(created.at)),
  ];
  if (ownDays.includes(date)) return { outcome: 'unchanged', note: importProblems.ownInvoice };

  const own = record.id && isUuid(record.id) ? record.id : uuidFrom(`imported invoice:${keyOfName(number)}`);
  const known =
    model.get(openingItem, record.id ?? '') ??
    model.find(openingItem, 'number', number)[0] ??
    model.get(openingItem, own);
  const id = known?.id ?? own;
  const [byName, another] = name ? lookAlikes(model, address.parse({ company: name }), '') : [];
  const found = customerByNumber(model, record.customer_number, name) ?? (another ? undefined : byName?.id);
  const owner = model.get(customer, known?.data.customer ?? (found ? survivorOf(model, found) : ''));
  const isPaidOn = model.find(payment, 'item', id).some((row) => stands(model, row));
  const days = (owner?.data.terms ?? currentConfig(platform).accounting.terms).days;

  const outcome = await log.save(openingItem, id, (stored) =>
    overlaid(
      stored ?? { name: owner ? customer.title(owner.data) : record.customer_number, due: addDays(date, days) },
      {
        ...{ number, name, date, due, vat_rate, note, customer: owner?.id },
        amount: isPaidOn ? undefined : record.amount,
      },
    ),
  );
  if (isPaidOn && known?.data.amount !== record.amount) return { outcome, note: importProblems.amountKept };
  return { outcome, ...(!owner && { note: importProblems.noCustomer }) };
}

export const invoiceImport = tableImport({
  importer: invoiceImporter,
  record: importedInvoice,
  options: z.object({}).prefault({}),
  allowed: (actor) => mayWrite(actor, 'create', openingItem),
  store: (platform, call, records) =>
    undoably(platform, invoiceImporter.kind, call, (log) =>
      storeEach(records, (record) => storeOne(platform, log, record)),
    ),
});
