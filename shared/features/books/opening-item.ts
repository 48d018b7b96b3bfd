import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { cents, day, longText, percent, recordId, requiredText } from '../../kernel/fields';
import { booksFields, booksLabels } from './labels';

/** An invoice of the old system that was still open. Its revenue and VAT were reported there, so only its payment counts here. */
export const openingItem = defineEntity({
  type: 'opening_item',
  area: 'books',
  policy: 'merge',
  audience: 'office',
  needsProfile: true,
  schema: z.object({
    number: requiredText,
    customer: recordId.nullable().default(null),
    name: requiredText,
    date: day,
    due: day,
    /** What was open when it was taken over, gross. Negative for a credit. */
    amount: cents,
    /** For the VAT correction of a cash discount or write-off. */
    vat_rate: percent.default(0),
    note: longText.default(''),
  }),
  name: booksLabels.openingItem,
  fields: booksFields,
  moneyFields: ['amount'],
  title: ({ number, name }) => [number, name].filter(Boolean).join(' · '),
  indexes: ({ number, customer }) => ({ number, customer }),
});
export type OpeningItem = z.output<typeof openingItem.schema>;
