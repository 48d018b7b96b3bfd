import type { z } from 'zod';
import type { Actor } from './actor';
import type { AnyEntity, Row } from './entity';
import type { Text } from './labels';

/** Something that only the server can do. A device queues it like an edit, and the server runs it once. */
export interface Command<Input = object, Subject = object> {
  name: string;
  /** What the button says. */
  label: Text;
  /** The kind of record that it acts on. It runs only if that record is still as the user saw it. */
  subject: AnyEntity & { schema: z.ZodType<Subject> };
  input: z.ZodType<Input>;
  /** Names a run in notices and lists. By default its subject does, which misleads where settings stand in as one. */
  title?(input: Input): string;
  /** By default, whoever may change the subject. Reading the subject is always required. */
  allowed?(actor: Actor, subject: Row<Subject>): boolean;
}

export function defineCommand<Input extends object, Subject extends object>(
  command: Command<Input, Subject>,
): Command<Input, Subject> {
  return command;
}
