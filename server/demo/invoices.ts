import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { SERVER } from '@presshaus/shared/kernel/actor';
import type { Day } from '@presshaus/shared/kernel/dates';
import { percentOf } from '@presshaus/shared/kernel/money';
import type { Platform } from '../platform/platform';
import { TRADE_CUSTOMERS } from './customers';
import { goodsOf } from './goods';
import { tradeCustomerId } from './master-data';
import { TRADE_TERMS } from './shop';
import { daysAgo, demoId, pick, type Step } from './step';

export const THANKS = 'Vielen Dank für Ihren Einkauf und viel Freude mit unseren Weinen!';

/** The trade's net price, in percent of the shop's gross one. */
const TRADE_PRICE = 70;
const ISSUED_DAYS_AGO = [290, 201, 118, 33];

export function issueDraft({ commands }: Platform, draftId: string): Promise<void> {
  return commands.run(issueDocument, { actor: SERVER, subjectId: draftId, input: {} });
}

/** Three wines for an inn or a merchant, at net prices. */
export function tradeDocument(today: Day, variant: number): object {
  const wines = goodsOf(Number(today.slice(0, 4))).filter((good) => good.vat_groups?.includes('own-wine'));
  const items = [60, 36, 24].map((amount, line) => {
    const { title, subtitle, price } = pick(wines, variant + line * 4);
    return {
      uuid: `line-${line}`,
      title,
      description: subtitle,
      amount,
      unit: 'Fl.',
      price: percentOf(price, TRADE_PRICE),
      vat_rate: 13,
    };
  });
  return {
    customer: tradeCustomerId(variant),
    address: pick(TRADE_CUSTOMERS, variant),
    vat_type: 'exclusive',
    terms: TRADE_TERMS,
    items,
    note: THANKS,
  };
}

/** Invoices with no order. The last is still a draft. */
export function invoiceSteps(platform: Platform, today: Day): Step[] {
  return [...ISSUED_DAYS_AGO, 1].map((age, index) => ({
    at: daysAgo(today, age, '14:20'),
    async run() {
      const id = demoId('trade-draft', index);
      await platform.records.step().ensure(draft, tradeDocument(today, index), id);
      if (ISSUED_DAYS_AGO.includes(age)) await issueDraft(platform, id);
    },
  }));
}
