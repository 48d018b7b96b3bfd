import type { Content, TableCell, TDocumentDefinitions } from 'pdfmake/interfaces';
import { formatInstant, type Instant } from '../../kernel/dates';
import type { Language } from '../../kernel/labels';
import { dayInWords, daysOf, periodInWords, spanOf, timesInWords, type Period } from '../../kernel/spans';
import { filterJobs, type JobFilter } from './job-filter';
import { productionLabels, sheetLabels } from './labels';
import type { Progress } from './progress';
import { fontColorOf } from './resource';
import { itemsOf, type Job, type Schedule, type Warning } from './schedule';
import { amountInWords, deliveredInWords, orderInWords, quantityInWords, targetInWords } from './wording';

interface SheetRow {
  job: Job;
  warnings: Warning[];
  progress: Progress;
}

/** Plain data, so that it can be handed to a worker. */
export interface WallSheet {
  period: Period;
  /** What the filter chose, in words. */
  scope: string;
  days: { day: string; rows: SheetRow[] }[];
  printed: Instant;
  language: Language;
}

export function wallSheet(
  schedule: Schedule,
  progressOf: (job: Job) => Progress,
  { filter, ...sheet }: Pick<WallSheet, 'period' | 'printed' | 'language'> & { filter: JobFilter },
): WallSheet {
  const chosen = schedule.resources.filter(({ id }) => filter.resources.includes(id)).map(({ data }) => data.title);
  const days = daysOf(sheet.period).map((day) => ({
    day,
    rows: filterJobs(schedule.during(spanOf({ first: day, last: day })), filter).map((job) => ({
      job,
      warnings: schedule.warningsOf(job),
      progress: progressOf(job),
    })),
  }));
  const scope = [filter.division, ...chosen].filter(Boolean).join(', ');
  return { ...sheet, scope, days: days.filter(({ rows }) => rows.length > 0) };
}

export const sheetName = ({ period, language }: WallSheet): string =>
  `${sheetLabels.title[language]} ${period.first}.pdf`;

const [INK, GREY, LINE, WINE, RED] = ['#221f1c', '#5c5650', '#cbc5bf', '#7a2540', '#a11d14'];
const WIDTHS = [84, '*', 104, 168, 104];

/** Large type and boxes to tick, for the cellar wall. */
export function wallSheetPdf({ period, scope, days, printed, language }: WallSheet): TDocumentDefinitions {
  const title = `${sheetLabels.title[language]} ${periodInWords(period)}`;
  const tables = days.flatMap(({ day, rows }) => dayTables(dayInWords(day, language), rows, language));
  return {
    info: { title },
    language,
    pageSize: 'A4',
    pageOrientation: 'landscape',
    pageMargins: [32, 62, 32, 40],
    defaultStyle: { fontSize: 11, color: INK },
    header: {
      margin: [32, 26, 32, 0],
      columns: [
        { text: title, fontSize: 20, bold: true, width: 'auto' },
        { text: scope.slice(0, 120), alignment: 'right', color: GREY, margin: [16, 6, 0, 0] },
      ],
    },
    footer: (page, pages) => ({
      ...{ margin: [32, 12, 32, 0], fontSize: 9, color: GREY },
      columns: [
        sheetLabels.printed(formatInstant(printed))[language],
        { text: sheetLabels.page(page, pages)[language], alignment: 'right' },
      ],
    }),
    content: tables.length > 0 ? tables : sheetLabels.nothingPlanned[language],
  };
}

