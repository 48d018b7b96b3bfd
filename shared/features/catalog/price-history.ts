import { z } from 'zod';
import { addMinutes, type Instant } from '../../kernel/dates';
import { defineEntity } from '../../kernel/entity';
import { instant, price, recordId } from '../../kernel/fields';
import { derivedId } from '../../kernel/ids';
import type { Cents } from '../../kernel/money';
import { catalogLabels } from './labels';

const WINDOW_MINUTES = 30 * 24 * 60;
const MAX_PRICES = 100;

/** What a guest paid for one, oldest first. Each price holds until the next, and null says that it was not on sale. */
export const priceHistory = defineEntity({
  type: 'price_history',
  area: 'catalog',
  policy: 'server',
  audience: 'office',
  schema: z.object({
    product: recordId,
    prices: z.array(z.object({ from: instant, price: price.nullable() })).max(MAX_PRICES),
  }),
  name: catalogLabels.priceHistory,
  moneyFields: ['price'],
  title: ({ product }) => product,
});

export type PriceHistory = z.output<typeof priceHistory.schema>;
type Prices = PriceHistory['prices'];

export const priceHistoryId = (productId: string): string => derivedId('prices', productId);

function lowest(prices: Prices): Cents | undefined {
  const asked = prices.flatMap(({ price }) => price ?? []);
  return asked.length > 0 ? Math.min(...asked) : undefined;
}

/** Those that held at some moment of the 30 days before `end`. */
function heldBefore(prices: Prices, end: Instant): Prices {
  const start = addMinutes(end, -WINDOW_MINUTES);
  return prices.filter((_, index) => (prices[index + 1]?.from ?? end) > start);
}

/** The lowest price that was asked in the 30 days before the current one began. One not yet recorded begins now. */
export function lowestPriceOf({ prices }: PriceHistory, currentPrice: Cents, now: Instant): Cents | undefined {
  const last = prices.at(-1);
  const isRecorded = last?.price === currentPrice;
  return lowest(isRecorded ? heldBefore(prices.slice(0, -1), last.from) : heldBefore(prices, now));
}

/** The same list if the price is no news. It forgets only what can no longer be the lowest price. */
export function withPrice(prices: Prices, price: Cents | null, at: Instant): Prices {
  const last = prices.at(-1);
  if ((last?.price ?? null) === price) return prices;
  // A clock that was set back must not put the list out of order.
  const from = last && last.from > at ? last.from : at;
  const earlier = prices.filter((entry) => entry.from < from);
  if ((earlier.at(-1)?.price ?? null) === price) return earlier;

  const kept = [...heldBefore(earlier, from), { from, price }];
  // Past the limit the two oldest become one at the lower price, so a reduction never looks larger than it is.
  const [oldest] = kept;
  if (!oldest || kept.length <= MAX_PRICES) return kept;
  return [{ from: oldest.from, price: lowest(kept.slice(0, 2)) ?? null }, ...kept.slice(2)];
}
