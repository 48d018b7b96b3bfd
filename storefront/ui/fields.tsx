import type { Country } from '@presshaus/shared/features/content/views';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { InputHTMLAttributes, ReactElement, ReactNode } from 'react';
import type { FormState } from '../page';
import { uiLabels } from './labels';
import { useSite } from './site-context';

export interface FieldProps {
  form: FormState;
  name: string;
  label: Text | string;
  required?: boolean;
}

const idOf = ({ id }: FormState, name: string): string => (id ? `${id}-${name}` : name);

/** Ties a control to its message. */
export function problemProps(form: FormState, name: string): InputHTMLAttributes<HTMLElement> {
  return name in form.problems ? { 'aria-invalid': true, 'aria-describedby': `${idOf(form, name)}-problem` } : {};
}

export function Problem({ form, name }: Pick<FieldProps, 'form' | 'name'>): ReactNode {
  const { say } = useSite();
  const problem = form.problems[name];
  return (
    problem && (
      <p className="problem" id={`${idOf(form, name)}-problem`}>
        {say(problem)}
      </p>
    )
  );
}

export function FormAlert({ form }: { form: FormState }): ReactNode {
  const { say } = useSite();
  const message = form.failure ?? (Object.keys(form.problems).length > 0 && uiLabels.checkFields);
  return (
    message && (
      <p className="alert" role="alert">
        {say(message)}
      </p>
    )
  );
}

export function Field({ form, name, label, required, children }: FieldProps & { children: ReactNode }): ReactElement {
  const { say } = useSite();
  return (
    <div className="field">
      <label htmlFor={idOf(form, name)} data-required={required || undefined}>
        {say(label)}
      </label>
      {children}
      <Problem form={form} name={name} />
    </div>
  );
}

export function controlProps({ form, name, required }: FieldProps): InputHTMLAttributes<HTMLElement> {
  return { id: idOf(form, name), name, required, defaultValue: form.values[name], ...problemProps(form, name) };
}

export function TextField(props: FieldProps & { type?: string; autoComplete?: string }): ReactElement {
  return (
    <Field {...props}>
      <input {...controlProps(props)} type={props.type} autoComplete={props.autoComplete} />
    </Field>
  );
}

export function TextArea(props: FieldProps & { rows?: number }): ReactElement {
  return (
    <Field {...props}>
      <textarea {...controlProps(props)} rows={props.rows ?? 3} />
    </Field>
  );
}

export function SelectField(props: FieldProps & { choices: Country[]; autoComplete?: string }): ReactElement {
  return (
    <Field {...props}>
      <select {...controlProps(props)} autoComplete={props.autoComplete}>
        {props.choices.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface ChoiceProps extends Pick<FieldProps, 'form' | 'name'> {
  type: 'checkbox' | 'radio';
  value?: string;
  hint?: string;
  children: ReactNode;
}

export function Choice({ form, name, type, value = 'on', hint, children }: ChoiceProps): ReactElement {
  return (
    <label className={`choice ${type}`}>
      <input
        type={type}
        name={name}
        value={value}
        defaultChecked={(form.values[name] ?? '') === value}
        {...problemProps(form, name)}
      />
      <span>
        {children} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