function dayTables(day: string, rows: SheetRow[], language: Language): Content {
  const captions = [sheetLabels.where, sheetLabels.steps, sheetLabels.made].map((label): TableCell => ({
    ...{ text: label[language], fontSize: 9, color: GREY },
    margin: [0, 5, 0, 0],
  }));
  const head: TableCell[] = [{ text: day, colSpan: 2, fontSize: 14, bold: true, color: WINE }, {}, ...captions];
  // pdfmake drops a row that must not break and is taller than a page.
  const allFit = rows.every((row) => lineCount(row) < 20);
  return {
    margin: [0, 0, 0, 12],
    table: {
      ...{ widths: WIDTHS, headerRows: 1, keepWithHeaderRows: allFit ? 1 : 0, dontBreakRows: allFit },
      body: [head, ...rows.map((row) => cellsOf(row, language))],
    },
    layout: {
      hLineWidth: (index) => (index === 1 ? 1.2 : Math.min(index, 0.5)),
      hLineColor: (index) => (index === 1 ? WINE : LINE),
      vLineWidth: () => 0,
      paddingLeft: (index) => (index === 0 ? 0 : 6),
      paddingTop: () => 5,
      paddingBottom: () => 5,
    },
  };
}

/** A cautious guess at the lines of the tallest cell. */
function lineCount({ job, warnings, progress }: SheetRow): number {
  const count = (width: number, texts: string[]): number =>
    texts.flatMap((text) => text.split('\n')).reduce((total, line) => total + 1 + Math.floor(line.length / width), 0);
  const titles = (list: readonly { title: string }[]): string[] => list.map(({ title }) => title);
  const notes = [job.plan.note, ...warnings.map(({ text }) => text.de), ...progress.notes.map(({ data }) => data.text)];
  return Math.max(
    1 + count(32, [job.plan.title, ...itemsOf(job).map((item) => targetInWords(item, 'de'))]) + count(45, notes),
    count(22, titles(progress.steps)),
    count(14, titles(job.resources.map(({ data }) => data))),
    2 * count(14, titles(progress.quantities.map(({ data }) => data))),
  );
}

function cellsOf({ job, warnings, progress }: SheetRow, language: Language): TableCell[] {
  const { plan, order, resources } = job;
  const small = (text: string, color = GREY): Content => ({ text, fontSize: 10, color, margin: [0, 2, 0, 0] });
  const what: Content[] = [
    { text: plan.title, fontSize: 14, bold: true },
    ...itemsOf(job).map((item): Content => ({
      text: [{ text: amountInWords(item, language), bold: true }, ` ${item.title} ${deliveredInWords(item, language)}`],
      ...{ fontSize: 12, margin: [0, 2, 0, 0] },
    })),
    ...(order ? [small(orderInWords(order, language))] : []),
    ...(plan.note ? [small(plan.note, INK)] : []),
    ...progress.notes.map(({ data, created }) => small(`${created.name}: ${data.text}`)),
    ...warnings.map(({ text }) => small(`${sheetLabels.warning[language]}: ${text[language]}`, RED)),
  ];
  const where = resources.map(({ data }): Content => ({
    table: { widths: ['*'], body: [[{ text: data.title, bold: true, color: fontColorOf(data), margin: [5, 0] }]] },
    layout: { defaultBorder: false, fillColor: data.color, paddingLeft: () => 0, paddingRight: () => 0 },
    margin: [0, 0, 0, 2],
  }));
  return [
    { text: timesInWords(plan), fontSize: 13, bold: true, margin: [0, 1, 0, 0] },
    { stack: what },
    where.length > 0 ? { stack: where } : { text: productionLabels.unassigned[language], color: GREY },
    {
      stack: progress.steps.map(({ title, ticks }) => checkbox(title || sheetLabels.done[language], ticks.length > 0)),
    },
    { stack: progress.quantities.map(({ data }) => small(quantityInWords(data, language), INK)) },
  ];
}

function checkbox(title: string, isTicked: boolean): Content {
  const box = { type: 'rect', x: 0, y: 0.5, w: 11, h: 11, r: 1.5, lineWidth: 0.9, lineColor: INK } as const;
  const points = [
    { x: 2.3, y: 6 },
    { x: 4.7, y: 8.8 },
    { x: 9, y: 3 },
  ];
  const tick = { type: 'polyline', points, lineWidth: 1.6, lineColor: INK } as const;
  return { columns: [{ width: 17, stack: [{ canvas: isTicked ? [box, tick] : [box] }] }, title], margin: [0, 2, 0, 2] };
}
