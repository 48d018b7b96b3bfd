import { z } from 'zod';
import type { Problem } from '../../kernel/errors';
import { email, longText, shortText } from '../../kernel/fields';
import { check, saying } from '../../kernel/validation';
import { formLabels } from './form-labels';
import type { Question } from './form-settings';
import type { VisitorMessage } from './visitor-message';

export type FilledForm = Pick<VisitorMessage, 'name' | 'email' | 'message' | 'answers'>;

const oneLine = shortText.overwrite((value) => value.replace(/\s+/g, ' '));
const manyLines = longText.trim().overwrite((value) => value.replace(/\r\n?/g, '\n'));
const filled = (field: z.ZodString, problem = formLabels.fillIn): z.ZodString =>
  field.refine((value) => value !== '', saying(problem));

const basics = z.object({
  name: filled(oneLine, formLabels.enterName).refine((name) => name.length > 1, saying(formLabels.nameTooShort)),
  email: filled(z.string().trim()).pipe(email),
  message: filled(manyLines).refine((value) => value.length >= 10, saying(formLabels.messageTooShort)),
});

function answerTo({ kind, choices }: Question): z.ZodString {
  if (kind === 'text' || kind === 'file') return manyLines;
  if (kind === 'checkbox')
    return oneLine.overwrite((value) => (/^(|false|off|0)$/.test(value) ? '' : formLabels.ticked.de));
  if (kind === 'phone')
    return oneLine.refine((value) => /^$|^\+?[\d\s/().–-]{5,30}$/.test(value), saying(formLabels.badPhone));
  if (kind === 'choice')
    return shortText.refine((value) => ['', ...choices].includes(value), saying(formLabels.badChoice));
  return oneLine;
}

/** The name of a further field in a posted form. */
export const fieldNameOf = ({ uuid }: Question): string => `field-${uuid}`;

/** Names every mistake at once. */
export function readForm(
  questions: readonly Question[],
  values: Readonly<Record<string, string>>,
): { form?: FilledForm; problems: Problem[] } {
  const main = check(basics, { name: '', email: '', message: '', ...values });
  const problems = main.ok ? [] : main.problems;
  const answers = questions.flatMap((question) => {
    const field = fieldNameOf(question);
    const answer = check(question.required ? filled(answerTo(question)) : answerTo(question), values[field] ?? '');
    if (!answer.ok) problems.push(...answer.problems.map((problem) => ({ ...problem, field })));
    return answer.ok && answer.value !== '' ? { label: question.label.de, value: answer.value } : [];
  });
  return main.ok && problems.length === 0 ? { form: { ...main.value, answers }, problems } : { problems };
}
