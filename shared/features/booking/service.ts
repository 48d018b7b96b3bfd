import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { hexColor, lines, lineUuid, percent, price, shortText } from '../../kernel/fields';
import { translatedText, translatedTitle } from '../content/translated';
import { timeOfDay } from '../production/resource';
import { weekdays } from './booking-settings';
import { bookingLabels, serviceFields } from './labels';

export const MAX_SEATS = 1000;

/** A tasting, a cellar tour, or whatever else guests book. */
export const bookingService = defineEntity({
  type: 'booking_service',
  area: 'booking',
  policy: 'merge',
  audience: 'office',
  needsProfile: true,
  schema: z.object({
    title: translatedTitle,
    description: translatedText,
    minutes: z.int().min(15).max(1440).default(90),
    seats: z.int().min(1).max(MAX_SEATS).default(10),
    /** Gross, for one guest. */
    price: price.default(0),
    vat_rate: percent.default(20),
    /** How long before its start a guest must book. */
    lead_hours: z.int().min(0).max(2160).default(24),
    /** Each of these two serves one slot at a time, whatever the service. */
    host: shortText.default(''),
    room: shortText.default(''),
    weekdays: weekdays.default([1, 2, 3, 4, 5, 6, 7]),
    /** Without any, one slot follows the other from the time of opening. */
    times: lines(z.object({ uuid: lineUuid, time: timeOfDay }), 48).default([]),
    color: hexColor.default('#7a2540'),
    online: z.boolean().default(false),
  }),
  name: bookingLabels.service,
  fields: serviceFields,
  moneyFields: ['price'],
  title: ({ title }) => title.de,
  searchText: ({ title, host, room }) => [title.de, title.en, host, room],
});

export type BookingService = z.output<typeof bookingService.schema>;
