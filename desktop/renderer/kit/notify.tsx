import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { textOf } from '@presshaus/shared/kernel/errors';
import type { Text } from '@presshaus/shared/kernel/labels';
import { isStorageFull } from '@presshaus/sync/replica/storage-full';
import { dataLabels } from '../data/labels';
import { currentLanguage } from '../data/language';
import { withProgress } from '../data/progress';
import { kitLabels } from './labels';

const LONG_MS = 10_000;

function show(options: Parameters<typeof notifications.show>[0]): string {
  const closeButtonProps = { 'aria-label': kitLabels.close[currentLanguage()] };
  return notifications.show({ withBorder: true, closeButtonProps, ...options });
}

export function failureText(error: unknown): Text {
  return isStorageFull(error) ? dataLabels.storageFull : textOf(error);
}

export function notify(message: string): void {
  show({ message, color: 'green' });
}

export function notifyProblem(message: string): void {
  show({ message, color: 'red', autoClose: LONG_MS });
}

export function notifyFailure(error: unknown): void {
  notifyProblem(failureText(error)[currentLanguage()]);
}

/** Runs what a click asks for. A failure is shown, never swallowed. */
export function attempt(work: () => Promise<unknown>): void {
  withProgress(work).catch(notifyFailure);
}

export function offerUndo(message: Text, undo: () => Promise<unknown>): void {
  const language = currentLanguage();
  const onClick = (): void => {
    notifications.hide(id);
    attempt(undo);
  };
  const id = show({
    autoClose: LONG_MS,
    message: (
      <Group justify="space-between" wrap="nowrap">
        {message[language]}
        <Button size="compact-sm" variant="light" flex="none" onClick={onClick}>
          {kitLabels.undo[language]}
        </Button>
      </Group>
    ),
  });
}
