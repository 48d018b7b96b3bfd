import { Group, Title } from '@mantine/core';
import { quarantinedWork, reviewQuarantined } from '@presshaus/shared/offline/quarantine';
import { operation as operationSchema } from '@presshaus/sync/protocol/operation';
import type { ReactNode } from 'react';
import { useWhere } from '../../data/hooks';
import { useText } from '../../data/language';
import { CommandButton } from '../../kit/command-button';
import { OperationCard } from '../../kit/inbox/operation-card';
import { RecordInbox } from '../../kit/inbox/record-inbox';
import { deviceLabels as labels } from './labels';

/** In the order in which the user made them, because a later change may rest on an earlier one. */
export function QuarantinedWork({ device }: { device: string }): ReactNode {
  const t = useText();
  const held = useWhere(quarantinedWork, 'device', device).map((row) => ({
    row,
    operation: operationSchema.parse(row.data.operation),
  }));
  if (held.length === 0) return null;
  return (
    <>
      <Title order={3}>{t(labels.quarantine)}</Title>
      {held
        .sort((a, b) => a.operation.counter - b.operation.counter)
        .map(({ row, operation }) => (
          <OperationCard key={row.id} operation={operation}>
            <RecordInbox id={row.id} />
            <Group gap="xs">
              <CommandButton
                command={reviewQuarantined}
                subject={row}
                input={{ accept: true }}
                label={labels.accept}
                size="xs"
              />
              <CommandButton
                command={reviewQuarantined}
                subject={row}
                input={{ accept: false }}
                label={labels.discard}
                warning={labels.discardWarning}
                size="xs"
              />
            </Group>
          </OperationCard>
        ))}
    </>
  );
}
