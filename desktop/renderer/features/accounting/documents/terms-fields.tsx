import { SimpleGrid } from '@mantine/core';
import type { PaymentTerms } from '@presshaus/shared/features/accounting/accounting-settings';
import { documentFields } from '@presshaus/shared/features/accounting/labels';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { ReactNode } from 'react';
import { SwitchField } from '../../../kit/fields/basic-fields';
import type { FieldProps } from '../../../kit/fields/field-props';
import { NumberField } from '../../../kit/fields/number-fields';
import { useConfig } from '../../settings/use-config';

interface TermsFieldsProps extends FieldProps<PaymentTerms | null> {
  problemAt: (path: string) => Text | undefined;
}

/** For a record's `terms`. Switched on, they start as those of the settings. */
export function TermsFields({ label, value, onChange, problemAt }: TermsFieldsProps): ReactNode {
  const usual = useConfig().accounting.terms;
  return (
    <>
      <SwitchField label={label} value={value !== null} onChange={(has) => onChange(has ? usual : null)} />
      {value && (
        <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs">
          {(['days', 'skonto_percent', 'skonto_days'] as const).map((key) => (
            <NumberField
              key={key}
              label={documentFields[key]}
              value={value[key]}
              onChange={(next) => onChange({ ...value, [key]: next })}
              problem={problemAt(`terms.${key}`)}
              places={key === 'skonto_percent' ? 2 : 0}
              whenEmpty={0}
            />
          ))}
        </SimpleGrid>
      )}
    </>
  );
}
