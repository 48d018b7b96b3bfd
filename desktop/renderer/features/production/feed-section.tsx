import { Button, CopyButton, Group, TextInput } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import { useIsOnline, useReplica } from '../../data/hooks';
import { useText } from '../../data/language';
import { askServer, serverUrl } from '../../data/server';
import { Confirm } from '../../kit/dialog';
import { attempt } from '../../kit/notify';
import { Hint, Section } from '../../kit/page';
import { feedLabels as labels } from './labels';

interface Feed {
  path: string | null;
}

const askFeed = (method: string, id: string): Promise<Feed> => askServer(method, `/api/v1/resource/${id}/feed`);

/** The address is a secret, so it is fetched when it is shown and never stored on the device. */
export function FeedSection({ id }: { id: string }): ReactNode {
  const t = useText();
  const isOnServer = useReplica(({ view }) => view.envelope(id)?.deleted === false);
  const isReachable = useIsOnline() && isOnServer;
  const [feed, setFeed] = useState<Feed>();
  const [asking, setAsking] = useState<'renew' | 'end'>();
  const change = (method: string): Promise<void> => askFeed(method, id).then(setFeed);

  useEffect(() => {
    if (isReachable) attempt(() => askFeed('GET', id).then(setFeed));
  }, [id, isReachable]);

  const address = feed?.path && serverUrl + feed.path;
  return (
    <Section title={t(labels.title)}>
      <Hint>{t(isReachable ? labels.hint : labels.needsServer)}</Hint>
      {isReachable && feed?.path === null && (
        <Button variant="default" mr="auto" onClick={() => attempt(() => change('POST'))}>
          {t(labels.create)}
        </Button>
      )}
      {isReachable && address && (
        <>
          <TextInput readOnly label={t(labels.address)} value={address} onFocus={({ target }) => target.select()} />
          <Group gap="xs">
            <CopyButton value={address}>
              {({ copied, copy }) => <Button onClick={copy}>{t(copied ? labels.copied : labels.copy)}</Button>}
            </CopyButton>
            {(['renew', 'end'] as const).map((action) => (
              <Button key={action} variant="default" onClick={() => setAsking(action)}>
                {t(labels[action])}
              </Button>
            ))}
          </Group>
        </>
      )}
      {asking && (
        <Confirm
          action={t(labels[asking])}
          danger
          onConfirm={() => change(asking === 'end' ? 'DELETE' : 'POST')}
          onClose={() => setAsking(undefined)}
        >
          {t(labels.oldStops)}
        </Confirm>
      )}
    </Section>
  );
}
