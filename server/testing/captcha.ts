import { formLabels } from '../../shared/features/messages/form-labels';

/** Works the sum out, as a visitor would. */
export function answerTo(question: string): string {
  const lists = Object.values(formLabels.numbers).map((words) => words.split(' '));
  const [, a = '', b = ''] = /(\p{L}+) plus (\p{L}+)/u.exec(question) ?? [];
  const valueOf = (word: string): number => Math.max(...lists.map((list) => list.indexOf(word)));
  return String(valueOf(a) + valueOf(b));
}
