import type { Content, TableCell } from 'pdfmake/interfaces';
import type { Text } from '../../../kernel/labels';
import { formatAmount, formatMoney, sum, type Cents } from '../../../kernel/money';
import { lineTotal } from '../document-line';
import { documentFields } from '../labels';
import { pdfLabels } from './labels';
import { formatRate } from './line-table';
import { COLOR, mm, plainLayout, WIDTH, type Sheet } from './sheet';

const SUMS = { label: mm(36), amount: mm(36) };
const SUMS_WIDTH = SUMS.label + SUMS.amount;

/** The VAT per rate, beside the way from the lines to the total. */
export function sums(sheet: Sheet): Content {
  const { language, exemption, vat_type } = sheet;
  const priceNote = { text: pdfLabels.prices[exemption ? 'exempt' : vat_type][language], style: 'small' };
  return {
    columns: [
      { width: WIDTH - SUMS_WIDTH, stack: [...vatTable(sheet), priceNote], marginTop: 2 },
      { width: SUMS_WIDTH, stack: [totalTable(sheet)] },
    ],
    marginTop: mm(4),
    unbreakable: true,
  };
}

function vatTable({ language, totals, exemption }: Sheet): Content[] {
  const untaxed = totals.net - sum(totals.vat.map((share) => share.net));
  const shares = [
    ...(untaxed === 0 ? [] : [{ label: pdfLabels.untaxed[language], net: untaxed, amount: 0 }]),
    ...totals.vat.map((share) => ({ ...share, label: formatRate(share.rate, language) })),
  ];
  if (exemption || shares.length === 0) return [];

  const rows = [
    [pdfLabels.rate, pdfLabels.net, pdfLabels.vat, pdfLabels.gross].map((label) => label[language]),
    ...shares.map(({ label, net, amount }) => [
      label,
      ...[net, amount, net + amount].map((cents) => formatAmount(cents, language)),
    ]),
  ];
  const body = rows.map((cells, row) =>
    cells.map((text, column): TableCell => ({
      text,
      style: row === 0 ? 'small' : [],
      alignment: column === 0 ? 'left' : 'right',
    })),
  );
  const widths = [mm(16), mm(22), mm(21), mm(22)];
  return [{ table: { widths, body }, layout: plainLayout(1.5), fontSize: 8, marginBottom: mm(2) }];
}

function totalTable({ language, items, shipping, totals, exemption }: Sheet): Content {
  const goods = sum(items.map(lineTotal));
  // Net prices gain their VAT; gross prices of an exempt supply lose it.
  const rest = totals.total - goods - shipping;
  const step = (label: Text, amount: Cents): TableCell[] => [
    { text: label[language], style: 'muted' },
    { text: formatAmount(amount, language), alignment: 'right' },
  ];
  const emphasis = { bold: true, fontSize: 11.5, color: COLOR.wine, marginTop: 3 };
  const body: TableCell[][] = [
    step(pdfLabels.subtotal, goods),
    ...(shipping === 0 ? [] : [step(documentFields.shipping, shipping)]),
    ...(rest === 0 ? [] : [step(exemption ? pdfLabels.exemptDeduction : pdfLabels.addedVat, rest)]),
    [
      { text: pdfLabels.total[language], ...emphasis },
      { text: formatMoney(totals.total, language), alignment: 'right', ...emphasis },
    ],
  ];
  return {
    table: { widths: [SUMS.label, SUMS.amount], body },
    layout: {
      ...plainLayout(2.5),
      hLineWidth: (index) => (index === body.length - 1 ? 0.6 : 0),
      hLineColor: COLOR.wine,
    },
  };
}
