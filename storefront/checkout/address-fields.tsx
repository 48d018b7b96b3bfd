import type { Country } from '@presshaus/shared/features/content/views';
import { addressLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { ReactElement } from 'react';
import type { FormState } from '../page';
import { SelectField, TextField } from '../ui/fields';

interface AddressFieldsProps {
  form: FormState;
  name: 'shippingAddress' | 'invoiceAddress';
  countries: Country[];
}

export function AddressFields({ form, name, countries }: AddressFieldsProps): ReactElement {
  const section = name === 'shippingAddress' ? 'shipping' : 'billing';
  const part = (key: keyof typeof addressLabels) => ({ form, name: `${name}.${key}`, label: addressLabels[key] });
  return (
    <>
      <div className="field-row">
        <TextField {...part('first_name')} autoComplete={`${section} given-name`} required />
        <TextField {...part('last_name')} autoComplete={`${section} family-name`} required />
      </div>
      <TextField {...part('address')} autoComplete={`${section} address-line1`} required />
      <div className="field-row narrow-first">
        <TextField {...part('zip')} autoComplete={`${section} postal-code`} required />
        <TextField {...part('city')} autoComplete={`${section} address-level2`} required />
      </div>
      <SelectField {...part('country')} choices={countries} autoComplete={`${section} country`} required />
      <div className="field-row">
        <TextField {...part('company')} autoComplete={`${section} organization`} />
        <TextField {...part('uid')} />
      </div>
    </>
  );
}
