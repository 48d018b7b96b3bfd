import { currentLanguage } from '../../data/language';
import type { Editor } from '../../kit/editor/use-editor';
import { unreadableFields } from '../../kit/fields/typed-input';
import { saveStateLabels } from '../../kit/labels';
import { notifyProblem } from '../../kit/notify';

/** Saves, and says so if a field holds anything back: what goes public must be what is on the screen. */
export async function savedWhole<Data extends object>(editor: Editor<Data>): Promise<boolean> {
  if (!editor.row) editor.change((data) => ({ ...data }));
  const isWhole = (await editor.flush()) && unreadableFields.get() === 0;
  if (!isWhole) notifyProblem(saveStateLabels.invalid[currentLanguage()]);
  return isWhole;
}
