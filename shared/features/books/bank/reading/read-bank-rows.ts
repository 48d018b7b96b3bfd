import type { Cents } from '../../../../kernel/money';
import type { MappedRow, ReadContext, Reading } from '../../../../tables/importer';
import { tableLabels } from '../../../../tables/labels';
import { unreadable } from '../../../../tables/sheet';
import { BadCell, currencyIn, refuseRow, Spellings } from '../../../../tables/spellings';
import type { BankField } from './bank-columns';
import { splitBookingText } from './booking-text';
import { statementColumns, statementLabels as labels } from './labels';
import { isGiven, lineMaker, MAX_AMOUNT, type StatementLine } from './statement-line';

type Row = MappedRow<BankField>;

const PENDING = /vorgemerkt|pending|ausstehend|reverted|declined|failed|abgelehnt/i;
const BALANCE =
  /^(anfangs|end|schluss|alter |neuer |opening |closing )?(saldo|kontostand|balance)\b|^(summe|gesamt|total)\b/i;
/** Not the letters in a spreadsheet's error, such as #DIV/0!, which a refusal should quote whole. */
const CURRENCY = /(?<!#)\b[A-Z]{3}\b|[$£]/;
const DEBIT = /^(s|soll|d|dr|dbit|debit|-|ausgang|belastung)$/i;
const CREDIT = /^(h|haben|c|cr|crdt|credit|\+|eingang|gutschrift)$/i;

function amountIn({ row, values }: Row, spellings: Spellings<BankField>): Cents {
  const read = (cell = ''): Cents => {
    const [, number = '', side = values.direction] = /^(.*?)(?: ?(?<![A-Z])([SH]))?$/s.exec(cell.slice(0, 80)) ?? [];
    const amount = Math.round(spellings.number(row, number.replace(CURRENCY, ''), 2) * 100);
    if (Math.abs(amount) > MAX_AMOUNT) refuseRow(labels.badAmount(cell));
    if (side === undefined) return amount;
    if (!DEBIT.test(side) && !CREDIT.test(side)) refuseRow(labels.badDirection(side.slice(0, 40)));
    return DEBIT.test(side) ? -Math.abs(amount) : amount;
  };
  if (values.amount) return read(values.amount);
  const [credit, debit] = [values.credit, values.debit].map((cell) => (cell && cell !== '-' ? read(cell) : undefined));
  if (credit && debit) refuseRow(labels.bothSides);
  if (debit) return -Math.abs(debit);
  return credit ?? debit ?? refuseRow(tableLabels.inColumn(statementColumns.amount, tableLabels.emptyCell));
}

/** Whatever names another currency counts, so that it is never taken for euros. */
function currencyOf({ values }: Row, ofFile: string | undefined): string {
  const { currency = '', amount = '', credit = '', debit = '' } = values;
  const stated = currency ? currencyIn(currency.toUpperCase()) : undefined;
  if (currency && !stated) refuseRow(labels.badCurrency(currency.slice(0, 40)));
  const named = [currencyIn(`${amount} ${credit} ${debit}`), stated ?? ofFile];
  return named.find((each) => each && each !== 'EUR') ?? 'EUR';
}

function currencyOfFile({ headings, titles }: ReadContext<BankField>): string | undefined {
  const inTitle = /(?:währung|currency)\W+([a-z]{3})\b/i.exec(titles.join(' '))?.[1]?.toUpperCase();
  return currencyIn((headings.amount ?? headings.credit ?? '').toUpperCase()) ?? inTitle;
}

function wordsOf({ values }: Row, isCredit: boolean): Pick<StatementLine, 'name' | 'iban' | 'text' | 'reference'> {
  const { purpose = '', payment_reference = '', details = '' } = values;
  const inText = splitBookingText(details || purpose, isCredit);
  const [name, iban] = isCredit ? [values.payer, values.payer_iban] : [values.payee, values.payee_iban];
  // A file with one column of names has the other party there, whatever the heading calls them.
  const onlyName = values.payer === undefined || values.payee === undefined ? (values.payer ?? values.payee) : '';
  const first = (...cells: (string | undefined)[]): string => cells.find(Boolean) ?? '';
  const words = [details ? purpose : '', payment_reference, inText.text].map((each) => each.trim()).filter(isGiven);
  return {
    name: first(values.name, name, onlyName, inText.name),
    iban: first(values.iban, iban, inText.iban),
    text: [...new Set(words)].join(' '),
    reference: first(values.reference, inText.reference),
  };
}

function isNoTransaction({ values }: Row): boolean {
  const { date = '', amount, credit, debit, name, iban } = values;
  const hasAmount = [amount, credit, debit].some((cell) => /\d/.test(cell ?? ''));
  const saysBalance = Object.values(values).some((cell) => BALANCE.test(cell));
  if (!/^\W*\d|\d{4}$/.test(date)) return saysBalance || !hasAmount;
  const isOnlyThat = (cell: string): boolean => BALANCE.test(cell) && !/\s\S+\s|\d/.test(cell);
  return !name && !iban && Object.values(values).some(isOnlyThat);
}

/** One bad row refuses the file: a statement with a gap would look complete. */
export function readBankRows(rows: readonly Row[], context: ReadContext<BankField>): Reading<StatementLine> {
  const { records, problems }: Reading<StatementLine> = { records: [], problems: [] };
  const spellings = new Spellings(rows, { numbers: ['amount', 'credit', 'debit'], days: ['date'] }, context.answers);
  const makeLine = lineMaker();
  const ofFile = currencyOfFile(context);
  const layout = Object.keys(context.headings).sort().join(' ');

  function read(each: Row): void {
    const { row, values } = each;
    if (PENDING.test(values.status ?? '') || /^(offen|vorgemerkt)$/i.test(values.date ?? '')) {
      return void problems.push({ row, text: labels.notBooked });
    }
    if (isNoTransaction(each)) return void problems.push({ row, text: labels.notATransaction });
    if (each.isCutOff) refuseRow(tableLabels.cutOff);
    if (!values.date) refuseRow(tableLabels.inColumn(statementColumns.date, tableLabels.emptyCell));
    const [date, amount] = [spellings.day(row, values.date), amountIn(each, spellings)];
    const words = wordsOf(each, amount > 0);
    const reversal = /\b(storno|rückbuchung|rücklastschrift|rückleitung|retoure)\b/i.test(values.details ?? '');
    const line = { date, amount, currency: currencyOf(each, ofFile), ...words, account: values.account ?? '' };
    if (amount !== 0) records.push({ row, record: makeLine({ ...line, reversal, layout }) });
  }

  for (const each of rows) {
    try {
      read(each);
    } catch (error) {
      throw error instanceof BadCell ? unreadable(tableLabels.atRow(each.row, error.text)) : error;
    }
  }
  if (records.length === 0 && problems.every(({ text }) => text !== labels.notBooked))
    throw unreadable(labels.noStatement);
  return { records, problems, questions: spellings.questions };
}
