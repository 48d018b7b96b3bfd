import { Button, Group, Modal, Stack, type ModalProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useText } from '../data/language';
import { kitLabels } from './labels';
import { attempt } from './notify';

type DialogProps = Pick<ModalProps, 'title' | 'onClose' | 'size' | 'children'>;

/** Open for as long as it is rendered. */
export function Dialog({ children, ...modal }: DialogProps): ReactNode {
  const t = useText();
  return (
    <Modal opened closeButtonProps={{ 'aria-label': t(kitLabels.close) }} {...modal}>
      <Stack>{children}</Stack>
    </Modal>
  );
}

interface ConfirmProps {
  /** The title, and the words of the button that goes ahead. */
  action: string;
  danger?: boolean;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** For what cannot be undone. Anything else is done at once, and offers an undo. */
export function Confirm({ action, danger, onConfirm, onClose, children }: ConfirmProps): ReactNode {
  const t = useText();
  const [busy, setBusy] = useState(false);
  const confirm = (): void => {
    setBusy(true);
    attempt(() => onConfirm().finally(onClose));
  };
  return (
    <Dialog title={action} onClose={onClose}>
      <div>{children}</div>
      <Group justify="end" gap="xs">
        <Button variant="default" onClick={onClose}>
          {t(kitLabels.cancel)}
        </Button>
        <Button
          color={danger ? 'red' : undefined}
          disabled={busy}
          onClick={confirm}
          data-autofocus={!danger || undefined}
        >
          {action}
        </Button>
      </Group>
    </Dialog>
  );
}
