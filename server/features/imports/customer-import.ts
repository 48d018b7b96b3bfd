import {
  customer,
  lookAlikes,
  survivorOf,
  type Customer,
} from '@presshaus/shared/features/accounting/master-data/customer';
import { numberOf, runningNumber } from '@presshaus/shared/features/accounting/master-data/running-number';
import { isSameName } from '@presshaus/shared/features/books/bank/matching/names';
import {
  customerImporter,
  customerKeyOf,
  importedCustomer,
  type ImportedCustomer,
} from '@presshaus/shared/features/imports/customers/customer-importer';
import { importProblems } from '@presshaus/shared/features/imports/labels';
import { address, addressName } from '@presshaus/shared/kernel/address';
import type { Row } from '@presshaus/shared/kernel/entity';
import { conflict } from '@presshaus/shared/kernel/errors';
import { hashText } from '@presshaus/shared/kernel/hash';
import { derivedId, isUuid, uuidFrom } from '@presshaus/shared/kernel/ids';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import type { SummaryReader } from '@presshaus/shared/kernel/record-reader';
import { validate } from '@presshaus/shared/kernel/validation';
import { keyOfName } from '@presshaus/shared/tables/cells';
import type { Stored } from '@presshaus/shared/tables/importer';
import { z } from 'zod';
import { withoutNumbering } from '../accounting/master-data/running-numbers';
import { overlaid, undoably, type ChangeLog } from './change-log';
import { storeEach, tableImport } from './import-kind';

const keptNumberId = (number: string): string => derivedId('number', 'kept', hashText(number).slice(0, 32));

/** An old system's number may by chance be one that we gave to someone else. */
export function customerByNumber(
  model: SummaryReader,
  number: string | undefined,
  name: string | undefined,
): string | undefined {
  const [given] = number ? model.find(runningNumber, 'number', number) : [];
  const data = model.get(customer, given?.data.record ?? '')?.data;
  if (!given || !data) return undefined;
  const isTheirs = given.id === keptNumberId(given.data.number) || !name || isSameName(name, customer.title(data));
  return isTheirs ? given.data.record : undefined;
}

function lookAlikeOf(model: SummaryReader, record: ImportedCustomer): Row<Customer> | undefined {
  const where = address.parse(record);
  const agree = (given: string | undefined, stored: string): boolean =>
    !!given && keyOfName(given) === keyOfName(stored);
  const differ = (given: string | undefined, stored: string): boolean => !!given && !!stored && !agree(given, stored);
  const fitting = lookAlikes(model, where, record.email ?? '').filter(({ id, data }) => {
    const hasOtherNumber =
      record.number !== undefined && model.get(runningNumber, keptNumberId(numberOf(model, id) ?? '')) !== undefined;
    const name = customer.title(data);
    if (hasOtherNumber || !(agree(addressName(where), name) || isSameName(addressName(where), name))) return false;
    if (agree(record.email, data.email) || agree(record.uid, data.address.uid)) return true;
    const isSamePlace = !differ(record.zip, data.address.zip) && !differ(record.address, data.address.address);
    return isSamePlace && (agree(record.address, data.address.address) || !differ(record.email, data.email));
  });
  if (fitting.length > 1) throw conflict(importProblems.severalFit);
  return fitting[0];
}

function changed(stored: Customer | undefined, record: ImportedCustomer): unknown {
  const { company, first_name, last_name, zip, city, country, uid, phone, days, skonto_percent, skonto_days } = record;
  const terms = { days, skonto_percent, skonto_days };
  return overlaid(stored, {
    address: {
      company,
      first_name,
      last_name,
      address: record.address,
      zip,
      city,
      country,
      uid,
      phone,
      type: company && !stored?.address.company ? 'company' : undefined,
    },
    ...{
      email: record.email,
      group: record.group,
      language: record.language,
      note: record.note,
      archived: record.archived,
    },
    terms: Object.values(terms).some((value) => value !== undefined) ? terms : undefined,
  });
}

async function storeOne(
  model: SummaryReader,
  log: ChangeLog,
  record: ImportedCustomer,
  taken: Set<string>,
): Promise<Stored> {
  const { number } = record;
  const own =
    record.id && (isUuid(record.id) || model.get(customer, record.id))
      ? record.id
      : uuidFrom(`imported customer:${customerKeyOf(record)}`);
  const name = addressName(address.parse(record));
  const similar = model.get(customer, own)
    ? undefined
    : (customerByNumber(model, number, name) ?? lookAlikeOf(model, record)?.id);
  const id = similar && !taken.has(similar) ? similar : own;
  taken.add(id);
  // What was merged lives on in another customer, whose data is the newer.
  if (survivorOf(model, id) !== id) return { outcome: 'unchanged' };

  const had = numberOf(model, id);
  const isFree =
    number !== undefined &&
    had === undefined &&
    !taken.has(number) &&
    model.find(runningNumber, 'number', number).length === 0;
  if (isFree) {
    validate(customer.schema, changed(undefined, record));
    taken.add(number);
    await log.save(runningNumber, keptNumberId(number), () => ({ record: id, number }));
  }
  const outcome = await log.save(customer, id, (stored) => changed(stored, record));
  if (!number || isFree || had === number) return { outcome };
  return { outcome, note: had ? importProblems.numberKept(had) : importProblems.numberTaken(number) };
}

export const customerImport = tableImport({
  importer: customerImporter,
  record: importedCustomer,
  options: z.object({}).prefault({}),
  allowed: (actor) => mayWrite(actor, 'create', customer) && mayWrite(actor, 'update', customer),
  store: (platform, call, records) =>
    undoably(platform, customerImporter.kind, call, (log) => {
      const taken = new Set<string>();
      return withoutNumbering(platform, customer, () =>
        storeEach(records, (record) => storeOne(platform.records.model, log, record, taken)),
      );
    }),
});
