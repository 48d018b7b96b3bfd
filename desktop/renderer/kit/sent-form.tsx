import { Button, Group, Stack } from '@mantine/core';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { ReactNode } from 'react';
import { useText } from '../data/language';
import { DialogButtons, useIsInDialog } from './dialog';
import { Notice } from './page';
import type { ServerForm } from './use-server-form';

interface SentFormProps<Values> {
  form: ServerForm<Values>;
  action: Text;
  send: (values: Values) => Promise<unknown>;
  /** The button takes the whole width. */
  wide?: boolean;
  danger?: boolean;
  disabled?: boolean;
  children?: ReactNode;
}

export function SentForm<Values>({
  form,
  action,
  send,
  wide,
  danger,
  disabled,
  children,
}: SentFormProps<Values>): ReactNode {
  const t = useText();
  const isInDialog = useIsInDialog();
  const submit = (
    <Button
      type="submit"
      color={danger ? 'red' : undefined}
      loading={form.busy}
      disabled={disabled}
      fullWidth={wide ?? false}
    >
      {t(action)}
    </Button>
  );
  return (
    <form onSubmit={form.submitting(send)} noValidate>
      <Stack gap="sm">
        {form.failure && <Notice tone="problem">{t(form.failure)}</Notice>}
        {children}
        {isInDialog && !wide ? (
          <DialogButtons>{submit}</DialogButtons>
        ) : (
          <Group justify="end" mt={4}>
            {submit}
          </Group>
        )}
      </Stack>
    </form>
  );
}
