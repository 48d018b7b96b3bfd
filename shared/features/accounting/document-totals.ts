import { timesQuantity, type Cents } from '../../kernel/money';
import { taxTotals, type TaxedTotals } from '../../kernel/vat';
import type { DocumentBody, DocumentLine } from './draft';

export function lineTotal(line: DocumentLine): Cents {
  return timesQuantity(line.price, line.amount);
}

export function documentTotals(body: DocumentBody): TaxedTotals {
  return taxTotals({
    lines: body.items.map((line) => ({ rate: line.vat_rate, amount: lineTotal(line) })),
    shipping: body.shipping,
    vat_type: body.vat_type,
    exempt: body.exemption !== null,
  });
}
