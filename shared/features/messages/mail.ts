import { z } from 'zod';
import { isAdmin } from '../../kernel/actor';
import { defineCommand } from '../../kernel/command';
import { defineEntity } from '../../kernel/entity';
import { email, longText, recordId, requiredText, storedText } from '../../kernel/fields';
import { saying } from '../../kernel/validation';
import { config } from '../settings/config';
import { mailFields, mailLabels } from './labels';

/** Plain text to one recipient. */
export const message = z.object({
  to: email,
  subject: requiredText.refine((value) => !/[\r\n]/.test(value), saying(mailLabels.oneLine)),
  text: longText.min(1),
});
export type Message = z.output<typeof message>;

/** The outbox and the send log in one. `sent` means that the mail server took it, not that it was delivered. */
export const mail = defineEntity({
  type: 'mail',
  area: 'messages',
  policy: 'server',
  audience: 'office',
  schema: message.extend({
    /** The record on whose page it is listed. */
    about: recordId,
    reply_to: email.optional(),
    attachments: z.array(z.object({ name: z.string(), hash: z.string() })).default([]),
    state: z.enum(['waiting', 'sending', 'sent', 'failed', 'uncertain']).default('waiting'),
    attempts: z.int().default(0),
    reason: storedText.nullable().default(null),
  }),
  name: mailLabels.mail,
  fields: mailFields,
  title: ({ subject }) => subject,
  summary: ({ state }) => ({ state }),
  indexes: ({ about, state }) => ({ about, state }),
  isCurrent: ({ state }) => state !== 'sent',
});

export type Mail = z.output<typeof mail.schema>;

export const sendTestMail = defineCommand({
  name: 'mail.send_test',
  label: mailLabels.sendTest,
  subject: config,
  input: z.object({ to: email }),
  allowed: isAdmin,
});
