import { Button } from '@mantine/core';
import { product } from '@presshaus/shared/features/catalog/product';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { useState, type ReactNode } from 'react';
import { useActor, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { kitLabels } from '../../../kit/labels';
import type { Selection } from '../../../kit/list/use-selection';
import { attempt } from '../../../kit/notify';
import { removeWithUndo } from '../save-changes';
import { BulkDialog } from './bulk-dialog';
import { bulkLabels } from './labels';
import type { Item } from './product-items';

export function BulkActions({ selection }: { selection: Selection<Item> }): ReactNode {
  const t = useText();
  const [{ replica }, actor] = [useWorkspace(), useActor()];
  const [isEditing, setEditing] = useState(false);
  const ids = selection.items.map(({ id }) => id);
  const remove = (): Promise<void> => removeWithUndo(replica, ids, bulkLabels.removed).then(selection.clear);
  return (
    <>
      {mayWrite(actor, 'update', product) && (
        <Button variant="light" onClick={() => setEditing(true)}>
          {t(bulkLabels.edit(ids.length))}
        </Button>
      )}
      <Button variant="default" onClick={() => attempt(remove)}>
        {t(kitLabels.remove)}
      </Button>
      {isEditing && <BulkDialog ids={ids} onClose={() => setEditing(false)} />}
    </>
  );
}
