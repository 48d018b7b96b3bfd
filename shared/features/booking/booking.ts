import { z } from 'zod';
import { addMinutes, type Instant } from '../../kernel/dates';
import { defineEntity, type Row } from '../../kernel/entity';
import { email, instant, language, longText, percent, price, recordId, shortText } from '../../kernel/fields';
import { problemLabels } from '../../kernel/kernel-labels';
import type { Language } from '../../kernel/labels';
import { daysOf, minutesOf, periodOf } from '../../kernel/spans';
import { saying } from '../../kernel/validation';
import { inLanguage } from '../content/translated';
import { bookingFields, bookingLabels } from './labels';
import { MAX_SEATS, type BookingService } from './service';

const MAX_MINUTES = 7 * 24 * 60;

export const guestName = (data: { first_name: string; last_name: string }): string =>
  `${data.first_name} ${data.last_name}`.trim();

/** One party at one time. Nothing here refuses too many guests: what staff promised offline must be kept. */
export const booking = defineEntity({
  type: 'booking',
  area: 'booking',
  policy: 'merge',
  audience: 'office',
  isDraft: true,
  schema: z
    .object({
      service: recordId,
      /** These three are the service's at the time of booking. */
      title: shortText.default(''),
      price: price.default(0),
      vat_rate: percent.default(20),
      start: instant,
      end: instant,
      guests: z.int().min(1).max(MAX_SEATS),
      first_name: shortText.default(''),
      last_name: shortText.default(''),
      email: z.literal('').or(email).default(''),
      phone: shortText.default(''),
      language: language.default('de'),
      message: longText.default(''),
      note: longText.default(''),
      informs: z.boolean().default(true),
      cancelled: z.boolean().default(false),
      /** The shop account that booked. */
      owner: recordId.nullable().default(null),
      customer: recordId.nullable().default(null),
      /** The id of the invoice's draft, which the issued invoice goes on naming. */
      invoice: recordId.nullable().default(null),
    })
    .refine((data) => guestName(data) !== '', saying(bookingLabels.nameNeeded, 'last_name'))
    .refine(({ start, end }) => start < end, saying(problemLabels.endNotAfterStart, 'end'))
    .refine((data) => !(minutesOf(data) > MAX_MINUTES), saying(bookingLabels.tooLong, 'end')),
  name: bookingLabels.booking,
  fields: bookingFields,
  moneyFields: ['price'],
  together: [['service', 'title', 'start', 'end']],
  title: (data) => guestName(data),
  searchText: (data) => [guestName(data), data.email, data.phone, data.title],
  indexes: (data) => ({ day: data.cancelled ? [] : daysOf(periodOf(data)), email: data.email || null }),
});

export type Booking = z.output<typeof booking.schema>;

/** What a booking takes from its service. */
export function termsOf(
  { id, data }: Pick<Row<BookingService>, 'id' | 'data'>,
  start: Instant,
  spoken: Language,
): Pick<Booking, 'service' | 'title' | 'price' | 'vat_rate' | 'start' | 'end'> {
  const title = inLanguage(data.title, spoken);
  return {
    service: id,
    title,
    price: data.price,
    vat_rate: data.vat_rate,
    start,
    end: addMinutes(start, data.minutes),
  };
}
