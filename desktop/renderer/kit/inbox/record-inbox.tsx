import type { ReactNode } from 'react';
import { useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { kitLabels } from '../labels';
import { Notice } from '../page';
import { ConflictCard } from './conflict-card';
import { operationLabel } from './operation-card';
import { RefusalCard } from './refusal-card';
import { useInbox } from './use-inbox';

/** The waiting commands, refusals and conflicts of one record, shown on its own page. */
export function RecordInbox({ id }: { id: string }): ReactNode {
  const t = useText();
  const { registry } = useWorkspace().replica;
  const { waiting, refused, conflicts } = useInbox();
  return [
    ...waiting
      .filter(({ kind, record }) => kind === 'command' && record === id)
      .map((command) => (
        <Notice key={command.id}>{t(kitLabels.waitingForServer(t(operationLabel(registry, command))))}</Notice>
      )),
    ...refused
      .filter(({ operation }) => operation.record === id)
      .map((entry) => <RefusalCard key={entry.operation.id} {...entry} />),
    ...conflicts.filter(({ data }) => data.subject.id === id).map((row) => <ConflictCard key={row.id} row={row} />),
  ];
}
