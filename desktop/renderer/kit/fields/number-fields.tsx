import { problemLabels } from '@presshaus/shared/kernel/kernel-labels';
import { formatAmount, type Cents } from '@presshaus/shared/kernel/money';
import { formatNumber, parseNumber, type Typed } from '@presshaus/shared/kernel/numbers';
import type { ReactNode } from 'react';
import { useLanguage } from '../../data/language';
import type { FieldProps } from './field-props';
import { TypedInput, type TypedLook } from './typed-input';

interface NumberLook<Value> extends TypedLook {
  /** What an empty field means. Without it, a number is required. */
  whenEmpty?: Value;
}

function orEmpty<Value>(typed: string, whenEmpty: Value | undefined, parse: () => Typed<number>): Typed<Value> {
  if (typed.trim() !== '') return parse() as Typed<Value>;
  return whenEmpty === undefined ? { problem: problemLabels.required } : { value: whenEmpty };
}

export function NumberField<Value extends number | null>({
  places = 0,
  grouped = true,
  whenEmpty,
  ...field
}: FieldProps<Value> & NumberLook<NoInfer<Value>> & { places?: number; grouped?: boolean }): ReactNode {
  const language = useLanguage();
  const format = (value: number | null): string => {
    if (value === null) return '';
    // A grouping mark would be ambiguous when a quantity with three decimals is edited.
    const shown = formatNumber(value, language);
    return grouped && places < 3 ? shown : shown.replaceAll(language === 'de' ? '.' : ',', '');
  };
  return (
    <TypedInput
      {...field}
      isNumber
      format={format}
      parse={(typed) => orEmpty(typed, whenEmpty, () => parseNumber(typed, places, language))}
    />
  );
}

/** A value that is not a number yet shows as empty. */
export function MoneyField({ whenEmpty, ...field }: FieldProps<Cents> & NumberLook<Cents>): ReactNode {
  const language = useLanguage();
  const parseCents = (typed: string): Typed<Cents> => {
    const euros = parseNumber(typed, 2, language);
    return 'value' in euros ? { value: Math.round(euros.value * 100) } : euros;
  };
  return (
    <TypedInput
      {...field}
      isNumber
      unit={field.hideLabel ? undefined : '€'}
      format={(value) => (Number.isFinite(value) ? formatAmount(value, language) : '')}
      parse={(typed) => orEmpty(typed, whenEmpty, () => parseCents(typed))}
    />
  );
}
