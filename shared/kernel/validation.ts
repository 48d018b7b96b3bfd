import type { z } from 'zod';
import { invalidFields, type Problem } from './errors';
import { problemLabels } from './kernel-labels';
import type { Text } from './labels';

/** Gives a refinement its words: `.refine(check, saying(labels.endBeforeStart, 'end'))`. */
export function saying(text: Text, ...path: string[]): { params: { text: Text }; path: string[] } {
  return { params: { text }, path };
}

export type Checked<Value> = { ok: true; value: Value } | { ok: false; problems: Problem[] };

export function check<Value>(schema: z.ZodType<Value>, input: unknown): Checked<Value> {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return { ok: true, value: result.data };
  const problems = result.error.issues.map((issue) => ({ field: issue.path.join('.'), text: describe(issue) }));
  return { ok: false, problems };
}

/** Answers the clean value, or throws a 400 that names the field. */
export function validate<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = check(schema, input);
  if (!result.ok) throw invalidFields(result.problems);
  return result.value;
}

function describe(issue: z.core.$ZodIssue): Text {
  switch (issue.code) {
    case 'custom':
      return (issue.params?.text as Text | undefined) ?? problemLabels.invalid;
    case 'invalid_type':
      if (issue.input === undefined || issue.input === null) return problemLabels.required;
      return issue.expected === 'int' ? problemLabels.wholeNumber : problemLabels.wrongType(issue.expected);
    case 'too_small':
      return describeMinimum(issue);
    case 'too_big':
      if (issue.origin === 'string') return problemLabels.tooLong(Number(issue.maximum));
      if (issue.origin === 'array') return problemLabels.tooManyEntries(Number(issue.maximum));
      return problemLabels.atMost(Number(issue.maximum));
    case 'invalid_value':
      return issue.input === undefined ? problemLabels.required : problemLabels.oneOf(issue.values.join(', '));
    case 'invalid_format':
      if (issue.format === 'email') return problemLabels.email;
      return issue.format === 'date' ? problemLabels.day : problemLabels.invalid;
    default:
      return problemLabels.invalid;
  }
}

function describeMinimum(issue: z.core.$ZodIssueTooSmall): Text {
  const limit = Number(issue.minimum);
  if (issue.origin === 'string') return limit === 1 ? problemLabels.required : problemLabels.tooShort(limit);
  if (issue.origin === 'array') return problemLabels.tooFew(limit);
  return issue.inclusive ? problemLabels.atLeast(limit) : problemLabels.above(limit);
}
