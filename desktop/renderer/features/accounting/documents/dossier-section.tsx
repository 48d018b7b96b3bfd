import { Checkbox, CloseButton, Group, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { dossier, dossierId, type Dossier } from '@presshaus/shared/features/accounting/dossier';
import { accountingLabels } from '@presshaus/shared/features/accounting/labels';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import { newId } from '@presshaus/shared/kernel/ids';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useRow, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { RecordInbox } from '../../../kit/inbox/record-inbox';
import { kitLabels } from '../../../kit/labels';
import { attempt, offerUndo } from '../../../kit/notify';
import { Hint, Section } from '../../../kit/page';
import { documentLabels as labels } from './labels';

const EMPTY: Dossier = dossier.schema.parse({});

export function DossierSection({ draftId }: { draftId: string }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const id = dossierId(draftId);
  const row = useRow(dossier, id);
  const data = row?.data ?? EMPTY;
  const { checklist, notes } = data;
  // Starting from the empty one, and not from nothing, lets two devices that both start it merge.
  const save = (changes: Partial<Dossier>): Promise<unknown> =>
    saveRecord(replica, dossier, id, data, { ...data, ...changes });
  const remove = async (title: string, changes: Partial<Dossier>): Promise<void> => {
    await save(changes);
    // From the state right after the removal, so that what was added since then stays.
    offerUndo(kitLabels.removed(title), () => saveRecord(replica, dossier, id, { ...data, ...changes }, data));
  };
  const removeButton = (title: string, changes: Partial<Dossier>): ReactNode => (
    <CloseButton
      size="sm"
      ml="auto"
      aria-label={t(labels.removeEntry(title))}
      onClick={() => attempt(() => remove(title, changes))}
    />
  );

  return (
    <Section title={t(accountingLabels.dossier)} actions={<Hint>{t(labels.internal)}</Hint>}>
      <RecordInbox id={id} />
      <fieldset className="bare-fieldset" disabled={!mayWrite(replica.actor, row ? 'update' : 'create', dossier, row)}>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <Stack gap="xs">
            {checklist.map((task, index) => (
              <Group key={task.uuid} wrap="nowrap" align="start">
                <Checkbox
                  label={task.title}
                  checked={task.done}
                  onChange={() =>
                    attempt(() => save({ checklist: checklist.with(index, { ...task, done: !task.done }) }))
                  }
                />
                {removeButton(task.title, { checklist: checklist.toSpliced(index, 1) })}
              </Group>
            ))}
            <AddField
              label={t(labels.addTask)}
              onAdd={(title) => save({ checklist: [...checklist, { uuid: newId(), title, done: false }] })}
            />
          </Stack>
          <Stack gap="xs">
            {notes.map((note, index) => (
              <Group key={note.uuid} wrap="nowrap" align="start">
                <div style={{ overflowWrap: 'anywhere' }}>
                  {note.text}
                  <Text size="xs" c="dimmed">
                    {note.by}, {formatInstant(note.at)}
                  </Text>
                </div>
                {removeButton(note.text, { notes: notes.toSpliced(index, 1) })}
              </Group>
            ))}
            <AddField
              label={t(labels.addNote)}
              onAdd={(text) =>
                save({ notes: [...notes, { uuid: newId(), text, by: replica.actor.name, at: replica.clock() }] })
              }
            />
          </Stack>
        </SimpleGrid>
      </fieldset>
    </Section>
  );
}

/** Adds on Enter and on leaving. If that fails, the text comes back. */
function AddField({ label, onAdd }: { label: string; onAdd: (text: string) => Promise<unknown> }): ReactNode {
  const [typed, setTyped] = useState('');
  const add = (): void => {
    if (typed.trim() === '') return;
    setTyped('');
    attempt(() =>
      onAdd(typed.trim()).catch((error: unknown) => {
        setTyped(typed);
        throw error;
      }),
    );
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => (key === 'Enter' ? add() : undefined);
  return (
    <TextInput
      aria-label={label}
      placeholder={label}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      onKeyDown={onKeyDown}
      onBlur={add}
    />
  );
}
