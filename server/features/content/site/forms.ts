import { AppError, type Problem } from '@presshaus/shared/kernel/errors';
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

/**
 * The form again, with why it was refused and without its passwords. Any other error is thrown on.
 * `unseen` names a field that the form does not show, whose problem stands above it instead.
 */
export function refusedForm(values: FormValues, error: unknown, unseen?: string): { form: FormState; status: number } {
  if (!(error instanceof AppError) || error.status >= 500) throw error;
  const kept = Object.fromEntries(Object.entries(values).filter(([name]) => !/password|^code$/i.test(name)));
  const shown = error.problems.filter(({ field }) => field !== unseen);
  const failure = shown.length === 0 && { failure: error.plainText };
  return { form: { ...formWith(kept, shown), ...failure }, status: error.status };
}
