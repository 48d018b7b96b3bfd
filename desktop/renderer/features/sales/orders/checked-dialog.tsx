import { Button, Stack } from '@mantine/core';
import type { Text } from '@presshaus/shared/kernel/labels';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useText } from '../../../data/language';
import { useObserved } from '../../../data/observable';
import { Dialog, DialogButtons } from '../../../kit/dialog';
import { unreadableFields } from '../../../kit/fields/typed-input';
import { attempt } from '../../../kit/notify';

interface CheckedDialogProps {
  action: Text;
  danger?: boolean;
  disabled?: boolean;
  size?: 'lg';
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Like `Confirm`, but it cannot be sent while a field is wrong, and stays open with all that was typed if sending fails. */
export function CheckedDialog({
  action,
  danger,
  disabled,
  size,
  onConfirm,
  onClose,
  children,
}: CheckedDialogProps): ReactNode {
  const t = useText();
  const [busy, setBusy] = useState(false);
  const isBlocked = useObserved(unreadableFields) > 0 || busy || disabled;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    if (isBlocked) return;
    setBusy(true);
    attempt(() =>
      onConfirm()
        .then(onClose)
        .finally(() => setBusy(false)),
    );
  };
  return (
    <Dialog title={t(action)} size={size ?? 'md'} onClose={onClose}>
      <form onSubmit={submit} noValidate>
        <Stack gap="sm" mb="md">
          {children}
        </Stack>
        <DialogButtons>
          <Button type="submit" color={danger ? 'red' : undefined} disabled={isBlocked}>
            {t(action)}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
