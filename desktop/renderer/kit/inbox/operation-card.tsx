import { Stack } from '@mantine/core';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import { versionOf, type AnyEntity } from '@presshaus/shared/kernel/entity';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { Registry } from '@presshaus/shared/kernel/registry';
import { migrateOperation, type Operation, type OperationOf } from '@presshaus/sync/protocol/operation';
import { changedPaths, valueAt } from '@presshaus/sync/protocol/paths';
import type { ReactNode } from 'react';
import { useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { inboxLabels, operationLabels } from '../labels';
import { InboxCard } from './inbox-card';
import { LabelledValue, pathLabel, ValueView } from './value-view';

export function operationLabel(registry: Registry, operation: Operation): Text {
  if (operation.kind === 'command') return registry.command(operation.name)?.label ?? operationLabels.save;
  return operation.kind === 'save' && !operation.base ? operationLabels.create : operationLabels[operation.kind];
}

/** An operation from a revoked device or a file may hold anything, so its data is not trusted to be valid. */
export function operationTitle(registry: Registry, operation: Operation): string {
  if (operation.kind === 'command') {
    const command = registry.command(operation.name);
    const input = command?.input.safeParse(operation.input).data;
    if (command?.title && input) return command.title(input);
  }
  const entity = registry.entity(operation.type);
  const data = entity?.schema.safeParse('value' in operation ? operation.value : operation.base).data;
  return entity && data ? entity.title(data) : '';
}

interface OperationCardProps {
  operation: Operation;
  /** Stands before the kind of the operation. */
  verdict?: { label: Text; color: string };
  children?: ReactNode;
}

/** One entry of an outbox, with all the text that the user typed. */
export function OperationCard({ operation, verdict, children }: OperationCardProps): ReactNode {
  const t = useText();
  const { registry } = useWorkspace().replica;
  const entity = registry.entity(operation.type);
  const badge = [verdict?.label, operationLabel(registry, operation)]
    .flatMap((label) => (label ? t(label) : []))
    .join(': ');
  const record = { type: operation.type, id: operation.record, title: operationTitle(registry, operation) };
  return (
    <InboxCard badge={badge} color={verdict?.color ?? 'gray'} record={record} aside={formatInstant(operation.at)}>
      {entity && operation.kind === 'save' && <Changes entity={entity} save={operation} />}
      {entity && operation.kind === 'command' && Object.keys(operation.input).length > 0 && (
        <ValueView entity={entity} path={[]} value={operation.input} />
      )}
      {children}
    </InboxCard>
  );
}

function Changes({ entity, save }: { entity: AnyEntity; save: OperationOf<'save'> }): ReactNode {
  const t = useText();
  const { base, value } = save.v > versionOf(entity) ? save : migrateOperation(entity, save);
  if (!base) return <ValueView entity={entity} path={[]} value={value} />;
  const paths = changedPaths(base, value).filter((path) => pathLabel(t, entity, path, value) !== '');
  return (
    <Stack gap={2}>
      {paths.length === 0 && t(inboxLabels.reordered)}
      {paths.map((path) => {
        const next = valueAt(value, path);
        return (
          <LabelledValue
            key={JSON.stringify(path)}
            label={pathLabel(t, entity, path, next === undefined ? base : value)}
          >
            {next === undefined ? t(inboxLabels.isRemoved) : <ValueView entity={entity} path={path} value={next} />}
          </LabelledValue>
        );
      })}
    </Stack>
  );
}
