import { Checkbox, Group, NativeSelect, Switch, Textarea, TextInput } from '@mantine/core';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { ReactNode } from 'react';
import { useText } from '../../data/language';
import { inputProps, type FieldLook, type FieldProps } from './field-props';

/** The `list` of a field for a unit. The frame holds its suggestions. */
export const UNITS = 'quantity-units';

export function TextField({
  type,
  list,
  ...field
}: FieldProps<string> & FieldLook & { type?: 'email' | 'password' | 'color'; list?: string }): ReactNode {
  const props = inputProps(useText(), field);
  return (
    <TextInput
      {...props}
      type={type}
      list={list}
      autoComplete="off"
      value={field.value}
      onChange={({ target }) => field.onChange(target.value)}
    />
  );
}

export function LongTextField({ rows = 2, ...field }: FieldProps<string> & FieldLook & { rows?: number }): ReactNode {
  const props = inputProps(useText(), field);
  return (
    <Textarea
      {...props}
      rows={rows}
      styles={GROWING}
      value={field.value}
      onChange={({ target }) => field.onChange(target.value)}
    />
  );
}

/** The browser grows it with its text, which costs nothing per keystroke. */
const GROWING = {
  input: { fieldSizing: 'content', minHeight: 'calc(attr(rows type(<number>), 2) * 1lh + 14px)' },
} as const;

export function SwitchField(field: FieldProps<boolean> & Pick<FieldLook, 'hint'>): ReactNode {
  const { label, description, error } = inputProps(useText(), field);
  return (
    <Switch
      {...{ label, description, error }}
      checked={field.value}
      onChange={({ target }) => field.onChange(target.checked)}
    />
  );
}

/** A name of the user's own, or a label. */
export type Choices<Value> = readonly (readonly [Value, Text | string])[];

export function choicesOf<Value extends string>(labels: Readonly<Record<Value, Text>>): Choices<Value> {
  return Object.entries(labels) as [Value, Text][];
}

export function SelectField<Value>({
  choices,
  ...field
}: FieldProps<Value> & FieldLook & { choices: Choices<NoInfer<Value>> }): ReactNode {
  const t = useText();
  const chosen = choices.findIndex(([value]) => value === field.value);
  const data = choices.map(([, label], index) => ({
    value: String(index),
    label: typeof label === 'string' ? label : t(label),
  }));
  const choose = (index: number): void => {
    const choice = choices[index];
    if (choice) field.onChange(choice[0]);
  };
  return (
    <NativeSelect
      {...inputProps(t, field)}
      data={chosen < 0 ? [{ value: '-1', label: '' }, ...data] : data}
      value={String(chosen)}
      onChange={({ target }) => choose(Number(target.value))}
    />
  );
}

export function ChecklistField<Value extends string>({
  choices,
  ...field
}: FieldProps<Value[]> & FieldLook & { choices: Choices<NoInfer<Value>> }): ReactNode {
  const t = useText();
  const { label, description, error } = inputProps(t, field);
  return (
    <Checkbox.Group {...{ label, description, error }} value={field.value} onChange={field.onChange}>
      <Group mt={6} gap="8px 20px">
        {choices.map(([value, name]) => (
          <Checkbox key={value} value={value} label={typeof name === 'string' ? name : t(name)} />
        ))}
      </Group>
    </Checkbox.Group>
  );
}
