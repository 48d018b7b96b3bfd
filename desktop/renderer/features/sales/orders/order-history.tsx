import { Button, Group, Stack, Text } from '@mantine/core';
import { paymentLabels } from '@presshaus/shared/features/sales/labels';
import { addOrderNote } from '@presshaus/shared/features/sales/orders/commands';
import type { OrderEvent } from '@presshaus/shared/features/sales/orders/order-data';
import { paymentMethods } from '@presshaus/shared/features/sales/payment-methods';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import { formatMoney } from '@presshaus/shared/kernel/money';
import { useState, type ReactNode } from 'react';
import { useLanguage, useText } from '../../../data/language';
import { LongTextField } from '../../../kit/fields/basic-fields';
import { Section, sectionButton } from '../../../kit/page';
import { useCommand } from '../../../kit/use-command';
import { CheckedDialog } from './checked-dialog';
import { eventLabels, labels } from './labels';
import type { OrderRow } from './use-orders';

export function OrderHistory({ row, mayAct }: { row: OrderRow; mayAct: boolean }): ReactNode {
  const [t, language, { label, send }] = [useText(), useLanguage(), useCommand(addOrderNote, row)];
  const [note, setNote] = useState<string>();
  const { history, refunds, items, flags } = row.data;

  const headOf = ({ kind, about, amount }: OrderEvent): string => {
    const method = paymentMethods.find((each) => kind === 'method' && each === about);
    return [t(eventLabels[kind]), method && t(paymentLabels[method]), amount && formatMoney(amount, language)]
      .filter(Boolean)
      .join(' · ');
  };
  const detailOf = (event: OrderEvent): string => {
    const flag = flags.find(({ key }) => event.kind === 'flag_settled' && key === event.about);
    const lines = refunds.find(({ id }) => event.kind === 'returned' && id === event.about)?.lines ?? [];
    const goods = lines.map(
      ({ uuid, amount }) => `${amount} × ${items.find((item) => item.uuid === uuid)?.title ?? ''}`,
    );
    return [...goods, flag ? t(flag.text) : event.note].filter(Boolean).join('\n');
  };
  const addButton = mayAct && (
    <Button {...sectionButton} onClick={() => setNote('')}>
      {label}
    </Button>
  );

  return (
    <Section title={t(labels.history)} actions={addButton}>
      {history.toReversed().map((event, index) => (
        <Stack key={history.length - index} gap={0}>
          <Group gap="xs" justify="space-between">
            {headOf(event)}
            <Text size="xs" c="dimmed">
              {[event.by, formatInstant(event.at)].filter(Boolean).join(', ')}
            </Text>
          </Group>
          <Text size="sm" c="dimmed" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {detailOf(event)}
          </Text>
        </Stack>
      ))}
      {note !== undefined && (
        <CheckedDialog
          action={addOrderNote.label}
          disabled={note.trim() === ''}
          onConfirm={() => send({ note })}
          onClose={() => setNote(undefined)}
        >
          <LongTextField label={labels.note} value={note} onChange={setNote} rows={3} autoFocus />
        </CheckedDialog>
      )}
    </Section>
  );
}
