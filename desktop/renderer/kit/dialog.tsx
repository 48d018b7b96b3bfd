import { Box, Button, Group, Modal, Stack, type ModalProps } from '@mantine/core';
import { createContext, use, useEffect, useState, type ReactNode, type SubmitEvent } from 'react';
import { useText } from '../data/language';
import { kitLabels } from './labels';
import { attempt } from './notify';

type DialogProps = Pick<ModalProps, 'title' | 'onClose' | 'size' | 'children'>;

const CloseContext = createContext<(() => void) | undefined>(undefined);

export const useIsInDialog = (): boolean => use(CloseContext) !== undefined;

/** Open for as long as it is rendered. */
export function Dialog({ children, ...modal }: DialogProps): ReactNode {
  const t = useText();
  // Mantine gives the focus back when `opened` turns false, but not when the dialog is taken down.
  const [opener] = useState(document.activeElement);
  useEffect(() => () => (opener instanceof HTMLElement ? opener.focus({ preventScroll: true }) : undefined), [opener]);
  return (
    <Modal opened closeButtonProps={{ 'aria-label': t(kitLabels.close) }} {...modal}>
      <CloseContext value={modal.onClose}>
        <Stack>{children}</Stack>
      </CloseContext>
    </Modal>
  );
}

/** The foot of a dialog that asks for something: the way out, and then the button that goes ahead. */
export function DialogButtons({ note, children }: { note?: ReactNode; children: ReactNode }): ReactNode {
  const t = useText();
  const close = use(CloseContext);
  return (
    <Group className="dialog-footer" justify="end" gap="xs">
      {note}
      <Button variant="default" onClick={close}>
        {t(kitLabels.cancel)}
      </Button>
      {children}
    </Group>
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
        <Box mb="md">{children}</Box>
        <DialogButtons>
          <Button
            color={danger ? 'red' : undefined}
            disabled={busy}
            type="submit"
            data-autofocus={!danger || undefined}
          >
            {action}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
