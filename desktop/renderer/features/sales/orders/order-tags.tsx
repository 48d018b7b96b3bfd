import { Badge, Button, Group } from '@mantine/core';
import { setOrderTags } from '@presshaus/shared/features/sales/orders/commands';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { useState, type ReactNode } from 'react';
import { useRows } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { TagsField } from '../../../kit/fields/tags-field';
import { Hint } from '../../../kit/page';
import { useCommand } from '../../../kit/use-command';
import { CheckedDialog } from './checked-dialog';
import { labels } from './labels';
import type { OrderRow } from './use-orders';

export const tagsIn = (rows: readonly OrderRow[]): string[] =>
  [...new Set(rows.flatMap(({ data }) => data.tags))].sort((a, b) => a.localeCompare(b));

export function OrderTags({ row, mayAct }: { row: OrderRow; mayAct: boolean }): ReactNode {
  const t = useText();
  const [isEditing, setEditing] = useState(false);
  if (!mayAct && row.data.tags.length === 0) return null;
  return (
    <Group gap="xs">
      {row.data.tags.map((tag) => (
        <Badge key={tag} color="gray">
          {tag}
        </Badge>
      ))}
      {mayAct && (
        <Button size="compact-sm" variant="light" onClick={() => setEditing(true)}>
          {t(setOrderTags.label)}
        </Button>
      )}
      {isEditing && <TagsDialog row={row} onClose={() => setEditing(false)} />}
    </Group>
  );
}

function TagsDialog({ row, onClose }: { row: OrderRow; onClose: () => void }): ReactNode {
  const [t, { send }, orders] = [useText(), useCommand(setOrderTags, row), useRows(shopOrder)];
  const [tags, setTags] = useState(row.data.tags);
  return (
    <CheckedDialog action={setOrderTags.label} onConfirm={() => send({ tags })} onClose={onClose}>
      <TagsField label={labels.tags} value={tags} onChange={setTags} suggestions={tagsIn(orders)} autoFocus />
      <Hint>{t(labels.tagsHint)}</Hint>
    </CheckedDialog>
  );
}
