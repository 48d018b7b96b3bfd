import { Button, Group, SegmentedControl, Text } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import {
  bankTransaction,
  bookTransaction,
  MAX_AT_ONCE,
  mayBook,
  reopenTransaction,
  setTransactionAside,
  type Aside,
  type BankTransaction,
} from '@presshaus/shared/features/books/bank/bank-transaction';
import { transactionStateLabels } from '@presshaus/shared/features/books/bank/labels';
import { bankImporter } from '@presshaus/shared/features/books/bank/reading/bank-importer';
import { statementColumns } from '@presshaus/shared/features/books/bank/reading/labels';
import type { Command } from '@presshaus/shared/kernel/command';
import { matcherFor } from '@presshaus/shared/kernel/search';
import { sendCommand } from '@presshaus/sync/replica/outbox';
import { useRef, useState, type ReactNode } from 'react';
import { useActor, useIsOnline, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { ChooseFile, DropArea } from '../../../kit/import/import-steps';
import { useImport } from '../../../kit/import/use-import';
import { kitLabels } from '../../../kit/labels';
import { ExportMenu } from '../../../kit/list/export-menu';
import { SearchInput } from '../../../kit/list/search-input';
import type { SheetColumn } from '../../../kit/list/spreadsheet';
import { latestFirst, searchTextOfRow } from '../../../kit/list/use-list';
import { attempt } from '../../../kit/notify';
import { EmptyCard, Hint, Page } from '../../../kit/page';
import { startImportWorker } from '../../imports/start-worker';
import { AssignDialog } from './assign-dialog';
import { labels } from './labels';
import { StatementImport } from './statement-import';
import { TransactionList } from './transaction-list';
import type { Answers } from './transaction-row';
import { commandOf, useBank, type Entry } from './use-bank';

const VIEWS = {
  open: ['open'],
  booked: ['booked', 'linked'],
  aside: ['aside'],
  all: ['open', 'waiting', 'booked', 'linked', 'aside'],
};
type View = keyof typeof VIEWS;

/** Only what has no other explanation goes aside in bulk. */
function plainAside(entry: Entry): { id: string; aside: Aside }[] {
  const [only, other] = entry.suggestions();
  const isPlain =
    only?.action === 'setAside' && !other && entry.row.data.currency === 'EUR' && !entry.row.data.reversal;
  return isPlain && only.input.aside !== 'duplicate' ? [{ id: entry.row.id, aside: only.input.aside }] : [];
}

export function BankScreen(): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const [mayAnswer, isOnline] = [mayBook(useActor()), useIsOnline()];
  const { entries, candidates } = useBank();
  const importing = useImport(startImportWorker, [bankImporter]);
  const [view, setView] = useState<View>('open');
  const [typed, setTyped] = useState('');
  const [assigning, setAssigning] = useState<Entry>();
  const answered = useRef<string[]>([]);

  const matches = matcherFor(typed);
  const inView = (wanted: View): Entry[] => entries.filter(({ state }) => VIEWS[wanted].includes(state));
  const shown = inView(view)
    .filter(({ row }) => !typed || matches(searchTextOfRow(bankTransaction, row)))
    .sort(
      (a, b) =>
        latestFirst(a.row.data.date, b.row.data.date) * (view === 'open' ? -1 : 1) || a.row.id.localeCompare(b.row.id),
    );

  function send<Input extends object>(command: Command<Input, BankTransaction>, { row }: Entry, input: Input): void {
    answered.current = [
      ...answered.current.filter((id) => id !== row.id),
      ...(command.name === reopenTransaction.name ? [] : [row.id]),
    ];
    attempt(() => sendCommand(replica, command, row, input));
  }
  const answers: Answers = {
    accept: (entry, { action, input }) => send(commandOf[action], entry, input),
    assign: setAssigning,
    setAside: (entry) =>
      send(setTransactionAside, entry, { aside: entry.row.data.amount < 0 ? 'expense' : 'other', others: [] }),
    undo: (entry) => send(reopenTransaction, entry, {}),
  };
  function undoByKey(): void {
    const focused = document.activeElement?.closest<HTMLElement>('[data-transaction]')?.dataset.transaction;
    const done = (id: string | undefined): Entry | undefined =>
      entries.find(({ row, state }) => row.id === id && state !== 'open');
    const entry = done(focused) ?? done(answered.current.at(-1));
    if (entry && entry.state !== 'waiting' && mayAnswer) answers.undo(entry);
  }
  useHotkeys([['U', undoByKey]]);

  const bulk = mayAnswer && view === 'open' ? shown.slice(0, MAX_AT_ONCE) : [];
  const [firstAside, ...others] = bulk.flatMap(plainAside);
  const sure = bulk.flatMap((entry) => {
    const [best] = entry.suggestions();
    return best?.action === 'book' && best.isSure ? () => answers.accept(entry, best) : [];
  });
  const putAside = (): void => {
    const entry = bulk.find(({ row }) => row.id === firstAside?.id);
    if (entry && firstAside) send(setTransactionAside, entry, { aside: firstAside.aside, others });
  };
  const waiting = entries.filter(({ state }) => state === 'waiting').length;
  const sheet: SheetColumn<Entry>[] = [
    { label: statementColumns.date, value: ({ row }) => ({ day: row.data.date }) },
    { label: statementColumns.amount, value: ({ row }) => ({ cents: row.data.amount }) },
    ...(['currency', 'name', 'iban', 'reference', 'account'] as const).map((key) => ({
      label: statementColumns[key],
      value: ({ row }: Entry) => row.data[key],
    })),
    { label: statementColumns.purpose, value: ({ row }) => row.data.text },
    {
      label: kitLabels.status,
      value: ({ state }) => t(state === 'waiting' ? labels.waiting : transactionStateLabels[state]),
    },
  ];
  const [proposal] = assigning?.suggestions() ?? [];

  return (
    <DropArea state={importing}>
      <Page
        title={t(labels.bank)}
        actions={
          mayAnswer && (
            <ChooseFile
              state={importing}
              label={labels.choose}
              disabled={!isOnline}
              accept=".xml,.zip,.csv,.txt,.xlsx,.camt"
            />
          )
        }
      >
        <StatementImport state={importing} />
        <Group gap="xs">
          <SegmentedControl
            aria-label={t(kitLabels.status)}
            value={view}
            onChange={setView}
            data={(Object.keys(VIEWS) as View[]).map((value) => ({
              value,
              label:
                value === 'all'
                  ? t(kitLabels.all)
                  : `${t(transactionStateLabels[value])}${value === 'open' ? ` (${inView(value).length})` : ''}`,
            }))}
          />
          <SearchInput flex="1 1 120px" maw={240} value={typed} onChange={setTyped} />
          <Group gap="xs" ml="auto">
            {waiting > 0 && !isOnline && <Hint>{`${t(labels.waiting)}: ${waiting}`}</Hint>}
            {sure.length > 0 && (
              <Button variant="light" onClick={() => sure.forEach((book) => book())}>
                {t(labels.bookSure(sure.length))}
              </Button>
            )}
            {firstAside && (
              <Button variant="default" onClick={putAside}>
                {t(labels.clearAll(others.length + 1))}
              </Button>
            )}
            <ExportMenu name={t(labels.transactions)} items={shown} sheet={sheet} />
          </Group>
        </Group>
        {shown.length > 0 ? (
          <TransactionList
            key={view}
            entries={shown}
            candidates={candidates}
            answers={mayAnswer ? answers : undefined}
          />
        ) : (
          <EmptyCard>
            <Hint>
              {t(entries.length === 0 ? labels.empty : view === 'open' && !typed ? labels.allDone : kitLabels.noMatch)}
            </Hint>
          </EmptyCard>
        )}
        {mayAnswer && shown.length > 0 && (
          <Text size="xs" c="dimmed" visibleFrom="md">
            {t(labels.keys.hint)}
          </Text>
        )}
        {assigning && (
          <AssignDialog
            transaction={assigning.row.data}
            candidates={candidates}
            proposed={proposal?.action === 'book' ? proposal.items : []}
            onBook={(choice) => send(bookTransaction, assigning, choice)}
            onClose={() => setAssigning(undefined)}
          />
        )}
      </Page>
    </DropArea>
  );
}
