import { z } from 'zod';
import type { Day } from '../../kernel/dates';
import { dayOf } from '../../kernel/dates';
import { defineEntity, type Row } from '../../kernel/entity';
import { day, longText, price, shortText } from '../../kernel/fields';
import { hashText } from '../../kernel/hash';
import { newSecret } from '../../kernel/ids';
import { codeLabels, voucherFields } from './code-labels';
import { codeKey, codeOf } from './codes';

/** Without 0, 1, I and O, which are misread. */
const LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';
/** The statutory period in Austria, where a voucher names none. */
const VALID_YEARS = 30;

/** Sixty random bits, as `ABCD-EFGH-JKLM`. */
export function newVoucherCode(): string {
  const letters = hashText(newSecret())
    .slice(0, 24)
    .replace(/../g, (byte) => LETTERS.charAt(parseInt(byte, 16) % LETTERS.length));
  return letters.replace(/.{4}(?=.)/g, '$&-');
}

/** Its balance is no field: that is its value less what the orders that stand have taken. */
export const voucher = defineEntity({
  type: 'shop_voucher',
  area: 'sales',
  policy: 'merge',
  audience: 'office',
  needsProfile: true,
  schema: z.object({
    code: codeOf(8).default(newVoucherCode),
    value: price.min(1),
    recipient: shortText.default(''),
    note: longText.default(''),
    valid_until: day.nullable().default(null),
    blocked: z.boolean().default(false),
  }),
  name: codeLabels.voucher,
  fields: voucherFields,
  moneyFields: ['value'],
  title: ({ code }) => code,
  searchText: ({ code, recipient, note }) => [code, codeKey(code), recipient, note],
  indexes: ({ code }) => ({ code: codeKey(code) }),
});

export type Voucher = z.output<typeof voucher.schema>;

export function lastDayOf({ data, created }: Row<Voucher>): Day {
  const made = dayOf(created.at);
  return data.valid_until ?? `${Number(made.slice(0, 4)) + VALID_YEARS}${made.slice(4).replace('-02-29', '-02-28')}`;
}
