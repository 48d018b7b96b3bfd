import type { Cents } from '@presshaus/shared/kernel/money';
import type { ReactNode } from 'react';
import type { FieldLook, FieldProps } from '../../../kit/fields/field-props';
import { MoneyField } from '../../../kit/fields/number-fields';

/** For where no amount means something else than 0. */
export function OptionalMoneyField({
  value,
  onChange,
  ...field
}: FieldProps<Cents | undefined> & FieldLook): ReactNode {
  return (
    <MoneyField
      {...field}
      value={value ?? NaN}
      whenEmpty={NaN}
      onChange={(cents) => onChange(Number.isNaN(cents) ? undefined : cents)}
    />
  );
}
