import { Anchor, List, Stack, Text } from '@mantine/core';
import type { AnyEntity, Entity, Row } from '@presshaus/shared/kernel/entity';
import { registry } from '@presshaus/shared/registry';
import type { Replica } from '@presshaus/sync/replica/replica';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useReplica, useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { Confirm } from '../../kit/dialog';
import type { Editor } from '../../kit/editor/use-editor';
import { useRecordPath } from '../../kit/feature';
import { kitLabels } from '../../kit/labels';
import { Hint, Section } from '../../kit/page';
import { fileLabels as labels } from './labels';

export interface Use {
  entity: AnyEntity;
  row: Row<object>;
}

/** A record uses those whose ids its entity lists under the index `uses`. */
export function usesOf({ view }: Replica, id: string): Use[] {
  return registry.entities
    .filter((entity) => 'indexes' in entity)
    .flatMap((entity) =>
      view.where(entity as Entity<object, unknown, 'uses'>, 'uses', id).map((row) => ({ entity, row })),
    );
}

export function useUses(id: string): Use[] {
  const { replica } = useWorkspace();
  useReplica(() =>
    usesOf(replica, id)
      .map(({ row }) => row.id + row.updated.at)
      .join(),
  );
  return usesOf(replica, id);
}

function RecordLink({ entity, row }: Use): ReactNode {
  const t = useText();
  const path = useRecordPath(entity.type, row.id);
  const words = [t(entity.name), entity.title(row.data)].filter(Boolean).join(': ');
  if (!path) return words;
  return (
    <Anchor component={Link} to={path} size="sm">
      {words}
    </Anchor>
  );
}

export function UseList({ uses }: { uses: readonly Use[] }): ReactNode {
  return (
    <List size="sm" spacing={2}>
      {uses.map((use) => (
        <List.Item key={use.row.id}>
          <RecordLink {...use} />
        </List.Item>
      ))}
    </List>
  );
}

/** The titles of the users in one line, for a table. */
export function UsesInBrief({ id }: { id: string }): ReactNode {
  const t = useText();
  // A page counts twice, as its draft and as what is published.
  const titles = new Set(useUses(id).map(({ entity, row }) => entity.title(row.data)));
  return [...titles].join(', ') || t(labels.nowhere);
}

/** Where a record is used, with a link to each place. */
export function UsesSection({ id }: { id: string }): ReactNode {
  const t = useText();
  const uses = useUses(id);
  return (
    <Section title={t(labels.usedIn)}>
      {uses.length > 0 ? <UseList uses={uses} /> : <Hint>{t(labels.unused)}</Hint>}
    </Section>
  );
}

interface RemovalProps {
  records: readonly { id: string; title: string }[];
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
}

export function ConfirmRemoval({ records, ...confirm }: RemovalProps): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const used = records.map((record) => ({ ...record, uses: usesOf(replica, record.id) }));
  return (
    <Confirm action={t(kitLabels.remove)} danger {...confirm}>
      <Stack gap="xs">
        {used
          .filter(({ uses }) => uses.length > 0)
          .map(({ id, title, uses }) => (
            <div key={id}>
              <Text size="sm" mb={4}>
                {t(labels.stillUsed(title))}
              </Text>
              <UseList uses={uses} />
            </div>
          ))}
        <Hint>{t(labels.willBeMissing)}</Hint>
      </Stack>
    </Confirm>
  );
}

/**
 * Answers an editor whose delete button first shows where the record is used, and the dialog that does so.
 * Give the first to `EditorPage`, and render the second anywhere.
 */
export function useCarefulRemoval<Data extends object>(editor: Editor<Data>): [Editor<Data>, ReactNode] {
  const { replica } = useWorkspace();
  const [question, setQuestion] = useState<{ agree: () => void }>();
  const remove = async (): Promise<void> => {
    // If the user cancels, this never goes on, and so the page stays.
    if (usesOf(replica, editor.id).length > 0) await new Promise<void>((agree) => setQuestion({ agree }));
    await editor.remove();
  };
  const dialog = question && (
    <ConfirmRemoval
      records={[{ id: editor.id, title: editor.entity.title(editor.value) }]}
      onConfirm={() => Promise.resolve(question.agree())}
      onClose={() => setQuestion(undefined)}
    />
  );
  return [{ ...editor, remove }, dialog];
}
