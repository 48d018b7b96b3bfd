import { orderInfo, type OrderInfo } from '@presshaus/shared/features/sales/order-info';
import type { Problem } from '@presshaus/shared/kernel/errors';
import { check } from '@presshaus/shared/kernel/validation';
import type { FormValues } from '../../content/site/forms';

const ADDRESSES = ['shippingAddress', 'invoiceAddress'] as const;
const PARTS = ['company', 'uid', 'first_name', 'last_name', 'address', 'zip', 'city', 'country', 'phone'] as const;

export function detailsAsValues(info: OrderInfo): FormValues {
  const addresses = ADDRESSES.flatMap((name) => PARTS.map((part) => [`${name}.${part}`, info[name][part]] as const));
  return {
    ...Object.fromEntries(addresses),
    email: info.email,
    comment: info.comment,
    pickup: info.pickup ? 'on' : '',
    alternate: info.alternate ? 'on' : '',
    selectedPayment: info.selectedPayment ?? '',
  };
}

function asOrderInfo(values: FormValues): object {
  const addresses = ADDRESSES.map((name) => {
    const parts = Object.fromEntries(PARTS.map((part) => [part, values[`${name}.${part}`]]));
    return [name, { ...parts, type: parts.company?.trim() || parts.uid?.trim() ? 'company' : 'person' }] as const;
  });
  return {
    ...Object.fromEntries(addresses),
    email: values.email,
    comment: values.comment,
    pickup: values.pickup === 'on',
    alternate: values.alternate === 'on',
    selectedPayment: values.selectedPayment || null,
  };
}

/** Takes every field that is valid, so that one mistake loses nothing else, and names the others. */
export function readDetails(values: FormValues): { details: OrderInfo; problems: Problem[] } {
  const checked = check(orderInfo, asOrderInfo(values));
  if (checked.ok) return { details: checked.value, problems: [] };

  const valid = Object.entries(values).filter(([name]) => !checked.problems.some(({ field }) => field === name));
  const details = orderInfo.parse(asOrderInfo(Object.fromEntries(valid)));
  const isShown = ({ field }: Problem): boolean => details.alternate || !field.startsWith('invoiceAddress.');
  return { details, problems: checked.problems.filter(isShown) };
}
