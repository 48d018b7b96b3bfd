import { z } from 'zod';
import { defineEntity } from '../../../kernel/entity';
import { lines, lineUuid, longText, requiredText } from '../../../kernel/fields';
import { defineLabels, text } from '../../../kernel/labels';
import type { SummaryReader } from '../../../kernel/record-reader';
import { saying } from '../../../kernel/validation';

export const ORDER_SETTINGS_ID = 'order_settings';
export const invoiceSteps = ['never', 'ordered', 'paid', 'shipped'] as const;
export type InvoiceStep = (typeof invoiceSteps)[number];

export const orderSettingsLabels = defineLabels({
  name: text('Bestellabwicklung', 'Order handling'),
  badLink: text(
    'Der Link muss mit https:// beginnen und {number} enthalten.',
    'The link must begin with https:// and contain {number}.',
  ),
  lapsesFirst: text('Die Erinnerung muss vor dem Verfall kommen.', 'The reminder must come before the order lapses.'),
  fields: {
    invoice_at: text('Rechnung automatisch ausstellen', 'Issue the invoice automatically'),
    mail_invoice: text('Rechnungen und Korrekturen per E-Mail senden', 'Send invoices and corrections by email'),
    remind_days: text('Erinnern nach Tagen', 'Remind after days'),
    lapse_days: text('Verfallen nach Tagen', 'Lapse after days'),
    carriers: text('Paketdienste', 'Carriers'),
    title: text('Name', 'Name'),
    url: text('Link zur Sendungsverfolgung', 'Tracking link'),
    withdrawal_notice: text('Widerrufsbelehrung', 'Withdrawal notice'),
    withdrawal_notice_en: text('Widerrufsbelehrung auf Englisch', 'Withdrawal notice in English'),
  },
  steps: {
    never: text('Nie', 'Never'),
    ordered: text('Bei der Bestellung', 'When ordered'),
    paid: text('Bei der Zahlung', 'When paid'),
    shipped: text('Beim Versand', 'When shipped'),
  },
});

const carrier = z.object({
  uuid: lineUuid,
  title: requiredText,
  url: z
    .string()
    .trim()
    .max(500)
    .refine((url) => /^(https:\/\/\S*\{number\}\S*)?$/.test(url), saying(orderSettingsLabels.badLink))
    .default(''),
});

const CARRIERS = [
  { uuid: 'post', title: 'Österreichische Post', url: 'https://www.post.at/s/sendungsdetails?snr={number}' },
  { uuid: 'dpd', title: 'DPD', url: 'https://tracking.dpd.de/status/de_AT/parcel/{number}' },
  { uuid: 'gls', title: 'GLS', url: 'https://gls-group.com/AT/de/paket-verfolgen?match={number}' },
];

/** Zero turns it off. */
const days = z.int().min(0).max(365);

export const orderSettings = defineEntity({
  type: 'order_settings',
  area: 'sales',
  policy: 'merge',
  audience: 'office',
  adminsWrite: true,
  singleton: ORDER_SETTINGS_ID,
  together: [['remind_days', 'lapse_days']],
  schema: z
    .object({
      invoice_at: z.enum(invoiceSteps).default('never'),
      mail_invoice: z.boolean().default(true),
      remind_days: days.default(7),
      lapse_days: days.default(14),
      carriers: lines(carrier, 20).default(CARRIERS),
      /** Empty means the standard text. */
      withdrawal_notice: longText.default(''),
      withdrawal_notice_en: longText.default(''),
    })
    .refine(
      ({ remind_days, lapse_days }) => lapse_days === 0 || remind_days < lapse_days,
      saying(orderSettingsLabels.lapsesFirst, 'remind_days'),
    ),
  name: orderSettingsLabels.name,
  fields: orderSettingsLabels.fields,
  values: orderSettingsLabels.steps,
  title: () => orderSettingsLabels.name.de,
});
export type OrderSettings = z.output<typeof orderSettings.schema>;

export const DEFAULT_ORDER_SETTINGS: OrderSettings = orderSettings.schema.parse({});

export const orderSettingsOf = (model: SummaryReader): OrderSettings =>
  model.get(orderSettings, ORDER_SETTINGS_ID)?.data ?? DEFAULT_ORDER_SETTINGS;
