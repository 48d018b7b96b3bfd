import type { Content, TableCell } from 'pdfmake/interfaces';
import type { Language } from '../../../kernel/labels';
import { formatAmount, sum } from '../../../kernel/money';
import { formatNumber } from '../../../kernel/numbers';
import { lineTotal } from '../document-line';
import type { DocumentLine } from '../document-line';
import { documentFields } from '../labels';
import { pdfLabels } from './labels';
import { COLOR, mm, plainLayout, WIDTH, type Sheet } from './sheet';

const POSITION_WIDTH = mm(10);
/** A description of more lines than this may be split between pages. */
const MAX_UNBROKEN_LINES = 20;
const CHARACTERS_PER_LINE = 45;

interface Figure {
  head: string;
  width: number;
  of(line: DocumentLine): string;
}

export function formatRate(rate: number, language: Language): string {
  return pdfLabels.percent(formatNumber(rate, language))[language];
}

function figuresOf({ language, exemption }: Sheet): Figure[] {
  const amount: Figure = {
    head: documentFields.amount[language],
    width: mm(19),
    of: (line) => formatNumber(line.amount, language),
  };
  const price: Figure = {
    head: documentFields.price[language],
    width: mm(24),
    of: (line) => formatAmount(line.price, language),
  };
  const rate: Figure = {
    head: pdfLabels.vat[language],
    width: mm(15),
    of: (line) => formatRate(line.vat_rate, language),
  };
  const total: Figure = {
    head: pdfLabels.lineTotal[language],
    width: mm(26),
    of: (line) => formatAmount(lineTotal(line), language),
  };
  // VAT that an invoice shows is owed, so an exempt one names no rate.
  return exemption ? [amount, price, total] : [amount, price, rate, total];
}

function isTall({ description }: DocumentLine): boolean {
  const lines = description.split(/[\n\r]/).map((line) => 1 + Math.floor(line.length / CHARACTERS_PER_LINE));
  return sum(lines) > MAX_UNBROKEN_LINES;
}

export function lineTable(sheet: Sheet): Content {
  const { items, language } = sheet;
  const figures = figuresOf(sheet);
  const widths = figures.map((figure) => figure.width);
  const head: TableCell[] = [
    { text: pdfLabels.position[language], style: 'head' },
    { text: pdfLabels.title[language], style: 'head' },
    ...figures.map((figure): TableCell => ({ text: figure.head, style: 'head', alignment: 'right' })),
  ];
  const rows = items.map((line, index): TableCell[] => [
    { text: String(index + 1), style: 'muted' },
    { stack: [line.title, ...(line.description ? [{ text: line.description, style: 'small' }] : [])] },
    ...figures.map((figure): TableCell => ({ text: figure.of(line), alignment: 'right' })),
  ]);

  return {
    table: {
      widths: [POSITION_WIDTH, WIDTH - POSITION_WIDTH - sum(widths), ...widths],
      body: [head, ...rows],
      headerRows: 1,
      // pdfmake drops a row that must not break and is taller than a page.
      dontBreakRows: !items.some(isTall),
    },
    layout: {
      ...plainLayout(4.5),
      hLineWidth: (index) => (index === 0 ? 0 : 0.6),
      hLineColor: (index) => (index === 1 ? COLOR.wine : COLOR.rule),
    },
  };
}
