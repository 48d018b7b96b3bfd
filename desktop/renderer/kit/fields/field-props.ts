import type { Text } from '@presshaus/shared/kernel/labels';
import type { Translate } from '../../data/language';

/** What `editor.field(…)` answers, and every field takes. */
export interface FieldProps<Value> {
  label: Text;
  value: Value;
  onChange: (value: Value) => void;
  problem?: Text | undefined;
}

export interface FieldLook {
  hint?: Text;
  placeholder?: Text;
  /** Inside a table, whose head names the column. */
  hideLabel?: boolean;
  required?: boolean;
  autoFocus?: boolean;
}

interface InputProps {
  label?: string;
  'aria-label'?: string;
  description: string | undefined;
  placeholder: string | undefined;
  error: string | undefined;
  withAsterisk: boolean | undefined;
  autoFocus: boolean | undefined;
  'data-autofocus': true | undefined;
}

/** The part that all Mantine inputs take alike. */
export function inputProps(
  t: Translate,
  field: Pick<FieldProps<unknown>, 'label' | 'problem'> & FieldLook,
): InputProps {
  const { label, problem, hint, placeholder, hideLabel, required, autoFocus } = field;
  return {
    ...(hideLabel ? { 'aria-label': t(label) } : { label: t(label) }),
    description: hint && t(hint),
    placeholder: placeholder && t(placeholder),
    error: problem && t(problem),
    withAsterisk: required,
    autoFocus,
    'data-autofocus': autoFocus || undefined,
  };
}
