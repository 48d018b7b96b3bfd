import { z } from 'zod';
import type { Actor } from '../../kernel/actor';
import { defineCommand, type Command } from '../../kernel/command';
import { defineEntity } from '../../kernel/entity';
import { email, instant, language, recordId, requiredText, storedText } from '../../kernel/fields';
import type { Text } from '../../kernel/labels';
import { mayWrite } from '../../kernel/permissions';
import type { Transitions } from '../../kernel/transitions';
import { audience } from './audience';
import { newsletterLabels } from './labels';
import { newsletterSettings } from './settings';
import { newsletterTemplate } from './template';

const sendingStates = ['scheduled', 'sending', 'paused', 'done', 'cancelled'] as const;
export type SendingState = (typeof sendingStates)[number];

export const sendingTransitions: Transitions<SendingState> = {
  scheduled: ['sending', 'paused', 'cancelled'],
  sending: ['paused', 'done', 'cancelled'],
  paused: ['sending', 'cancelled'],
  done: [],
  cancelled: [],
};

/** `failed` was put off until the tries ran out. `uncertain` may have arrived, and so is never sent again. */
export const endStates = ['sent', 'refused', 'failed', 'uncertain', 'skipped'] as const;

const count = z.int().default(0);
const counts = z.record(z.string(), z.int()).default({});

export const sendingFigures = z.object({
  ...{ total: count, sent: count, refused: count, failed: count, uncertain: count, skipped: count },
  unsubscribed: count,
  /** Those sent to people who allow counting. Opens and clicks are out of these, once per person. */
  tracked: count,
  opened: count,
  clicked: count,
  opens_by_day: counts,
  /** By the link's place in `links`. */
  clicks_by_link: counts,
});
export type SendingFigures = z.output<typeof sendingFigures>;

export const handledOf = (figures: SendingFigures): number => endStates.reduce((all, state) => all + figures[state], 0);

export const sending = defineEntity({
  type: 'newsletter_sending',
  area: 'newsletter',
  policy: 'server',
  audience: 'office',
  schema: z.object({
    template: recordId,
    subject: requiredText,
    audience,
    start_at: instant,
    state: z.enum(sendingStates).default('scheduled'),
    /** Why it stands still. */
    reason: storedText.nullable().default(null),
    /** When content and recipients were frozen. */
    started_at: instant.nullable().default(null),
    ended_at: instant.nullable().default(null),
    /** The only addresses that its click links lead to. */
    links: z.array(z.string()).default([]),
    figures: sendingFigures.prefault({}),
  }),
  name: newsletterLabels.sending,
  title: ({ subject }) => subject,
  indexes: ({ state }) => ({ state }),
});
export type Sending = z.output<typeof sending.schema>;

/** Writing a draft is for any member; mailing it is not. */
const allowed = (actor: Actor): boolean => mayWrite(actor, 'update', newsletterTemplate);

export const sendNewsletter = defineCommand({
  name: 'newsletter_template.send',
  label: newsletterLabels.send,
  subject: newsletterTemplate,
  input: z.object({ audience, start_at: instant.nullable().default(null) }),
  allowed,
});

export const sendTestNewsletter = defineCommand({
  name: 'newsletter_template.send_test',
  label: newsletterLabels.sendTest,
  subject: newsletterTemplate,
  input: z.object({ to: email, language: language.default('de') }),
  allowed,
});

/** A command is refused if its subject has changed, and a running sending always has. So its subject is the settings. */
function steering(name: string, label: Text): Command<{ sending: string }, z.output<typeof newsletterSettings.schema>> {
  const input = z.object({ sending: recordId });
  return defineCommand({
    name: `newsletter_sending.${name}`,
    label,
    subject: newsletterSettings,
    input,
    title: () => '',
    allowed,
  });
}

export const pauseSending = steering('pause', newsletterLabels.pause);
export const resumeSending = steering('resume', newsletterLabels.resume);
export const cancelSending = steering('cancel', newsletterLabels.cancel);
