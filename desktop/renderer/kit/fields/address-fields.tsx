import { Grid } from '@mantine/core';
import type { Address } from '@presshaus/shared/kernel/address';
import { countriesByName } from '@presshaus/shared/kernel/countries';
import { addressLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { Text } from '@presshaus/shared/kernel/labels';
import { useMemo, type ReactNode } from 'react';
import { useLanguage } from '../../data/language';
import { SelectField, TextField } from './basic-fields';
import type { FieldProps } from './field-props';

export function CountryField(field: FieldProps<string>): ReactNode {
  const language = useLanguage();
  const choices = useMemo(() => countriesByName(language).map(({ code, name }) => [code, name] as const), [language]);
  return <SelectField {...field} choices={choices} />;
}

interface AddressFieldsProps extends Pick<FieldProps<Address>, 'value' | 'onChange'> {
  problemAt: (key: string) => Text | undefined;
  autoFocus?: boolean;
}

export function AddressFields({ value, onChange, problemAt, autoFocus }: AddressFieldsProps): ReactNode {
  const field = (key: Exclude<keyof Address, 'type'>): FieldProps<string> => ({
    label: addressLabels[key],
    value: value[key],
    onChange: (next) =>
      onChange({ ...value, [key]: next, ...(key === 'company' && { type: next ? 'company' : 'person' }) }),
    problem: problemAt(key),
  });
  const half = { base: 12, xs: 6 };
  return (
    <Grid gap="xs">
      <Grid.Col span={half}>
        <TextField {...field('company')} autoFocus={autoFocus} />
      </Grid.Col>
      <Grid.Col span={half}>
        <TextField {...field('uid')} />
      </Grid.Col>
      <Grid.Col span={6}>
        <TextField {...field('first_name')} />
      </Grid.Col>
      <Grid.Col span={6}>
        <TextField {...field('last_name')} />
      </Grid.Col>
      <Grid.Col span={12}>
        <TextField {...field('address')} />
      </Grid.Col>
      <Grid.Col span={{ base: 4, xs: 2 }}>
        <TextField {...field('zip')} />
      </Grid.Col>
      <Grid.Col span={{ base: 8, xs: 6 }}>
        <TextField {...field('city')} />
      </Grid.Col>
      <Grid.Col span={{ base: 12, xs: 4 }}>
        <CountryField {...field('country')} />
      </Grid.Col>
    </Grid>
  );
}
