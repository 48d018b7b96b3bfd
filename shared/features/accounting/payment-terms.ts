import { addDays, type Day } from '../../kernel/dates';
import { percentOf, type Cents } from '../../kernel/money';
import type { PaymentTerms } from './accounting-settings';

export interface Deadlines {
  due: Day;
  /** Paid by then, the lower total settles the invoice. */
  skonto: { until: Day; percent: number; total: Cents } | null;
}

export function deadlinesOf({ days, skonto_days, skonto_percent }: PaymentTerms, date: Day, total: Cents): Deadlines {
  const skonto = {
    until: addDays(date, skonto_days),
    percent: skonto_percent,
    total: total - percentOf(total, skonto_percent),
  };
  return { due: addDays(date, days), skonto: skonto_percent > 0 ? skonto : null };
}
