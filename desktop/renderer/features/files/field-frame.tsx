import { Input, Stack } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import { useText } from '../../data/language';
import { inputProps, type FieldLook, type FieldProps } from '../../kit/fields/field-props';

export type PickerLook = Pick<FieldLook, 'hint' | 'required' | 'hideLabel'>;

interface FieldFrameProps {
  field: Pick<FieldProps<unknown>, 'label' | 'problem'> & PickerLook;
  children: ReactNode;
}

/** Label, hint and problem around a field that is made of buttons. */
export function FieldFrame({ field, children }: FieldFrameProps): ReactNode {
  const t = useText();
  const { label, description, error, withAsterisk } = inputProps(t, field);
  return (
    <Input.Wrapper
      id={useId()}
      role="group"
      aria-label={t(field.label)}
      labelElement="div"
      {...{ label, description, error, withAsterisk }}
    >
      <Stack gap={6} my={4}>
        {children}
      </Stack>
    </Input.Wrapper>
  );
}
