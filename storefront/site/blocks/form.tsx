import { sitePaths } from '@presshaus/shared/features/content/site-paths';
import type { FormView } from '@presshaus/shared/features/content/views';
import { messageFields } from '@presshaus/shared/features/messages/form-labels';
import type { ReactElement } from 'react';
import type { FormState, Posted } from '../../page';
import { Choice, FormAlert, Problem, SelectField, TextArea, TextField } from '../../ui/fields';
import { useSite } from '../../ui/site-context';
import { blockLabels } from '../labels';
import { FileField } from './file-field';

function Question({ form, kind, choices, ...field }: FormView['fields'][number] & { form: FormState }): ReactElement {
  if (kind === 'text') return <TextArea form={form} {...field} />;
  if (kind === 'file') return <FileField form={form} {...field} />;
  if (kind === 'choice') {
    return <SelectField form={form} {...field} choices={['', ...choices].map((name) => ({ code: name, name }))} />;
  }
  if (kind === 'checkbox') {
    return (
      <div>
        <Choice form={form} name={field.name} type="checkbox">
          {field.label + (field.required ? ' *' : '')}
        </Choice>
        <Problem form={form} name={field.name} />
      </div>
    );
  }
  return <TextField form={form} {...field} {...(kind === 'phone' && { type: 'tel', autoComplete: 'tel' })} />;
}

/** It posts to its own page, which comes back with thanks or with what is wrong. */
export function FormBlock(block: FormView & { id: string; outcome: Posted['outcome'] | undefined }): ReactElement {
  const { say, to } = useSite();
  const { id, fields, thanks, captcha, outcome } = block;
  if (outcome === 'sent') {
    return (
      <p className="note typed" role="status">
        {thanks}
      </p>
    );
  }
  const form: FormState = { values: {}, problems: {}, ...outcome, id };
  return (
    <form
      className="stacked"
      method="post"
      encType={fields.some(({ kind }) => kind === 'file') ? 'multipart/form-data' : undefined}
      action={`?#${encodeURIComponent(id)}`}
    >
      <FormAlert form={form} />
      <input type="hidden" name="block" value={id} />
      <input type="hidden" name="form" value={block.form} />
      <input type="hidden" name="token" value={captcha.token} />
      <TextField form={form} name="name" label={messageFields.name} autoComplete="name" required />
      <TextField form={form} name="email" label={messageFields.email} type="email" autoComplete="email" required />
      {fields.map((field) => (
        <Question key={field.name} form={form} {...field} />
      ))}
      <TextArea form={form} name="message" label={messageFields.message} rows={7} required />
      <TextField form={form} name="captcha" label={blockLabels.captcha(captcha.question)} autoComplete="off" required />
      <p className="minor">
        {say(blockLabels.required)} <a href={to(sitePaths.privacy)}>{say(blockLabels.privacy)}</a>
      </p>
      <button className="button">{say(blockLabels.send)}</button>
    </form>
  );
}
