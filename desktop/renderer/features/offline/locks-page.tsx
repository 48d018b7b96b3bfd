import { Button } from '@mantine/core';
import { isAdmin } from '@presshaus/shared/kernel/actor';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import type { EditLock } from '@presshaus/sync/protocol/messages';
import type { ReactNode } from 'react';
import { useIsOnline, useSyncStatus, useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { requestLock } from '../../kit/editor/use-edit-lock';
import { attempt } from '../../kit/notify';
import { Hint, Page, Section } from '../../kit/page';
import { SmallTable } from '../../kit/small-table';
import { lockLabels as labels } from './labels';

export function LocksPage(): ReactNode {
  const t = useText();
  const { registry, actor } = useWorkspace().replica;
  const { locks } = useSyncStatus();
  const isOnline = useIsOnline();

  const nameOf = ({ type, title }: EditLock): string => {
    const entity = registry.entity(type);
    return [entity && t(entity.name), title].filter(Boolean).join(': ');
  };
  const releaseButton = ({ type, record, tab, user }: EditLock): ReactNode =>
    (isAdmin(actor) || user === actor.id) && (
      <Button
        variant="default"
        size="xs"
        onClick={() => attempt(() => requestLock({ type, record, tab, action: 'release' }))}
      >
        {t(labels.release)}
      </Button>
    );

  return (
    <Page title={t(labels.title)} width="narrow">
      <Hint>{t(labels.hint)}</Hint>
      <Section>
        {locks.length === 0 ? (
          <Hint>{t(isOnline ? labels.none : labels.offline)}</Hint>
        ) : (
          <SmallTable
            items={locks}
            keyOf={({ record }) => record}
            columns={[
              { label: labels.record, cell: nameOf },
              { label: labels.who, cell: ({ name }) => name },
              { label: labels.since, cell: ({ since }) => formatInstant(since) },
              { align: 'end', cell: releaseButton },
            ]}
          />
        )}
      </Section>
    </Page>
  );
}
