import { Button, Group, SimpleGrid } from '@mantine/core';
import { manualReasons, stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { reasonLabels, stockFields } from '@presshaus/shared/features/catalog/stock/labels';
import { newId } from '@presshaus/shared/kernel/ids';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { SelectField, TextField } from '../../../kit/fields/basic-fields';
import { NumberField } from '../../../kit/fields/number-fields';
import { attempt } from '../../../kit/notify';
import { Hint } from '../../../kit/page';
import { stockScreenLabels as labels } from './labels';

type Reason = (typeof manualReasons)[number];

/** These go one way, whatever sign is typed. */
const DIRECTIONS: Partial<Record<Reason, number>> = { return: 1, breakage: -1, own_use: -1 };

/** Staff book a change, not a new balance, so that a sale made meanwhile is not undone. */
export function BookingForm({ productId, isFirst }: { productId: string; isFirst: boolean }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const [typed, setTyped] = useState<number | null>(null);
  const [chosen, choose] = useState<Reason>();
  const [lot, setLot] = useState('');
  const [note, setNote] = useState('');
  const reason = chosen ?? (isFirst ? 'opening' : 'adjustment');

  const book = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!typed) return;
    const amount = Math.abs(typed) * (DIRECTIONS[reason] ?? Math.sign(typed));
    setTyped(null);
    attempt(async () => {
      await saveRecord(replica, stockMovement, newId(), null, {
        product: productId,
        amount,
        reason,
        lot,
        note,
        at: replica.clock(),
      });
      setNote('');
    });
  };

  return (
    <form onSubmit={book}>
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs">
        <NumberField label={labels.stockChange} value={typed} onChange={setTyped} whenEmpty={null} live />
        <SelectField
          label={stockFields.reason}
          value={reason}
          onChange={choose}
          choices={manualReasons.map((each) => [each, reasonLabels[each]])}
        />
        <TextField label={stockFields.lot} value={lot} onChange={setLot} />
        <TextField label={stockFields.note} value={note} onChange={setNote} />
      </SimpleGrid>
      <Group justify="space-between" mt="xs">
        <Hint>{!(reason in DIRECTIONS) && t(labels.stockChangeHint)}</Hint>
        <Button type="submit" variant="default" disabled={!typed}>
          {t(labels.book)}
        </Button>
      </Group>
    </form>
  );
}
