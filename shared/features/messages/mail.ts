import { z } from 'zod';
import { isAdmin } from '../../kernel/actor';
import { defineCommand } from '../../kernel/command';
import { defineEntity } from '../../kernel/entity';
import { email, longText, recordId, requiredText, shortText, storedText } from '../../kernel/fields';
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
    state: z.enum(['waiting', 'sending', 'sent', 'failed', 'uncertain', 'dropped']).default('waiting'),
    /** Its text has a link that lets someone in. That is kept apart, since the office reads the outbox. */
    has_link: z.boolean().default(false),
    /** In place of the system's. */
    mailbox: shortText.optional(),
    /** How often staff have sent it again. */
    round: z.int().default(0),
    attempts: z.int().default(0),
    reason: storedText.nullable().default(null),
  }),
  name: mailLabels.mail,
  fields: mailFields,
  title: ({ subject }) => subject,
  searchText: ({ subject, to }) => [subject, to],
  summary: ({ state }) => ({ state }),
  indexes: ({ about, state, to }) => ({ about, state, to }),
  isCurrent: ({ state }) => state !== 'sent' && state !== 'dropped',
});

export type Mail = z.output<typeof mail.schema>;

export const sendTestMail = defineCommand({
  name: 'mail.send_test',
  label: mailLabels.sendTest,
  subject: config,
  input: z.object({ to: email, mailbox: shortText.optional() }),
  title: ({ to }) => to,
  allowed: isAdmin,
});

export const retryMail = defineCommand({
  name: 'mail.retry',
  label: mailLabels.retry,
  subject: mail,
  input: z.object({}),
});
export const dropMail = defineCommand({
  name: 'mail.drop',
  label: mailLabels.giveUp,
  subject: mail,
  input: z.object({}),
});
