import { z } from 'zod';
import { country } from '../../../kernel/address';
import { email, language, longText, percent, recordId, shortText, vatId } from '../../../kernel/fields';
import { addressLabels } from '../../../kernel/kernel-labels';
import {
  cellsOf,
  checkedRow,
  countAsText,
  keyOfName,
  numberAsText,
  oneLine,
  readEachRow,
  yesOrNo,
} from '../../../tables/cells';
import type { Importer, MappedRow } from '../../../tables/importer';
import { refuseRow, Spellings } from '../../../tables/spellings';
import { masterDataFields as fields, masterDataLabels } from '../../accounting/master-data/labels';
import { idColumn, ownSources } from '../import-run';
import { columnLabels as labels, importProblems } from '../labels';
import { countryIn, zipIn } from './places';

const days = z.int().min(0).max(365);

/** What the file does not say is missing, so that it leaves a stored value alone. */
export const importedCustomer = z
  .object({
    id: recordId,
    number: shortText.max(40),
    ...{ company: shortText, first_name: shortText, last_name: shortText, address: shortText, city: shortText },
    ...{ zip: shortText.max(12), country, uid: vatId, phone: shortText.max(40), email, language },
    ...{ group: shortText, note: longText, archived: z.boolean(), days, skonto_percent: percent, skonto_days: days },
  })
  .partial();
export type ImportedCustomer = z.output<typeof importedCustomer>;

const billing = (...names: string[]): string[] =>
  names.flatMap((name) => [name, `Billing ${name}`, `Default Address ${name}`]);

export const customerColumns = {
  id: idColumn,
  number: {
    label: labels.customerNumber,
    headings: ['Kunden-Nr.', 'Kd.-Nr.', 'KNr', 'Customer no.', 'Debitorennummer', 'Debitor', 'Nummer', 'Number', 'Nr.'],
  },
  company: {
    label: addressLabels.company,
    headings: ['Firmenname', 'Unternehmen', 'Organisation', ...billing('Company')],
  },
  first_name: { label: addressLabels.first_name, headings: ['Given name', ...billing('First name')] },
  last_name: {
    label: addressLabels.last_name,
    headings: ['Familienname', 'Zuname', 'Surname', ...billing('Last name')],
    required: true,
    unless: ['company', 'name'],
  },
  name: { label: labels.fullName, headings: ['Name', 'Kunde', 'Kundenname', 'Customer', 'Customer name'] },
  address: {
    label: addressLabels.address,
    headings: ['Straße', 'Str.', 'Adresse', 'Anschrift', 'Street', ...billing('Address1', 'Address')],
  },
  address_more: {
    label: labels.addressMore,
    headings: ['Hausnummer', 'Haus-Nr.', 'Adresszusatz', 'House number', ...billing('Address2')],
  },
  zip: {
    label: addressLabels.zip,
    headings: ['Postleitzahl', 'Postal code', 'Zip code', 'PLZ/Ort', ...billing('Zip', 'Postcode')],
  },
  city: { label: addressLabels.city, headings: ['Stadt', 'Wohnort', ...billing('City')] },
  country: {
    label: addressLabels.country,
    headings: ['Staat', 'Ländercode', 'LKZ', 'Country / Region', ...billing('Country Code', 'Country')],
  },
  email: { label: fields.email, headings: ['E-Mail-Adresse', 'Mail', 'Email Address', ...billing('Email')] },
  phone: {
    label: addressLabels.phone,
    headings: ['Tel.', 'Telefonnummer', 'Telephone', 'Mobil', 'Handy', ...billing('Phone')],
  },
  uid: { label: addressLabels.uid, headings: ['UID', 'UID-Nr.', 'USt-IdNr.', 'USt-ID', 'VAT number', 'VAT no.'] },
  group: { label: fields.group, headings: ['Gruppe', 'Group'] },
  language: { label: fields.language, headings: ['Sprache', 'Language', 'Locale'] },
  note: { label: fields.note, headings: ['Notiz', 'Bemerkung', 'Notes', 'Kommentar'] },
  days: { label: labels.days, headings: ['Zahlungsziel'] },
  skonto_percent: { label: labels.skontoPercent, headings: ['Skonto'] },
  skonto_days: { label: labels.skontoDays, headings: ['Skontotage', 'Skontofrist'] },
  archived: { label: fields.archived, headings: [] },
};
export type CustomerField = keyof typeof customerColumns;

