import { z } from 'zod';
import type { Entity, Row } from '../../kernel/entity';
import type { SummaryReader } from '../../kernel/record-reader';
import { saying } from '../../kernel/validation';
import { codeLabels } from './code-labels';

/** Case, spaces and dashes do not count when a code is typed. */
export const codeKey = (code: string): string =>
  code
    .normalize()
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase();

export const codeOf = (shortest: number): z.ZodString =>
  z
    .string()
    .trim()
    .toUpperCase()
    .max(40)
    .refine((code) => codeKey(code).length >= shortest, saying(codeLabels.tooShort(shortest)));

/** If two offline devices gave out the same code, it belongs to the record that reached the server first. */
export function findByCode<Data>(
  model: SummaryReader,
  entity: Entity<Data, Data, 'code'>,
  code: string,
): Row<Data> | undefined {
  return model.find(entity, 'code', codeKey(code)).sort((a, b) => a.created.at.localeCompare(b.created.at))[0];
}
