import { couponFields } from '@presshaus/shared/features/sales/code-labels';
import type { DiscountType } from '@presshaus/shared/features/settings/discount-group';
import type { ReactNode } from 'react';
import type { FieldProps } from '../../../kit/fields/field-props';
import { MoneyField, NumberField } from '../../../kit/fields/number-fields';
import { labels } from './labels';

/** When the type changes, the figure that the user sees stays: 15% becomes €15.00, and not 15 cents. */
export const asType = (type: DiscountType, value: number): number =>
  type === 'flat' ? Math.round(value * 100) : value / 100;

export function DiscountValueField({ type, ...field }: FieldProps<number> & { type: DiscountType }): ReactNode {
  return type === 'flat' ? (
    <MoneyField {...field} label={couponFields.value} />
  ) : (
    <NumberField {...field} label={labels.percentOff} places={2} />
  );
}