const BUSINESS =
  /\b(gmbh|ges\.? ?m\.? ?b\.? ?h|og|kg|ag|e\. ?u|ltd|gasthaus|gasthof|hotel|restaurant|vinothek|verein|gemeinde)\b/i;

type Names = Pick<ImportedCustomer, 'company' | 'first_name' | 'last_name'>;

/** Beside a first name, a column called "Name" is the last name. */
function withFullName(given: Names, name: string | undefined, hasUid: boolean): Names {
  if (!name || given.last_name) return given;
  if (given.first_name) return { ...given, last_name: name };
  if (!given.company && (hasUid || BUSINESS.test(name))) return { company: name };
  const [, last, first] = /^([^,]+), ?(.+)$/.exec(name) ?? [];
  const space = name.lastIndexOf(' ');
  return {
    ...given,
    first_name: first ?? (space < 0 ? undefined : name.slice(0, space)),
    last_name: last ?? name.slice(space + 1),
  };
}

function readCustomer(each: MappedRow<CustomerField>, spellings: Spellings<CustomerField>): ImportedCustomer {
  const cell = cellsOf(customerColumns, each);
  const figure = (field: CustomerField, places: number): number | undefined =>
    cell(field, (typed) => spellings.number(each.row, typed.replace(/ ?(tage|days)$/i, ''), places));
  const names = withFullName(
    { company: cell('company'), first_name: cell('first_name'), last_name: cell('last_name') },
    cell('name'),
    !!cell('uid'),
  );
  if (!Object.values(names).some(Boolean)) refuseRow(masterDataLabels.nameNeeded);
  const stated = cell(
    'country',
    (typed) => countryIn(typed) ?? refuseRow(importProblems.badCountry(typed.slice(0, 40))),
  );
  const place = cell('zip', numberAsText);
  const [, zipPart = place, town] = /^(\S*\d{4,5}) (\D{3}.*)$/.exec(place?.slice(0, 200) ?? '') ?? [];
  const more = cell('address_more');
  return checkedRow(importedCustomer, customerColumns, {
    ...{ id: cell('id'), number: cell('number', countAsText), ...names },
    address: cell('address', (street) =>
      [oneLine(street), more].filter(Boolean).join(/^\d/.test(more ?? '') ? ' ' : ', '),
    ),
    ...(zipPart ? zipIn(zipPart, stated) : { country: stated }),
    ...{ city: cell('city') ?? town, uid: cell('uid'), phone: cell('phone'), group: cell('group') },
    email: cell('email')?.replace(/^mailto:|[.,;]$/gi, ''),
    language: cell('language', (typed) => (/^en/i.test(typed) ? 'en' : 'de')),
    note: cell('note', (typed) => typed.replace(/\r+\n?/g, '\n')),
    archived: cell('archived', yesOrNo),
    ...{ days: figure('days', 0), skonto_percent: figure('skonto_percent', 2), skonto_days: figure('skonto_days', 0) },
  });
}

/** What tells the customers of a file apart. */
export function customerKeyOf({
  id,
  number,
  company,
  first_name,
  last_name,
  zip,
  address,
  email: mail,
}: ImportedCustomer): string {
  return (
    id ??
    keyOfName(
      number ? `number ${number}` : [company, first_name, last_name, mail ?? `${zip ?? ''} ${address ?? ''}`].join('|'),
    )
  );
}

export const customerImporter: Importer<CustomerField, ImportedCustomer> = {
  kind: 'customers',
  columns: customerColumns,
  sources: [
    ...ownSources,
    { name: 'Shopify', headings: ['Accepts Email Marketing', 'Total Spent'] },
    { name: 'WooCommerce', headings: ['Username', 'Total Spend'] },
    { name: 'WooCommerce', headings: ['billing_first_name', 'billing_last_name'] },
  ],
  read(rows, { answers }) {
    const spellings = new Spellings(rows, { numbers: ['skonto_percent'] }, answers);
    return {
      ...readEachRow(rows, (row) => readCustomer(row, spellings), customerKeyOf),
      questions: spellings.questions,
    };
  },
};
