import { Button, SimpleGrid, Stack, Text } from '@mantine/core';
import type { Conflict } from '@presshaus/shared/offline/conflict';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import type { Mark, Row } from '@presshaus/shared/kernel/entity';
import { sameJson } from '@presshaus/shared/kernel/json';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { canTakeKept, settleConflict, standingValue } from '@presshaus/sync/replica/conflicts';
import type { ReactNode } from 'react';
import { useReplica, useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { inboxLabels } from '../labels';
import { attempt } from '../notify';
import { Hint } from '../page';
import { InboxCard } from './inbox-card';
import { pathLabel, ValueView } from './value-view';

const takeLabels = {
  value: inboxLabels.takeKept,
  edited_deleted: inboxLabels.restore,
  deleted_edited: inboxLabels.removeAnyway,
};

export function ConflictCard({ row }: { row: Row<Conflict> }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  useReplica(({ revision }) => revision);
  const { subject, kind, path, standing, kept } = row.data;
  const entity = replica.registry.entity(subject.type);
  if (!entity) return null;

  const record = replica.view.row(entity, subject.id);
  const now = standingValue(replica, row.data);
  const mayChange = mayWrite(replica.actor, 'update', entity, record);
  const isOwn = kept.mark.by === replica.actor.id;
  const canTake = canTakeKept(replica, row.data);
  const show = (value: unknown): ReactNode =>
    value === undefined ? t(inboxLabels.isRemoved) : <ValueView {...{ entity, path, value }} />;
  const choice = (side: 'standing' | 'kept', label: string): ReactNode => (
    <Button variant="default" size="xs" onClick={() => attempt(() => settleConflict(replica, row, side))}>
      {label}
    </Button>
  );

  return (
    <InboxCard badge={t(kind === 'value' ? inboxLabels.conflict : inboxLabels[kind])} color="yellow" record={subject}>
      {path.length > 0 && <Text size="sm">{pathLabel(t, entity, path, record?.data)}</Text>}
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <Side
          title={t(inboxLabels.standing)}
          mark={record && !sameJson(now, standing.value) ? record.updated : standing.mark}
          action={(mayChange || isOwn) && choice('standing', t(inboxLabels.keepStanding))}
        >
          {show(now)}
        </Side>
        <Side
          title={t(inboxLabels.kept)}
          mark={kept.mark}
          action={
            canTake ? (
              (mayChange || (isOwn && !record)) && choice('kept', t(takeLabels[kind]))
            ) : (
              <Hint>{t(inboxLabels.cannotTake)}</Hint>
            )
          }
        >
          {show(kept.value)}
        </Side>
      </SimpleGrid>
    </InboxCard>
  );
}

function Side({
  title,
  mark,
  action,
  children,
}: {
  title: string;
  mark: Mark;
  action: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack role="group" aria-label={title} gap="xs" p="sm" align="start" bg="var(--hover)" bdrs="md">
      <Text size="xs" c="dimmed">
        <b>{title}</b> · {mark.name}, {formatInstant(mark.at)}
      </Text>
      <div style={{ flex: 1 }}>{children}</div>
      {action}
    </Stack>
  );
}
