import type { z } from 'zod';
import type { Text } from '../kernel/labels';
import { foldForSearch } from '../kernel/search';
import { check } from '../kernel/validation';
import type { ImportColumn, MappedRow, Reading } from './importer';
import { tableLabels } from './labels';
import { BadCell, refuseRow } from './spellings';

/** Equal for two spellings of a name or number. */
export const keyOfName = (name: string): string => foldForSearch(name.normalize('NFKC')).replace(/\s+/g, ' ').trim();

export const oneLine = (cell: string): string => cell.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** A customer's or invoice's number, without what a spreadsheet makes of it: `101.0`, `1.01E+02`. */
export function numberAsText(cell: string): string {
  const plain = oneLine(cell.normalize('NFKC'));
  const isFigure = /^\d+\.0$|^\d(\.\d+)?e\+0?\d$/i.test(plain) && Number.isInteger(Number(plain));
  return isFigure ? String(Number(plain)) : plain;
}

/** A count that a spreadsheet may have grouped: `1.001`, `1 001`. Not for an invoice's number, which `26.001` may well be. */
export const countAsText = (cell: string): string =>
  numberAsText(cell).replace(/^[1-9]\d{0,2}([ .,'’])\d{3}(\1\d{3})*$/, (grouped) => grouped.replace(/\D/g, ''));

/** What people and programs write for "nothing". */
export const isBlank = (cell = ''): boolean => /^(|-+|–|—|n\/a|#n\/a|#nv|null|k\.\s?a\.)$/i.test(cell);

export function yesOrNo(cell: string): boolean {
  const word = cell.slice(0, 40).normalize('NFKC').replace(/\.$/, '');
  if (/^(1|x|j|y|ja|yes|true|wahr|aktiv|active|online|published|veröffentlicht)$/i.test(word)) return true;
  if (/^(0|-1|n|nein|no|false|falsch|inaktiv|inactive|offline|draft|entwurf|archived|unlisted|private?)$/i.test(word))
    return false;
  return refuseRow(tableLabels.notYesOrNo(word));
}

/** A spreadsheet stores 13% as 0.13. */
export const asPercent = (rate: number): number => (rate < 1 ? Math.round(rate * 10_000) / 100 : rate);

/** Entries are parted by commas. A comma within one is written `\,`, as WooCommerce does. */
export const listIn = (cell: string): string[] =>
  [...new Set(cell.split(/(?<!\\),/).map((entry) => oneLine(entry.replaceAll('\\,', ','))))].filter(Boolean);

export const listCell = (entries: readonly string[]): string =>
  entries.map((entry) => entry.replaceAll(',', '\\,')).join(', ');

type Columns<Field extends string> = Readonly<Record<Field, ImportColumn>>;

/** Reads one field of a row. A blank cell gives undefined, and a refusal names the column. */
export function cellsOf<Field extends string>(
  columns: Columns<Field>,
  { values }: MappedRow<Field>,
): <Value = string>(field: Field, read?: (cell: string) => Value) => Value | undefined {
  return <Value>(field: Field, read = oneLine as (cell: string) => Value) => {
    const cell = values[field];
    if (cell === undefined || isBlank(cell)) return undefined;
    try {
      return read(cell);
    } catch (error) {
      if (error instanceof BadCell) refuseRow(tableLabels.inColumn(columns[field].label, error.text));
      throw error;
    }
  };
}

export const lacking = ({ label }: ImportColumn): never =>
  refuseRow(tableLabels.inColumn(label, tableLabels.emptyCell));

/** Refuses the row unless the schema takes it. Undefined fields are dropped. */
export function checkedRow<Value>(schema: z.ZodType<Value>, columns: Columns<string>, input: object): Value {
  const result = check(schema, Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined)));
  if (result.ok) return result.value;
  const { field, text } = result.problems[0] ?? { field: '', text: tableLabels.emptyCell };
  const column = field
    .split('.')
    .map((key) => columns[key])
    .findLast(Boolean);
  return refuseRow(column ? tableLabels.inColumn(column.label, text) : text);
}

export function tryRow<Item>(read: () => Item): { record: Item } | { problem: Text } {
  try {
    return { record: read() };
  } catch (error) {
    if (error instanceof BadCell) return { problem: error.text };
    throw error;
  }
}

/** One record per row. A row whose key has come before is reported. */
export function readEachRow<Field extends string, Item>(
  rows: readonly MappedRow<Field>[],
  read: (row: MappedRow<Field>) => Item,
  keyOf: (record: Item) => string,
): Reading<Item> {
  const { records, problems }: Reading<Item> = { records: [], problems: [] };
  const firstRows = new Map<string, number>();
  for (const each of rows) {
    const { row } = each;
    const result = tryRow(() => {
      const record = read(each);
      const key = keyOf(record);
      const first = firstRows.get(key);
      if (first) refuseRow(tableLabels.repeated(first));
      firstRows.set(key, row);
      return record;
    });
    if ('problem' in result) problems.push({ row, text: result.problem });
    else records.push({ row, record: result.record });
  }
  return { records, problems };
}
