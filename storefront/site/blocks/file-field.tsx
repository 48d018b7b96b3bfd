import { MEGABYTE } from '@presshaus/shared/features/files/file-size';
import {
  formFileEndings,
  formFileLabels as labels,
  MAX_FORM_FILES,
  MAX_FORM_MEGABYTES,
} from '@presshaus/shared/features/messages/form-files';
import type { ReactElement } from 'react';
import { controlProps, Field, type FieldProps } from '../../ui/fields';
import { useSite } from '../../ui/site-context';

const ACCEPTED = Object.values(formFileEndings).flat().join();

export function FileField({ form, ...field }: FieldProps): ReactElement {
  const { say } = useSite();
  // A form that comes back cannot bring its files, and they must not be left out unnoticed.
  const names = form.values[field.name];
  const problems = { ...(names && { [field.name]: labels.chooseAgain(names) }), ...form.problems };
  const props = { ...field, form: { ...form, values: {}, problems } };

  function checkSize(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    const size = files.reduce((sum, file) => sum + file.size, 0);
    input.setCustomValidity(
      files.length > MAX_FORM_FILES || size > MAX_FORM_MEGABYTES * MEGABYTE ? say(labels.tooMuch) : '',
    );
    if (files.length > 0) input.reportValidity();
  }

  return (
    <Field {...props}>
      <input
        {...controlProps(props)}
        type="file"
        multiple
        accept={ACCEPTED}
        onChange={({ target }) => checkSize(target)}
      />
      <p className="minor">{say(labels.hint)}</p>
    </Field>
  );
}
