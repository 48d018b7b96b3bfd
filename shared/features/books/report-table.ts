import { formatDay, type Day } from '../../kernel/dates';
import type { Language, Text } from '../../kernel/labels';
import { formatMoney, sum, type Cents } from '../../kernel/money';
import { formatNumber, roundQuantity } from '../../kernel/numbers';
import { csvMoney, csvNumber, csvOf, type CsvCell } from '../../tables/write-csv';
import { reportLabels } from './month/labels';

export type ReportCell = string | { cents: Cents } | { day: Day } | { quantity: number };

/** One table serves the screen, the PDF and the CSV file. It is plain data, so that it can be handed to a worker. */
export interface ReportTable {
  /** Names its file. */
  key: string;
  title: string;
  hint: string;
  /** `share` is its part of a page's width. */
  columns: { label: string; isFigure: boolean; share: number }[];
  rows: ReportCell[][];
  /** The sums, if any column has one. */
  foot: ReportCell[] | undefined;
}

export interface ReportColumn<Item> {
  label: Text;
  value: (item: Item) => ReportCell;
  share?: number;
  summed?: boolean;
}

const isFigure = (cell: ReportCell | undefined): boolean => typeof cell === 'object' && !('day' in cell);

function sumOf(cells: readonly ReportCell[]): ReportCell {
  const figures = cells.flatMap((cell) => (typeof cell === 'object' ? cell : []));
  return figures.some((cell) => 'quantity' in cell)
    ? { quantity: roundQuantity(sum(figures.map((cell) => ('quantity' in cell ? cell.quantity : 0)))) }
    : { cents: sum(figures.map((cell) => ('cents' in cell ? cell.cents : 0))) };
}

export function reportTable<Item>(
  { key, title, hint, language }: { key: string; title: Text; hint?: Text; language: Language },
  items: readonly Item[],
  columns: readonly ReportColumn<Item>[],
): ReportTable {
  const rows = items.map((item) => columns.map(({ value }) => value(item)));
  const foot = columns.map(({ summed, value }) => (summed ? sumOf(items.map(value)) : ''));
  foot[0] ||= reportLabels.total[language];
  return {
    ...{ key, title: title[language], hint: hint?.[language] ?? '', rows },
    columns: columns.map(({ label, share = 1 }, at) => ({
      label: label[language],
      share,
      isFigure: rows.some((row) => isFigure(row[at])),
    })),
    foot: rows.length > 1 && columns.some(({ summed }) => summed) ? foot : undefined,
  };
}

export function formatCell(cell: ReportCell, language: Language): string {
  if (typeof cell === 'string') return cell;
  if ('day' in cell) return formatDay(cell.day);
  return 'cents' in cell ? formatMoney(cell.cents, language) : formatNumber(cell.quantity, language);
}

function csvCell(cell: ReportCell): CsvCell {
  if (typeof cell === 'string') return cell;
  if ('day' in cell) return formatDay(cell.day);
  return 'cents' in cell ? csvMoney(cell.cents) : csvNumber(cell.quantity);
}

export const tableCsv = ({ columns, rows }: ReportTable): string =>
  csvOf([columns.map(({ label }) => label), ...rows.map((row) => row.map(csvCell))]);
