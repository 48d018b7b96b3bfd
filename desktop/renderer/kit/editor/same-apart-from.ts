import { sameJson } from '@presshaus/shared/kernel/json';
import type { Editor } from './use-editor';

/**
 * A comparison for `memo`, so that a section of a form rests while a field outside it is typed in. The section keeps
 * an older editor meanwhile: it may use the other fields, their problems, `readOnly` and whether there is a `row`.
 */
export function sameApartFrom<Data extends object>(
  key: keyof Data & string,
): (before: { editor: Editor<Data> }, now: { editor: Editor<Data> }) => boolean {
  const shown = ({ value, problems, readOnly, row }: Editor<Data>): unknown[] => [
    { ...value, [key]: null },
    problems.filter(({ field }) => field.split('.')[0] !== key),
    readOnly,
    row === undefined,
  ];
  return (before, now) => sameJson(shown(before.editor), shown(now.editor));
}
