import { isObject } from '@presshaus/shared/kernel/json';
import { validate } from '@presshaus/shared/kernel/validation';
import type { Request } from 'express';
import { z } from 'zod';
import type { Platform } from '../../../platform/platform';

export const underApi = (path: string): string => path.slice('/api'.length);

/** From the query and the body together, so that a call that only reads works as GET and as POST. */
export function inputOf<Value>(schema: z.ZodType<Value>, request: Request): Value {
  const body: unknown = request.body ?? {};
  return validate(schema, isObject(body) ? { ...request.query, ...body } : body);
}

/** A call that only reads. */
export function serveReading(
  { routes }: Platform,
  path: string,
  answer: (request: Request) => object | Promise<object>,
): void {
  for (const method of ['get', 'post'] as const)
    routes.adapters[method](path, async (request, response) => void response.json(await answer(request)));
}
