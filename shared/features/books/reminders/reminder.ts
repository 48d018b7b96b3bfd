import { z } from 'zod';
import { address, addressName } from '../../../kernel/address';
import { defineCommand } from '../../../kernel/command';
import { defineEntity } from '../../../kernel/entity';
import { day, email, language, recordId } from '../../../kernel/fields';
import { sum, type Cents } from '../../../kernel/money';
import { mayWrite } from '../../../kernel/permissions';
import type { SummaryReader } from '../../../kernel/record-reader';
import { letterhead } from '../../accounting/accounting-settings';
import { business } from '../../settings/config';
import { mayReadBooks } from '../may-read-books';
import { payment } from '../payment';
import { reminderLabels } from './labels';
import { reminderSettings } from './reminder-settings';

export const MAX_ITEMS = 200;

const interestPeriod = z.object({ from: day, to: day, open: z.int(), rate: z.number(), amount: z.int() });
export type InterestPeriod = z.output<typeof interestPeriod>;

/** Fees, lump sum and interest are all that has been asked for the item so far, so the last reminder tells the whole. */
const remindedItem = z.object({
  item: recordId,
  number: z.string(),
  date: day,
  due: day,
  total: z.int(),
  open: z.int(),
  level: z.int().min(1),
  fees: z.int(),
  lump_sum: z.int(),
  interest: z.array(interestPeriod),
  /** Of those three. */
  paid: z.int(),
});
export type RemindedItem = z.output<typeof remindedItem>;

/** A letter that was sent, with all that its PDF shows. It books nothing. */
export const reminder = defineEntity({
  type: 'reminder',
  area: 'books',
  policy: 'server',
  audience: 'office',
  schema: z.object({
    customer: recordId.nullable(),
    address,
    /** Null for a letter that is printed. */
    email: email.nullable(),
    language,
    date: day,
    deadline: day,
    level: z.int().min(1),
    title: z.string(),
    text: z.string(),
    items: z.array(remindedItem).min(1).max(MAX_ITEMS),
    seller: business,
    letterhead,
    demo: z.boolean(),
  }),
  name: reminderLabels.reminder,
  title: (data) => `${data.title} · ${addressName(data.address)}`,
  searchText: (data) => [data.title, addressName(data.address), ...data.items.map(({ number }) => number)],
  indexes: ({ customer, items }) => ({ customer, item: items.map(({ item }) => item) }),
});
export type Reminder = z.output<typeof reminder.schema>;

export const interestOf = ({ interest }: RemindedItem): Cents => sum(interest.map(({ amount }) => amount));

export const chargesOf = (item: RemindedItem): Cents => item.fees + item.lump_sum + interestOf(item);

export const totalOf = ({ items }: Reminder): Cents =>
  sum(items.map((item) => item.open + chargesOf(item) - item.paid));

export interface LastReminder {
  letter: Reminder;
  asked: RemindedItem;
}

export function lastReminderOf(model: SummaryReader, item: string): LastReminder | undefined {
  return model
    .find(reminder, 'item', item)
    .flatMap(({ data }) => data.items.filter((each) => each.item === item).map((asked) => ({ letter: data, asked })))
    .sort((a, b) => b.asked.level - a.asked.level)[0];
}

/** The server writes the letter itself, and sends it only if it is the one that the user reviewed. */
export const sendReminder = defineCommand({
  name: 'reminder.send',
  label: reminderLabels.send,
  subject: reminderSettings,
  input: z.object({
    date: day,
    items: z
      .array(z.object({ item: recordId, open: z.int() }))
      .min(1)
      .max(MAX_ITEMS),
    by_post: z.boolean(),
    hash: z.string().length(64),
  }),
  title: () => '',
  allowed: (actor) => mayWrite(actor, 'create', payment) && mayReadBooks(actor),
});
export type Sending = z.output<typeof sendReminder.input>;
