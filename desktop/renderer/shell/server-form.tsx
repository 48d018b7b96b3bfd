import { Button, Stack, TextInput } from '@mantine/core';
import { textOf } from '@presshaus/shared/kernel/errors';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import type { Connection, DesktopBridge } from '../../preload/bridge';
import { useDesktopEvents } from '../data/desktop-events';
import { useText } from '../data/language';
import { bridge } from '../data/server';
import { Dialog } from '../kit/dialog';
import { Hint, Notice } from '../kit/page';
import { serverLabels as labels } from './labels';

/** The desktop app's question for its server. Once that is found, the page loads again and shows the usual login. */
export function ServerForm({ desktop }: { desktop: DesktopBridge }): ReactNode {
  const t = useText();
  const [address, setAddress] = useState(desktop.serverUrl ?? desktop.suggestedAddress);
  const [result, setResult] = useState<Connection | { outcome: 'testing' }>();
  const isBusy = result?.outcome === 'testing' || result?.outcome === 'connected';

  const connect = async (request: Parameters<DesktopBridge['connect']>[0]): Promise<void> => {
    setResult({ outcome: 'testing' });
    const connection = await desktop
      .connect(request)
      .catch((error: unknown): Connection => ({ outcome: 'refused', reason: textOf(error) }));
    setResult(connection);
    if (connection.outcome === 'connected') location.reload();
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!isBusy) void connect({ address, allowUnencrypted: false });
  };

  return (
    <form onSubmit={submit}>
      <Stack gap="sm">
        <TextInput
          label={t(labels.address)}
          description={t(labels.addressHint)}
          placeholder={t(labels.example)}
          inputMode="url"
          maxLength={2000}
          autoFocus
          data-autofocus
          required
          withAsterisk={false}
          readOnly={isBusy}
          value={address}
          onChange={({ target }) => {
            setAddress(target.value);
            setResult(undefined);
          }}
        />
        {result?.outcome === 'refused' && (
          <Notice tone="problem">
            <Verbatim>{t(result.reason)}</Verbatim>
          </Notice>
        )}
        {result?.outcome === 'unencrypted' ? (
          <>
            <Notice tone="warning">{t(labels.unencrypted)}</Notice>
            <Button
              variant="default"
              onClick={() => void connect({ address: result.serverUrl, allowUnencrypted: true })}
            >
              {t(labels.connectAnyway)}
            </Button>
          </>
        ) : (
          <Button type="submit" loading={isBusy} mt="xs">
            {t(labels.connect)}
          </Button>
        )}
      </Stack>
    </form>
  );
}

/** A notice would capitalise a message that starts with an address. */
function Verbatim({ children }: { children: string }): ReactNode {
  return <span style={{ display: 'inline-block', overflowWrap: 'anywhere' }}>{children}</span>;
}

export function ServerDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText();
  return (
    <Dialog title={t(labels.change)} onClose={onClose}>
      <Hint>{t(labels.changeHint)}</Hint>
      {bridge && <ServerForm desktop={bridge} />}
    </Dialog>
  );
}

/** Opens from the desktop app's menu, whether or not anyone is logged in. */
export function ServerDialogOnRequest(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useDesktopEvents(({ kind }) => kind === 'change-server' && bridge?.serverUrl && setOpen(true));
  return isOpen && <ServerDialog onClose={() => setOpen(false)} />;
}
