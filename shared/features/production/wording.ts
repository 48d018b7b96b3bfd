import { formatDay } from '../../kernel/dates';
import type { Language } from '../../kernel/labels';
import { formatNumber } from '../../kernel/numbers';
import { productionLabels } from './labels';
import type { EntryOf } from './production-entry';
import { orderName, type ProductionOrder } from './production-order';
import type { WorkItem } from './production-plan';
import type { Target } from './schedule';

export function amountInWords({ amount, unit }: Pick<WorkItem, 'amount' | 'unit'>, language: Language): string {
  return amount > 0 ? `${formatNumber(amount, language)} ${unit || '×'}` : '';
}

function itemInWords(item: Pick<WorkItem, 'amount' | 'unit' | 'title'>, language: Language): string {
  return `${amountInWords(item, language)} ${item.title}`.trim();
}

/** Empty while nothing of it has left. */
export function deliveredInWords({ delivered }: Target, language: Language): string {
  return delivered ? `(${productionLabels.delivered(formatNumber(delivered, language))[language]})` : '';
}

export function targetInWords(target: Target, language: Language): string {
  return `${itemInWords(target, language)} ${deliveredInWords(target, language)}`.trim();
}

export function quantityInWords(entry: EntryOf<'quantity'>, language: Language): string {
  const lot = entry.lot && `, ${productionLabels.lotNamed(entry.lot)[language]}`;
  return itemInWords(entry, language) + lot;
}

export function orderInWords(order: ProductionOrder, language: Language): string {
  const due = order.delivery_date && productionLabels.deliveryOn(formatDay(order.delivery_date))[language];
  return [orderName(order)[language], due].filter(Boolean).join(' · ');
}
