import { Button, Group, Stack } from '@mantine/core';
import { masterDataFields, masterDataLabels } from '@presshaus/shared/features/accounting/master-data/labels';
import { goodsReceipt, receivedOf, type VendorOrder } from '@presshaus/shared/features/accounting/master-data/vendor';
import { stockFields } from '@presshaus/shared/features/catalog/stock/labels';
import type { Row } from '@presshaus/shared/kernel/entity';
import { AppError } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import { formatNumber, roundQuantity } from '@presshaus/shared/kernel/numbers';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { useState, type ReactNode } from 'react';
import { useRows, useWorkspace } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { Confirm } from '../../../kit/dialog';
import { TextField } from '../../../kit/fields/basic-fields';
import { NumberField } from '../../../kit/fields/number-fields';
import { Hint, Section, sectionButton } from '../../../kit/page';
import { SmallTable } from '../../../kit/small-table';
import { labels } from './labels';

export function GoodsReceived({ order }: { order: Row<VendorOrder> }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { replica } = useWorkspace();
  useRows(goodsReceipt);
  const [booking, setBooking] = useState<Record<string, number>>();
  const [lots, setLots] = useState<Record<string, string>>({});
  const lines = order.data.items.map((line) => ({ ...line, received: receivedOf(replica.model, order.id, line.uuid) }));
  if (lines.length === 0) return null;

  const start = (): void => {
    setLots({});
    setBooking({});
  };
  // What is not typed follows the order, whose last change may still be being saved.
  const amountOf = ({ uuid, amount, received }: { uuid: string; amount: number; received: number }): number =>
    booking?.[uuid] ?? Math.max(0, roundQuantity(amount - received));
  const book = async (): Promise<void> => {
    const items = lines.flatMap((line) => {
      const [{ uuid, product }, amount] = [line, amountOf(line)];
      return amount ? { uuid, amount, product, lot: lots[uuid] ?? '' } : [];
    });
    if (items.length === 0) throw new AppError('invalid', labels.nothingReceived);
    await saveRecord(replica, goodsReceipt, newId(), null, { order: order.id, items, at: replica.clock() });
  };
  const bookButton = (
    <Button {...sectionButton} onClick={start}>
      {t(labels.receiveGoods)}
    </Button>
  );

  return (
    <Section title={t(masterDataLabels.receipt)} actions={bookButton}>
      <SmallTable
        items={lines}
        keyOf={({ uuid }) => uuid}
        columns={[
          { label: masterDataFields.title, cell: ({ title }) => title },
          { label: masterDataFields.amount, align: 'end', cell: ({ amount }) => formatNumber(amount, language) },
          { label: labels.received, align: 'end', cell: ({ received }) => formatNumber(received, language) },
        ]}
      />
      {booking && (
        <Confirm action={t(labels.receiveGoods)} onConfirm={book} onClose={() => setBooking(undefined)}>
          <Stack gap="xs">
            {lines.map(({ uuid, title, product, ...line }, index) => (
              <Group key={uuid} grow align="end">
                <NumberField
                  label={labels.receivedNow(title)}
                  autoFocus={index === 0}
                  value={amountOf({ uuid, ...line })}
                  onChange={(amount) => setBooking({ ...booking, [uuid]: amount })}
                  places={3}
                  whenEmpty={0}
                  live
                />
                {product && (
                  <TextField
                    label={stockFields.lot}
                    value={lots[uuid] ?? ''}
                    onChange={(lot) => setLots({ ...lots, [uuid]: lot })}
                  />
                )}
              </Group>
            ))}
            <Hint>{t(labels.receiveHint)}</Hint>
          </Stack>
        </Confirm>
      )}
    </Section>
  );
}
