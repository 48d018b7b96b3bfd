import { Button, Group, Modal, Stack, type ModalProps } from '@mantine/core';
import { useEffect, useState, type ReactNode, type SubmitEvent } from 'react';
import { useText } from '../data/language';
import { kitLabels } from './labels';
import { attempt } from './notify';

type DialogProps = Pick<ModalProps, 'title' | 'onClose' | 'size' | 'children'>;

/** Open for as long as it is rendered. */
export function Dialog({ children, ...modal }: DialogProps): ReactNode {
  const t = useText();
  // Mantine gives the focus back when `opened` turns false, but not when the dialog is taken down.
  const [opener] = useState(document.activeElement);
  useEffect(() => () => (opener instanceof HTMLElement ? opener.focus({ preventScroll: true }) : undefined), [opener]);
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
  const confirm = (event: SubmitEvent): void => {
    event.preventDefault();
    // React lets the event rise through the portal, to any form that the dialog was opened from.
    event.stopPropagation();
    setBusy(true);
    attempt(() => onConfirm().finally(onClose));
  };
  return (
    <Dialog title={action} onClose={onClose}>
      <form onSubmit={confirm} noValidate>
        <div>{children}</div>
        <Group justify="end" gap="xs" mt="md">
          <Button variant="default" onClick={onClose}>
            {t(kitLabels.cancel)}
          </Button>
          <Button
            color={danger ? 'red' : undefined}
            disabled={busy}
            type="submit"
            data-autofocus={!danger || undefined}
          >
            {action}
          </Button>
        </Group>
      </form>
    </Dialog>
  );
}
