// What the server answers about the Stripe account.
import type { Day, Instant } from '../../../kernel/dates';
import type { Cents } from '../../../kernel/money';

export type StripeMode = 'none' | 'demo' | 'test' | 'live';

export interface StripeStatus {
  mode: StripeMode;
  webhook_url: string;
}

export interface Money {
  amount: Cents;
  currency: string;
}

export interface Balance {
  available: Money[];
  pending: Money[];
  as_of: Instant;
}

export interface ReportRow extends Money {
  id: string;
  created: Instant;
  status: string;
  description: string;
}

export type PayoutRow = ReportRow & { arrival: Day };
export type ChargeRow = ReportRow & { order: string | null; method: string; refunded: Cents; fee: Cents | null };
export type TransactionRow = ReportRow & { type: string; fee: Cents; net: Cents };

export interface Report<Row extends ReportRow> {
  items: Row[];
  numItems: number;
  first: Day;
  last: Day;
  /** The range holds more rows than one answer takes. */
  truncated: boolean;
  as_of: Instant;
}
