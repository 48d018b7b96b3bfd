import { TextInput } from '@mantine/core';
import type { Typed } from '@presshaus/shared/kernel/numbers';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useText } from '../../data/language';
import { inputProps, type FieldLook, type FieldProps } from './field-props';

export interface TypedLook extends FieldLook {
  /** Passes the value on while it is typed. Without this, the "1" of "12,90" never becomes a price. */
  live?: boolean;
}

interface TypedInputProps<Value> extends FieldProps<Value>, TypedLook {
  format: (value: Value) => string;
  parse: (typed: string) => Typed<Value>;
  unit?: string;
  isNumber?: boolean;
}

/** A field whose text must be understood first. Text that is not stays there, marked, and the last good value holds. */
export function TypedInput<Value>({
  format,
  parse,
  unit,
  isNumber,
  live,
  ...field
}: TypedInputProps<Value>): ReactNode {
  const t = useText();
  const [typing, setTyping] = useState<{ text: string; done: boolean }>();
  const parsed = typing && parse(typing.text);
  const problem = typing?.done && parsed && 'problem' in parsed ? parsed.problem : field.problem;
  const input = useRef<HTMLInputElement>(null);

  // Lets a page ask, through the browser's own validity, whether any field holds text that was not understood.
  const unreadable = parsed && 'problem' in parsed ? t(parsed.problem) : '';
  useEffect(() => input.current?.setCustomValidity(unreadable), [unreadable]);

  const type = (text: string): void => {
    setTyping({ text, done: false });
    const result = parse(text);
    if (live && 'value' in result) field.onChange(result.value);
  };
  const finish = (): void => {
    if (!typing || !parsed) return;
    if ('problem' in parsed) return setTyping({ ...typing, done: true });
    if (parsed.value !== field.value) field.onChange(parsed.value);
    setTyping(undefined);
  };

  return (
    <TextInput
      {...inputProps(t, { ...field, problem })}
      ref={input}
      autoComplete="off"
      inputMode={isNumber ? 'decimal' : undefined}
      classNames={{ input: 'figures' }}
      styles={isNumber ? { input: { textAlign: 'end' } } : undefined}
      rightSection={unit}
      value={typing?.text ?? format(field.value)}
      onChange={({ target }) => type(target.value)}
      onFocus={({ target }) => target.select()}
      onBlur={finish}
      onKeyDown={({ key }) => key === 'Enter' && finish()}
    />
  );
}
