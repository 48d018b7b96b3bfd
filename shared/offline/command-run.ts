import { z } from 'zod';
import { defineEntity } from '../kernel/entity';
import { recordId, storedText } from '../kernel/fields';
import { offlineLabels } from './labels';

/** A command that reached the server. It is written before the command runs, and gets its outcome once. */
export const commandRun = defineEntity({
  type: 'command',
  area: 'offline',
  policy: 'server',
  audience: 'cellar',
  schema: z.object({
    name: z.string(),
    input: z.record(z.string(), z.unknown()),
    subject: z.object({ type: z.string(), id: recordId, title: z.string() }),
    /** The hash of the subject as the user saw it. */
    seen: z.string(),
    outcome: z.enum(['running', 'done', 'rejected', 'failed', 'uncertain']),
    reason: storedText.nullable().default(null),
  }),
  name: offlineLabels.command,
  title: ({ subject }) => subject.title,
  summary: ({ outcome }) => ({ outcome }),
  searchText: () => [],
  subjectType: ({ subject }) => subject.type,
  indexes: ({ subject }) => ({ subject: subject.id }),
});

export type CommandRun = z.output<typeof commandRun.schema>;
