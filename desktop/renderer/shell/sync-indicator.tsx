import { Button, Text } from '@mantine/core';
import { dayOf, formatInstant, timeOf } from '@presshaus/shared/kernel/dates';
import { IconAlertTriangle, IconCloudCheck, IconCloudOff, IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useActor, useReplica, useSyncStatus, useUnsentFiles, useWorkspace } from '../data/hooks';
import { useText } from '../data/language';
import { useObserved } from '../data/observable';
import { offlineApp } from '../data/offline-app';
import { useInbox } from '../kit/inbox/use-inbox';
import { shellLabels, syncStateLabels } from './labels';

type SyncState = keyof typeof syncStateLabels;

const looks = {
  syncing: { icon: IconRefresh, color: 'gray', variant: 'subtle' },
  synced: { icon: IconCloudCheck, color: 'gray', variant: 'subtle' },
  offline: { icon: IconCloudOff, color: 'yellow', variant: 'light' },
  attention: { icon: IconAlertTriangle, color: 'red', variant: 'light' },
};

/** `synced` promises that both the records and the app itself are ready for a day without a network, unless the operator has turned the latter off. */
function useSyncState(unsent: number): SyncState {
  const { phase } = useSyncStatus();
  const app = useObserved(offlineApp);
  const { id } = useActor();
  const { refused, conflicts } = useInbox();
  const hasOwnConflict = conflicts.some(({ data }) => data.kept.mark.by === id || data.standing.mark.by === id);
  const uploads = Object.values(useObserved(useWorkspace().files.uploads));
  const hasRefusal = refused.length > 0 || uploads.some((upload) => upload && 'refusal' in upload);

  if (phase === 'offline') return 'offline';
  if ((phase !== 'idle' && phase !== 'syncing') || hasRefusal || hasOwnConflict) return 'attention';
  if (phase === 'syncing' || unsent > 0 || app === 'installing') return 'syncing';
  return app === 'impossible' ? 'attention' : 'synced';
}

export function SyncIndicator(): ReactNode {
  const t = useText();
  const { progress } = useSyncStatus();
  const unsent = useInbox().waiting.length + useUnsentFiles().length;
  const state = useSyncState(unsent);
  const lastSync = useReplica((replica) => replica.state.lastSync);
  const today = useReplica(({ clock }) => dayOf(clock()));
  const { icon: Icon, ...look } = looks[state];
  const title =
    state === 'syncing' && progress !== null ? shellLabels.loading(Math.floor(progress * 100)) : syncStateLabels[state];

  return (
    <Button component={Link} to="/sync" {...look} px="xs" leftSection={<Icon size={17} />} data-sync-state={state}>
      <span className="sync-word" data-count={unsent || undefined}>
        {t(title)}
        {unsent > 0 && ' · '}
      </span>
      {unsent > 0 && <span className="sync-unsent">{t(shellLabels.unsent(unsent))}</span>}
      {lastSync && (
        <Text span size="xs" ml="xs" visibleFrom="sm">
          {t(shellLabels.lastSync(dayOf(lastSync) === today ? timeOf(lastSync) : formatInstant(lastSync)))}
        </Text>
      )}
    </Button>
  );
}
