import { Badge, Button, FileButton, Group, Title } from '@mantine/core';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { commandRun } from '@presshaus/shared/offline/command-run';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import type { Text } from '@presshaus/shared/kernel/labels';
import { mayReadAll } from '@presshaus/shared/kernel/permissions';
import { ownSeries } from '@presshaus/sync/replica/device-issuing';
import { importUnsent } from '@presshaus/sync/replica/unsent-file';
import type { ReactNode } from 'react';
import { useReplica, useRows, useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { useObserved } from '../../data/observable';
import { canLockAcrossTabs } from '../../data/tabs';
import { ConflictCard } from '../../kit/inbox/conflict-card';
import { ExportUnsentButton } from '../../kit/inbox/export-unsent-button';
import { OperationCard } from '../../kit/inbox/operation-card';
import { RefusalCard } from '../../kit/inbox/refusal-card';
import { useInbox } from '../../kit/inbox/use-inbox';
import { LabelledValue } from '../../kit/inbox/value-view';
import { outcomeLabels } from '../../kit/labels';
import { latestFirst } from '../../kit/list/use-list';
import { attempt, notify } from '../../kit/notify';
import { Hint, Page, Section } from '../../kit/page';
import { SmallTable } from '../../kit/small-table';
import { inboxPageLabels as labels } from './labels';

const CARDS_SHOWN = 30;
const COMMANDS_SHOWN = 10;

export function InboxPage(): ReactNode {
  const t = useText();
  const { syncNow } = useWorkspace();
  const { waiting, refused, conflicts } = useInbox();
  const unsent = waiting.length + refused.length;

  return (
    <Page title={t(labels.title)} width="narrow" actions={<Button onClick={syncNow}>{t(labels.syncNow)}</Button>}>
      {unsent + conflicts.length === 0 && <Hint>{t(labels.allClear)}</Hint>}
      <Cards title={labels.conflicts} items={conflicts} card={(row) => <ConflictCard key={row.id} row={row} />} />
      <Cards
        title={labels.refused}
        items={refused}
        card={(entry) => <RefusalCard key={entry.operation.id} {...entry} />}
      />
      <Cards
        title={labels.unsent}
        items={waiting}
        card={(operation) => <OperationCard key={operation.id} operation={operation} />}
      />
      <ThisDevice hasUnsent={unsent > 0} />
      <LatestCommands />
    </Page>
  );
}

function Cards<Item>({
  title,
  items,
  card,
}: {
  title: Text;
  items: readonly Item[];
  card: (item: Item) => ReactNode;
}): ReactNode {
  const t = useText();
  if (items.length === 0) return null;
  return (
    <>
      <Title order={2}>{t(title)}</Title>
      {items.slice(0, CARDS_SHOWN).map(card)}
      {items.length > CARDS_SHOWN && <Hint>{t(labels.more(items.length - CARDS_SHOWN))}</Hint>}
    </>
  );
}

function ThisDevice({ hasUnsent }: { hasUnsent: boolean }): ReactNode {
  const t = useText();
  const { replica, persistent } = useWorkspace();
  const lastSync = useReplica(({ state }) => state.lastSync);
  const series = useReplica((current) => (canLockAcrossTabs ? ownSeries(current) : undefined));
  const isPersistent = useObserved(persistent);
  const read = async (file: File): Promise<void> =>
    notify(t(labels.imported(await importUnsent(replica, await file.text()))));

  return (
    <Section title={t(labels.thisDevice)}>
      <div>
        <LabelledValue label={t(labels.lastSync)}>{lastSync ? formatInstant(lastSync) : t(labels.never)}</LabelledValue>
        {mayReadAll(replica.actor, issuedDocument) && (
          <LabelledValue label={t(labels.offlineInvoices)}>
            {t(series ? labels.withSeries(series) : labels.withoutSeries)}
          </LabelledValue>
        )}
        <LabelledValue label={t(labels.storage)}>
          {t(isPersistent ? labels.persistent : labels.evictable)}
        </LabelledValue>
      </div>
      <Group gap="xs">
        {hasUnsent && <ExportUnsentButton />}
        <FileButton accept=".json" onChange={(file) => file && attempt(() => read(file))}>
          {(props) => (
            <Button variant="default" {...props}>
              {t(labels.importUnsent)}
            </Button>
          )}
        </FileButton>
      </Group>
    </Section>
  );
}

const outcomeColors = { running: 'gray', done: 'green', rejected: 'red', failed: 'red', uncertain: 'yellow' };

function LatestCommands(): ReactNode {
  const t = useText();
  const { registry } = useWorkspace().replica;
  const runs = useRows(commandRun).toSorted((a, b) => latestFirst(a.created.at, b.created.at));
  if (runs.length === 0) return null;
  return (
    <Section title={t(labels.commands)}>
      <SmallTable
        items={runs.slice(0, COMMANDS_SHOWN)}
        keyOf={({ id }) => id}
        columns={[
          {
            label: labels.command,
            cell: ({ data }) => (
              <>
                {[t(registry.command(data.name)?.label ?? labels.command), data.subject.title]
                  .filter(Boolean)
                  .join(' · ')}
                {data.reason && <Hint>{t(data.reason)}</Hint>}
              </>
            ),
          },
          { label: labels.who, cell: ({ created }) => created.name },
          { label: labels.when, cell: ({ created }) => <span className="figures">{formatInstant(created.at)}</span> },
          {
            label: labels.outcome,
            cell: ({ data }) => (
              <Badge color={outcomeColors[data.outcome]} miw="max-content">
                {t(outcomeLabels[data.outcome])}
              </Badge>
            ),
          },
        ]}
      />
    </Section>
  );
}
