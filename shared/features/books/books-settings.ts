import { z } from 'zod';
import { defineCommand } from '../../kernel/command';
import { formatDay } from '../../kernel/dates';
import { defineEntity } from '../../kernel/entity';
import { day, lines, lineUuid, percent, shortText } from '../../kernel/fields';
import { isAdmin } from '../../kernel/actor';
import type { SummaryReader } from '../../kernel/record-reader';
import { saying } from '../../kernel/validation';
import { closedPeriod } from './closed-period';
import { accountFields } from './exports/labels';
import { booksLabels, booksProblems } from './labels';
import { taxLabels } from './ledger/labels';
import { taxKinds } from './ledger/tax-shares';

export const BOOKS_SETTINGS_ID = 'books-settings';

const digits = (least: number, most: number): z.ZodString =>
  z
    .string()
    .trim()
    .refine(
      (value) => new RegExp(`^\\d{${least},${most}}$`).test(value),
      saying(booksProblems.digits(Math.max(1, least), most)),
    );
const account = digits(3, 9);

const taxAccounts = z.object({
  uuid: lineUuid,
  kind: z.enum(taxKinds),
  /** Null stands for every rate that has no row of its own. */
  rate: percent.nullable().default(null),
  revenue: account,
  discounts: account,
  bmd_code: digits(0, 3).default(''),
  datev_key: digits(0, 4).default(''),
});
export type TaxAccounts = z.output<typeof taxAccounts>;

/** In the classes of the Austrian standard chart of accounts. */
const TAX_ACCOUNTS = (
  [
    ['domestic', 20, '4000', '4400', '1'],
    ['domestic', 13, '4013', '4413', '1'],
    ['domestic', 10, '4010', '4410', '1'],
    ['domestic', null, '4020', '4420', '1'],
    ['untaxed', null, '4030', '4430', ''],
    ['export', null, '4050', '4450', '5'],
    ['eu_supply', null, '4100', '4460', '7'],
    ['oss', null, '4200', '4470', ''],
  ] as const
).map(([kind, rate, revenue, discounts, bmd_code]) => ({
  ...{ uuid: `${kind}-${rate ?? 'any'}`, kind, rate, revenue, discounts, bmd_code, datev_key: '' },
}));

export const booksSettings = defineEntity({
  type: 'books_settings',
  area: 'books',
  policy: 'merge',
  audience: 'office',
  singleton: BOOKS_SETTINGS_ID,
  schema: z.object({
    /** Off where the accountant books the bank statement themselves. */
    export_payments: z.boolean().default(true),
    /** Added to the digits of a customer's number, it gives their account. */
    customer_offset: z.int().min(0).max(1e8).default(10_000),
    accounts: z
      .object({
        customer: account.default('20000'),
        shop: account.default('20000'),
        bank: account.default('2800'),
        cash: account.default('2700'),
        stripe: account.default('2790'),
        clearing: account.default('2890'),
        vouchers: account.default('3290'),
        charges: account.default('4880'),
        fees: account.default('7790'),
        bad_debts: account.default('7810'),
      })
      .prefault({}),
    taxes: lines(taxAccounts, 50).default(TAX_ACCOUNTS),
    datev: z
      .object({
        adviser: digits(0, 7).default(''),
        client: digits(0, 5).default(''),
        /** The month in which the financial year begins. */
        first_month: z.int().min(1).max(12).default(1),
      })
      .prefault({}),
  }),
  name: booksLabels.settings,
  fields: accountFields,
  values: taxLabels,
  title: () => booksLabels.settings.de,
});
export type BooksSettings = z.output<typeof booksSettings.schema>;

export const booksSettingsOf = (model: SummaryReader): BooksSettings =>
  model.get(booksSettings, BOOKS_SETTINGS_ID)?.data ?? booksSettings.schema.parse({});

export const closePeriod = defineCommand({
  name: 'books.close_period',
  label: booksLabels.closePeriod,
  subject: booksSettings,
  /** `despite` names the series whose devices have not synced, and which the user has seen. */
  input: z.object({ until: day, despite: z.array(shortText).max(100).default([]) }),
  title: ({ until }) => formatDay(until),
});

export const reopenPeriod = defineCommand({
  name: 'books.reopen_period',
  label: booksLabels.reopenPeriod,
  subject: closedPeriod,
  input: z.object({}),
  allowed: isAdmin,
});

/** A device with its own series that may still hold invoices of a period. */
export interface UnsyncedDevice {
  series: string;
  name: string;
  last_sync: string | null;
}
