import type { Day } from '../../kernel/dates';
import type { Numbering } from './accounting-settings';
import type { IssuedSummary } from './issued-document';

/** The series that the server counts. Each of the others belongs to one device. */
export const MAIN_SERIES = 'MAIN';

export type ChainLink = Pick<IssuedSummary, 'count' | 'hash' | 'serial' | 'date'>;

export function formatDocumentNumber({ prefix, digits }: Numbering, series: string, date: Day, serial: number): string {
  const filled = prefix
    .replaceAll('{YYYY}', date.slice(0, 4))
    .replaceAll('{YY}', date.slice(2, 4))
    .replaceAll('{MM}', date.slice(5, 7));
  return `${filled}${series === MAIN_SERIES ? '' : `${series}-`}${String(serial).padStart(digits, '0')}`;
}

export interface Place {
  count: number;
  previous: string | null;
  serial: number;
  number: string;
}

/** No counter is kept: the next number follows from the documents that exist, so nothing can leave a gap. */
export function nextPlace(chain: readonly ChainLink[], numbering: Numbering, series: string, date: Day): Place {
  const year = date.slice(0, 4);
  const { yearly, start } = numbering;
  let last: ChainLink | undefined;
  let highest = 0;
  for (const link of chain) {
    if (link.count > (last?.count ?? 0)) last = link;
    if (!yearly || link.date.startsWith(year)) highest = Math.max(highest, link.serial);
  }
  const first = series === MAIN_SERIES && start && (!yearly || String(start.year) === year) ? start.number : 1;
  const serial = highest > 0 ? highest + 1 : first;
  const number = formatDocumentNumber(numbering, series, date, serial);
  return { count: (last?.count ?? 0) + 1, previous: last?.hash ?? null, serial, number };
}
