import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { languages } from '@presshaus/shared/kernel/labels';
import { z } from 'zod';
import { SERVER_ORIGIN } from './addresses';

const bounds = z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() });

/** A damaged value falls back alone, so that a bad window size does not cost the server's address. */
const schema = z.object({
  serverUrl: z.string().regex(SERVER_ORIGIN).nullable().catch(null),
  language: z.enum(languages).catch('de'),
  bounds: bounds.nullable().catch(null),
  maximized: z.boolean().catch(false),
});

type Values = z.output<typeof schema>;

/** What the main process remembers from one start to the next. */
export class Preferences {
  values: Values;

  constructor(private readonly file: string) {
    try {
      this.values = schema.parse(JSON.parse(readFileSync(file, 'utf8')));
    } catch {
      this.values = schema.parse({});
    }
  }

  /** It writes at once, because the app may be quitting. On a full disk the values hold until then. */
  change(changes: Partial<Values>): void {
    this.values = { ...this.values, ...changes };
    try {
      writeFileSync(`${this.file}.partial`, JSON.stringify(this.values, null, 2), { flush: true });
      renameSync(`${this.file}.partial`, this.file);
    } catch (error) {
      console.error(error);
    }
  }
}
