import { Button, Group } from '@mantine/core';
import { newId } from '@presshaus/shared/kernel/ids';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { Operation, Result } from '@presshaus/sync/protocol/operation';
import { settleRefusal } from '@presshaus/sync/replica/outbox';
import type { ReactNode } from 'react';
import { useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { inboxLabels, outcomeLabels } from '../labels';
import { attempt } from '../notify';
import { Notice } from '../page';
import { OperationCard } from './operation-card';

const asCopy = (operation: Operation): Operation =>
  operation.kind === 'save' ? { ...operation, record: newId(), base: null } : operation;

/** What the server did not accept, and why. It stays until its author decides. */
export function RefusalCard({ operation, refusal }: { operation: Operation; refusal: Result }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const { kind } = operation;
  const entity = replica.registry.entity(operation.type);
  const choice = (label: Text, again?: (operation: Operation) => Operation): ReactNode => (
    <Button variant="default" size="xs" onClick={() => attempt(() => settleRefusal(replica, operation.id, again))}>
      {t(label)}
    </Button>
  );

  return (
    <OperationCard operation={operation} verdict={{ label: outcomeLabels[refusal.outcome], color: 'red' }}>
      <Notice tone="problem">{t(refusal.reason ?? errorLabels.unknown)}</Notice>
      <Group gap="xs">
        {/* A command is given again at its record, where the user sees what it would act on. */}
        {kind !== 'command' && choice(inboxLabels.tryAgain, (same) => same)}
        {kind === 'save' && entity?.policy === 'merge' && !entity.singleton && choice(inboxLabels.saveAsCopy, asCopy)}
        {kind !== 'handover' && choice(kind === 'command' ? inboxLabels.acknowledge : inboxLabels.discard)}
      </Group>
    </OperationCard>
  );
}
