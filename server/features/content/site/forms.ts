import type { Problem } from '@presshaus/shared/kernel/errors';
import { isObject } from '@presshaus/shared/kernel/json';
import type { FormState } from '@presshaus/storefront/render';
import type { Request } from 'express';

export type FormValues = FormState['values'];

export const BLANK_FORM: FormState = { values: {}, problems: {} };

/** The fields of a posted form. One that was sent twice counts as not sent. */
export function postedValues(request: Request): FormValues {
  const body: unknown = request.body;
  const entries = Object.entries(isObject(body) ? body : {});
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

/** Each field shows its first problem. */
export function formWith(values: FormValues, problems: readonly Problem[]): FormState {
  return { values, problems: Object.fromEntries(problems.toReversed().map(({ field, text }) => [field, text])) };
}
