import type { Content, TableCell } from 'pdfmake/interfaces';
import type { Language, Text } from '../../../kernel/labels';
import { formatAmount, formatMoney, sum } from '../../../kernel/money';
import { formatNumber } from '../../../kernel/numbers';
import { factorBasisOf, factorValue, isItem, lineTotal, type DocumentLine } from '../document-line';
import { pdfLabels } from './labels';
import { COLOR, mm, plainLayout, WIDTH, type Stationery } from './sheet';

const POSITION_WIDTH = mm(10);
/** A row of more lines than this may be split between pages. */
const MAX_UNBROKEN_LINES = 20;
const CHARACTERS_PER_LINE = 45;

/** How much a table shows: each of these includes the one before. */
export type Detail = 'quantities' | 'prices' | 'rates';

interface Figure {
  head: Text;
  width: number;
  of(line: DocumentLine, language: Language): string;
}

export function formatRate(rate: number, language: Language): string {
  return pdfLabels.percent(formatNumber(rate, language))[language];
}

const amount: Figure = {
  head: pdfLabels.amount,
  width: mm(24),
  of: (line, language) => `${formatNumber(line.amount, language)} ${line.unit}`.trim(),
};
const price: Figure = {
  head: pdfLabels.price,
  width: mm(23),
  of: (line, language) => formatAmount(line.price, language),
};
const rate: Figure = {
  head: pdfLabels.vat,
  width: mm(15),
  of: (line, language) => formatRate(line.vat_rate, language),
};
const total: Figure = {
  head: pdfLabels.lineTotal,
  width: mm(25),
  of: (line, language) => formatAmount(lineTotal(line), language),
};
const figuresBy: Record<Detail, Figure[]> = {
  quantities: [{ ...amount, width: mm(40) }],
  prices: [amount, price, total],
  rates: [amount, price, rate, total],
};

/** Why a line's amount is not quantity times price. */
function adjustmentsOf(line: DocumentLine, language: Language): string[] {
  const basis = factorBasisOf(line);
  const flat = (value: number): string =>
    basis === Math.abs(line.amount)
      ? formatMoney(value, language)
      : pdfLabels.flatShare(formatMoney(value, language), formatNumber(basis, language))[language];
  const surcharges = line.factors.flatMap((factor) => {
    const value = factorValue(factor, line);
    const shown = factor.type === 'flat' ? flat(value) : formatRate(value, language);
    return value === 0 ? [] : pdfLabels.plus(factor.title || pdfLabels.surcharge[language], shown);
  });
  const discounts = line.discount > 0 ? [pdfLabels.less(formatRate(line.discount, language))] : [];
  const { list_price = 0, price } = line;
  const reductions =
    list_price > Math.abs(price)
      ? [pdfLabels.reducedFrom(formatMoney(list_price, language), formatMoney(list_price - price, language))]
      : [];
  return [...reductions, ...surcharges, ...discounts].map((text) => text[language]);
}

function isTall(texts: readonly string[]): boolean {
  const lines = texts.flatMap((text) => text.split(/[\n\r]/));
  return sum(lines.map((line) => 1 + Math.floor(line.length / CHARACTERS_PER_LINE))) > MAX_UNBROKEN_LINES;
}

export function lineTable(
  { items, language, letterhead }: Pick<Stationery, 'language' | 'letterhead'> & { items: readonly DocumentLine[] },
  detail: Detail = 'rates',
): Content {
  const figures = figuresBy[detail];
  const widths = figures.map((figure) => figure.width);
  const smallPrintOf = (line: DocumentLine): string[] => {
    const adjustments = isItem(line) && detail !== 'quantities' ? adjustmentsOf(line, language) : [];
    return [line.description, ...adjustments].filter(Boolean);
  };
  const head: TableCell[] = [
    { text: pdfLabels.position[language], style: 'head' },
    { text: pdfLabels.title[language], style: 'head' },
    ...figures.map((figure): TableCell => ({ text: figure.head[language], style: 'head', alignment: 'right' })),
  ];
  let position = 0;
  const rows = items.map((line): TableCell[] => {
    const smallPrint = smallPrintOf(line).map((text) => ({ text, style: 'small' }));
    if (!isItem(line)) {
      const stack = [{ text: line.title, bold: true }, ...smallPrint];
      return [{ stack, colSpan: head.length, marginTop: mm(2) }, ...head.slice(1).map(() => ({}))];
    }
    return [
      { text: String(++position), style: 'muted' },
      { stack: [line.title, ...smallPrint] },
      ...figures.map((figure): TableCell => ({ text: figure.of(line, language), alignment: 'right' })),
    ];
  });

  return {
    table: {
      widths: [POSITION_WIDTH, WIDTH - POSITION_WIDTH - sum(widths), ...widths],
      body: [head, ...rows],
      headerRows: 1,
      // pdfmake drops a row that must not break and is taller than a page.
      dontBreakRows: !items.some((line) => isTall(smallPrintOf(line))),
    },
    layout: {
      ...plainLayout(4.5),
      hLineWidth: (index) => (index === 0 ? 0 : 0.6),
      hLineColor: (index) => (index === 1 ? letterhead.color : COLOR.rule),
    },
    marginTop: mm(5),
  };
}
