import { books, type Book } from '@presshaus/shared/features/accounting/document-types';
import { chainOf } from '@presshaus/shared/features/accounting/issued-document';
import { numberSeries } from '@presshaus/shared/features/accounting/number-series';
import {
  formatDocumentNumber,
  linkOfGap,
  linksOf,
  MAIN_SERIES,
  nextPlace,
} from '@presshaus/shared/features/accounting/numbering';
import type { LastNumber } from '@presshaus/shared/features/backup/backup-state';
import { restoreLabels } from '@presshaus/shared/features/backup/labels';
import { openRestores, restore, type ConfirmedGap } from '@presshaus/shared/features/backup/restore';
import { closedUntil } from '@presshaus/shared/features/books/closed-period';
import type { Actor } from '@presshaus/shared/kernel/actor';
import { dayOf, type Day } from '@presshaus/shared/kernel/dates';
import { conflict, invalidFields, type Problem } from '@presshaus/shared/kernel/errors';
import { problemLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { Platform } from '../../../platform/platform';
import { holdingDocuments } from '../../accounting/issue';
import { audit } from '../../identity/audit';
import { currentConfig } from '../../settings/settings';

/** A gap cannot be taken back, and one this wide is a typing error. */
const MAX_GAP = 5000;

/** Each count that may have gone on since the backup. Empty unless a restore waits for its confirmation. */
export function lastNumbers(platform: Platform): LastNumber[] {
  const { model } = platform.records;
  const open = openRestores(model).map(({ data }) => data);
  if (open.length === 0) return [];
  const reached = open.flatMap((each) => each.reached);
  const today = dayOf(platform.clock());
  const thisYear = Number(today.slice(0, 4));
  const firstYear = Math.min(thisYear, ...open.map(({ backup_at }) => Number(dayOf(backup_at).slice(0, 4))));
  const days = [today, ...Array.from({ length: thisYear - firstYear }, (_, back) => `${thisYear - back - 1}-12-31`)];

  const yearBefore = String(firstYear - 1);
  const isYearBeforeOpen = (closedUntil(model) ?? '') < `${yearBefore}-12-31`;

  const countsOf = (series: string, book: Book): LastNumber[] => {
    const [chain, links] = [chainOf({ series, type: book }), linksOf(model, series, book)];
    const numbering = currentConfig(platform).accounting.numbers[book];
    const before = reached.filter((each) => each.chain === chain);
    const heldIn = (run: string): number =>
      links.reduce((highest, link) => (link.run === run ? Math.max(highest, link.serial) : highest), 0);
    // A document may be dated in another year than it was issued in.
    const otherDays = before.filter(({ run, serial }) => serial > heldIn(run)).map(({ run }) => `${run}-12-31`);
    if (isYearBeforeOpen && heldIn(yearBefore) > 0) otherDays.push(`${yearBefore}-12-31`);
    if (series !== MAIN_SERIES && book !== 'invoice' && links.length + before.length === 0) return [];

    const runs = new Map<string, Day>();
    for (const date of [...days, ...otherDays]) {
      const { run } = nextPlace(links, numbering, series, date);
      if (!runs.has(run)) runs.set(run, date);
    }
    return [...runs].sort().map(([run, date]) => {
      const serial = Math.max(heldIn(run), ...before.filter((each) => each.run === run).map((each) => each.serial));
      const link = links.find((each) => each.run === run && each.serial === serial);
      const number = serial > 0 ? formatDocumentNumber(numbering, series, link?.date ?? date, serial) : null;
      const missing = Math.max(0, serial + 1 - nextPlace(links, numbering, series, date).serial);
      return { key: `${chain}:${run}`, series, book, run, date, serial, number, missing };
    });
  };
  const codes = [
    MAIN_SERIES,
    ...model
      .all(numberSeries)
      .map(({ data }) => data.code)
      .sort(),
  ];
  return codes.flatMap((series) => books.toReversed().flatMap((book) => countsOf(series, book)));
}

/** Lets issuing go on, after the given serials. Answers the gaps that this leaves. */
export function confirmLastNumbers(
  platform: Platform,
  actor: Actor,
  serials: Readonly<Record<string, number>>,
): Promise<ConfirmedGap[]> {
  const { records } = platform;
  return holdingDocuments(platform, async () => {
    const open = openRestores(records.model);
    if (open.length === 0) throw conflict(restoreLabels.nothingToConfirm);
    const gaps: ConfirmedGap[] = [];
    const problems: Problem[] = [];

    for (const { key: field, series, book, date, serial: known, number } of lastNumbers(platform)) {
      const [last, chain] = [serials[field], chainOf({ series, type: book })];
      const numbering = currentConfig(platform).accounting.numbers[book];
      const links = [
        ...linksOf(records.model, series, book),
        ...gaps.filter((gap) => gap.chain === chain).map(linkOfGap),
      ];
      const { run, serial: first, count, previous } = nextPlace(links, numbering, series, date);
      if (last === undefined) problems.push({ field, text: problemLabels.required });
      else if (last < known) problems.push({ field, text: restoreLabels.higherKnown(number ?? '') });
      else if (last > known && last - first >= MAX_GAP) problems.push({ field, text: restoreLabels.farAhead(MAX_GAP) });
      else if (last >= first) {
        const lastNumber = formatDocumentNumber(numbering, series, date, last);
        gaps.push({ chain, run, date, first, last, number: lastNumber, count: count + last - first, previous });
      }
    }
    if (problems.length > 0) throw invalidFields(problems);

    // The gaps go with the first write, so that they are there when the last one lets issuing go on.
    for (const [index, { id }] of open.entries())
      await records.step(actor).update(restore, id, (data) => ({ ...data, confirmed: true, gaps: index ? [] : gaps }));
    await audit(platform, actor, 'backup', restoreLabels.confirmed(gaps.map(({ number }) => number).join(', ')));
    return gaps;
  });
}
