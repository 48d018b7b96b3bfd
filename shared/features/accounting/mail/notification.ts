import { z } from 'zod';
import { defineEntity } from '../../../kernel/entity';
import { recordId, storedText } from '../../../kernel/fields';
import { documentStatuses } from '../document-status';
import { templateLabels } from './labels';

/** Tells the office that a document's status has changed, or that it is due. It never goes to the customer. */
export const documentNotification = defineEntity({
  type: 'document_notification',
  area: 'accounting',
  policy: 'server',
  audience: 'office',
  schema: z.object({
    document: recordId,
    kind: z.enum(['status', 'payment_due', 'delivery_due']),
    status: z.enum(documentStatuses),
    text: storedText,
  }),
  name: templateLabels.notification,
  title: ({ text }) => text.de,
  indexes: ({ document }) => ({ document }),
});

export type DocumentNotification = z.output<typeof documentNotification.schema>;
