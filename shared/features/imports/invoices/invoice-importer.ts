import { z } from 'zod';
import type { Row } from '../../../kernel/entity';
import { cents, day, longText, percent, recordId, requiredText, shortText } from '../../../kernel/fields';
import type { SummaryReader } from '../../../kernel/record-reader';
import {
  asPercent,
  cellsOf,
  checkedRow,
  countAsText,
  keyOfName,
  lacking,
  numberAsText,
  readEachRow,
  tryRow,
  yesOrNo,
} from '../../../tables/cells';
import type { Importer, MappedRow } from '../../../tables/importer';
import { tableLabels } from '../../../tables/labels';
import type { SheetColumn } from '../../../tables/sheet-columns';
import { currencyIn, refuseRow, Spellings } from '../../../tables/spellings';
import { numberOf } from '../../accounting/master-data/running-number';
import { booksFields as fields } from '../../books/labels';
import type { OpeningItem } from '../../books/opening-item';
import { idColumn, ownSources } from '../import-run';
import { columnLabels as labels, importProblems } from '../labels';

export const importedInvoice = z.object({
  id: recordId.optional(),
  number: requiredText,
  name: shortText.optional(),
  customer_number: shortText.optional(),
  date: day,
  due: day.optional(),
  /** What is open, gross. */
  amount: cents,
  vat_rate: percent.optional(),
  note: longText.optional(),
});
export type ImportedInvoice = z.output<typeof importedInvoice>;

const columns = {
  id: idColumn,
  number: {
    label: labels.invoiceNumber,
    headings: [
      'Rechnungs-Nr.',
      'Re.-Nr.',
      'Rg.-Nr.',
      'Rechnung',
      'Invoice no.',
      'Invoice',
      'Belegnummer',
      'Beleg-Nr.',
      'Beleg',
      'Nummer',
      'Number',
      'Nr.',
    ],
    required: true,
  },
  name: {
    label: fields.name,
    headings: ['Kunde', 'Kundenname', 'Customer', 'Firma', 'Company', 'Empfänger'],
    required: true,
    unless: ['customer_number'],
  },
  customer_number: {
    label: labels.customerNumber,
    headings: ['Kunden-Nr.', 'Kd.-Nr.', 'Customer no.', 'Debitorennummer', 'Debitor', 'Konto'],
  },
  date: { label: fields.date, headings: ['Belegdatum', 'Re.-Datum', 'Datum', 'Date'], required: true },
  due: { label: fields.due, headings: ['Fällig', 'Fälligkeit', 'Fälligkeitsdatum', 'Due', 'Due date'] },
  amount: {
    label: labels.openAmount,
    headings: [
      'Offener Betrag',
      'OP-Betrag',
      'Restbetrag',
      'Rest',
      'Saldo',
      'Open amount',
      'Amount due',
      'Outstanding',
      'Balance',
    ],
    headingLike: /^(offen|open)\b/i,
    required: true,
    unless: ['total'],
  },
  total: {
    label: labels.total,
    headings: ['Bruttobetrag', 'Gesamtbetrag', 'Summe'],
    headingLike: /^(betrag|brutto|gesamt|amount|total)\b(?!.*net)/i,
  },
  paid: { label: labels.paid, headings: ['Bereits bezahlt', 'Gezahlt', 'Zahlung', 'Amount paid'] },
  currency: { label: labels.currency, headings: ['Whg'] },
  status: { label: labels.status, headings: ['Zahlungsstatus', 'Payment status'] },
  vat_rate: {
    label: fields.vat_rate,
    headings: ['USt-Satz', 'MwSt-Satz', 'Tax rate'],
    headingLike: /^(ust|mwst|vat)\W*(in )?%/i,
  },
  note: { label: fields.note, headings: ['Bemerkung', 'Anmerkung', 'Text', 'Buchungstext'] },
};
type Field = keyof typeof columns;

function readInvoice(each: MappedRow<Field>, spellings: Spellings<Field>, ofFile: string | undefined): ImportedInvoice {
  const { row, values } = each;
  const cell = cellsOf(columns, each);
  const euros = (field: Field): number | undefined => cell(field, (typed) => spellings.euros(row, typed));
  if (!values.date && Object.values(values).some((typed) => /^(summe|gesamt|total)/i.test(typed)))
    refuseRow(importProblems.sumRow);
  const currency = cell('currency', (typed) => currencyIn(typed.toUpperCase()) ?? typed) ?? ofFile ?? 'EUR';
  if (currency !== 'EUR')
    refuseRow(tableLabels.notEuros(`${values.amount ?? values.total ?? ''} ${currency}`.slice(0, 60)));
  if (/^(bezahlt|paid|storniert|cancell?ed|ausgeglichen)$/i.test(values.status ?? ''))
    refuseRow(importProblems.nothingOpen);

  const lessPaid = (): number => {
    const total = euros('total') ?? lacking(columns.total);
    const ticked = /\d/.test(values.paid ?? '') ? undefined : tryRow(() => cell('paid', yesOrNo));
    if (ticked && 'record' in ticked) return ticked.record ? 0 : total;
    return total - (euros('paid') ?? 0);
  };
  const amount = values.amount === undefined ? lessPaid() : (euros('amount') ?? lacking(columns.amount));
  if (amount === 0 && !values.id) refuseRow(importProblems.nothingOpen);
  if (!cell('name') && !cell('customer_number')) lacking(columns.name);
  return checkedRow(importedInvoice, columns, {
    ...{
      id: cell('id'),
      number: cell('number', numberAsText),
      name: cell('name'),
      customer_number: cell('customer_number', countAsText),
      amount,
    },
    date: cell('date', (typed) => spellings.day(row, typed)),
    due: cell('due', (typed) => spellings.day(row, typed)),
    vat_rate: cell('vat_rate', (typed) => asPercent(spellings.number(row, typed, 4))),
    note: cell('note', (typed) => typed.replace(/\r+\n?/g, '\n')),
  });
}

export const invoiceImporter: Importer<Field, ImportedInvoice> = {
  kind: 'invoices',
  columns,
  sources: ownSources,
  read(rows, { answers, headings }) {
    const spellings = new Spellings(rows, { numbers: ['amount', 'total', 'paid'], days: ['date', 'due'] }, answers);
    const ofFile = /\b(CHF|USD|GBP)\b/i.exec(headings.amount ?? headings.total ?? '')?.[0];
    const reading = readEachRow(
      rows,
      (row) => readInvoice(row, spellings, ofFile),
      ({ id, number }) => id ?? keyOfName(number),
    );
    return { ...reading, questions: spellings.questions };
  },
};

/** The columns of the export of invoices that were taken over. */
export const invoiceSheet = (model: SummaryReader): SheetColumn<Row<OpeningItem>>[] => [
  { label: columns.number.label, value: ({ data }) => data.number },
  { label: columns.name.label, value: ({ data }) => data.name },
  { label: columns.customer_number.label, value: ({ data }) => numberOf(model, data.customer ?? '') },
  { label: columns.date.label, value: ({ data }) => ({ day: data.date }) },
  { label: columns.due.label, value: ({ data }) => ({ day: data.due }) },
  { label: columns.amount.label, value: ({ data }) => ({ cents: data.amount }) },
  { label: columns.vat_rate.label, value: ({ data }) => ({ quantity: data.vat_rate }) },
  { label: columns.note.label, value: ({ data }) => data.note },
  { label: columns.id.label, value: ({ id }) => id },
];
