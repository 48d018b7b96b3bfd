import { stripeLabels } from '@presshaus/shared/features/sales/payments/labels';
import type {
  Balance,
  ChargeRow,
  Money,
  PayoutRow,
  Report,
  ReportRow,
  StripeStatus,
  TransactionRow,
} from '@presshaus/shared/features/sales/payments/reports';
import { stripeCharge } from '@presshaus/shared/features/sales/payments/stripe-charge';
import { addDays, dayOf, instantAt } from '@presshaus/shared/kernel/dates';
import { AppError } from '@presshaus/shared/kernel/errors';
import { Router, type Request, type RequestHandler } from 'express';
import type Stripe from 'stripe';
import type { Platform } from '../../../platform/platform';
import { linkTo } from '../../content/site/head';
import { recentPeriodIn } from '../../period-request';
import { readerOf } from '../../requests';
import { expanded, instantOf, isStripeError, ORDER_TAG, secondsOf, stripeOf } from './stripe-client';
import { stripeModeOf } from './stripe-mode';
import { WEBHOOK_PATH } from './webhooks';

const MAX_ROWS = 500;

type Listed = Stripe.Payout | Stripe.Charge | Stripe.BalanceTransaction;
type Page = { created: Stripe.RangeQueryParam; limit: number };

const rowOf = ({ id, created, amount, currency, status, description }: Listed): ReportRow => ({
  ...{ id, amount, currency, status },
  ...{ created: instantOf(created), description: description ?? '' },
});

const moneyOf = ({ amount, currency }: Money): Money => ({ amount, currency });

export function reportRoutes(platform: Platform): Router {
  const { clock } = platform;

  async function report<Item extends Listed, Row extends ReportRow>(
    request: Request,
    list: (stripe: Stripe, page: Page) => Stripe.ApiListPromise<Item>,
    toRow: (item: Item) => Row,
  ): Promise<Report<Row>> {
    const { first, last } = recentPeriodIn(request.query, dayOf(clock()));
    const created = { gte: secondsOf(instantAt(first, '00:00')), lt: secondsOf(instantAt(addDays(last, 1), '00:00')) };
    const all = await list(await stripeOf(platform), { created, limit: 100 }).autoPagingToArray({
      limit: MAX_ROWS + 1,
    });
    const items = all.slice(0, MAX_ROWS).map(toRow);
    return { items, numItems: items.length, first, last, truncated: all.length > MAX_ROWS, as_of: clock() };
  }

  async function balance(): Promise<Balance> {
    const { available, pending } = await (await stripeOf(platform)).balance.retrieve();
    return { available: available.map(moneyOf), pending: pending.map(moneyOf), as_of: clock() };
  }

  const payouts = (request: Request): Promise<Report<PayoutRow>> =>
    report(
      request,
      (stripe, page) => stripe.payouts.list(page),
      (payout) => ({ ...rowOf(payout), arrival: dayOf(instantOf(payout.arrival_date)) }),
    );

  const charges = (request: Request): Promise<Report<ChargeRow>> =>
    report(
      request,
      (stripe, page) => stripe.charges.list({ ...page, expand: ['data.balance_transaction'] }),
      (charge) => ({
        ...rowOf(charge),
        ...(charge.disputed && { status: 'disputed' }),
        order: charge.metadata[ORDER_TAG] ?? null,
        method: charge.payment_method_details?.type ?? '',
        refunded: charge.amount_refunded,
        fee: expanded(charge.balance_transaction)?.fee ?? null,
      }),
    );

  const transactions = (request: Request): Promise<Report<TransactionRow>> =>
    report(
      request,
      (stripe, page) => stripe.balanceTransactions.list(page),
      (each) => ({ ...rowOf(each), type: each.type, fee: each.fee, net: each.net }),
    );

  async function overview(request: Request): Promise<object> {
    const [funds, paidOut, moved] = await Promise.all([balance(), payouts(request), transactions(request)]);
    return { balance: funds, payouts: paidOut.items, transactions: moved.items, numItems: paidOut.numItems };
  }

  const status = (): StripeStatus => ({ mode: stripeModeOf(platform), webhook_url: linkTo(platform, WEBHOOK_PATH) });

  const answer =
    (read: (request: Request) => Promise<object> | object): RequestHandler =>
    async (request, response) => {
      readerOf(request, stripeCharge);
      try {
        response.json(await read(request));
      } catch (cause) {
        throw isStripeError(cause) ? new AppError('unavailable', stripeLabels.down, [], { cause }) : cause;
      }
    };

  return Router()
    .get('/v0/shop/stripe', answer(status))
    .get('/v0/shop/balance', answer(balance))
    .get('/v0/shop/payouts', answer(payouts))
    .get('/v0/shop/charges', answer(charges))
    .get('/v0/shop/transactions', answer(transactions))
    .get('/v1/shop/getPageDataPayoutsBrowser', answer(overview));
}
