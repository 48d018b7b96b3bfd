import { Badge, Button, Group } from '@mantine/core';
import { paymentLabels } from '@presshaus/shared/features/sales/labels';
import { bookPayment, settleRefund } from '@presshaus/shared/features/sales/orders/commands';
import { openAmount } from '@presshaus/shared/features/sales/orders/order-balance';
import type { Refund } from '@presshaus/shared/features/sales/orders/order-data';
import { canPayByHand, canRetry } from '@presshaus/shared/features/sales/orders/payment-changes';
import { formatInstant, type Instant } from '@presshaus/shared/kernel/dates';
import type { Text } from '@presshaus/shared/kernel/labels';
import { formatMoney, type Cents } from '@presshaus/shared/kernel/money';
import { useState, type ReactNode } from 'react';
import { useLanguage, useText } from '../../../data/language';
import { TextField } from '../../../kit/fields/basic-fields';
import { MoneyField } from '../../../kit/fields/number-fields';
import { Money } from '../../../kit/money';
import { attempt } from '../../../kit/notify';
import { Hint, Section, sectionButton } from '../../../kit/page';
import { SmallTable } from '../../../kit/small-table';
import { useCommand } from '../../../kit/use-command';
import { CheckedDialog } from './checked-dialog';
import { moneyLabels as labels } from './labels';
import type { OrderRow } from './use-orders';

export function PaymentDialog({
  row,
  action,
  onClose,
}: {
  row: OrderRow;
  action: Text;
  onClose: () => void;
}): ReactNode {
  const [t, { send }] = [useText(), useCommand(bookPayment, row)];
  const open = openAmount(row.data);
  const [amount, setAmount] = useState(row.data.lapsed ? row.data.totals.total : open);
  const [reference, setReference] = useState('');
  return (
    <CheckedDialog
      action={action}
      disabled={amount <= 0}
      onConfirm={() => send({ amount, reference })}
      onClose={onClose}
    >
      <MoneyField label={labels.amount} value={amount} onChange={setAmount} live autoFocus />
      <TextField label={labels.reference} value={reference} onChange={setReference} />
      {amount > open && <Hint>{t(row.data.lapsed ? labels.lateHint : labels.tooMuch)}</Hint>}
    </CheckedDialog>
  );
}

const statusColors = { due: 'yellow', pending: 'blue', succeeded: 'green', failed: 'red' };

function RefundState({ row, refund, mayAct }: { row: OrderRow; refund: Refund; mayAct: boolean }): ReactNode {
  const [t, language, { send }] = [useText(), useLanguage(), useCommand(settleRefund, row)];
  const [reference, setReference] = useState<string>();
  return (
    <Group gap="xs">
      {t(labels.refund)}
      <Badge color={statusColors[refund.status]}>{t(labels.status[refund.status])}</Badge>
      {mayAct && canRetry(row.data, refund) && (
        <Button
          size="compact-sm"
          variant="light"
          onClick={() => attempt(() => send({ refund: refund.id, retry: true, reference: '' }))}
        >
          {t(labels.retry)}
        </Button>
      )}
      {mayAct && canPayByHand(row.data, refund) && (
        <Button {...sectionButton} onClick={() => setReference('')}>
          {t(labels.transferred)}
        </Button>
      )}
      {reference !== undefined && (
        <CheckedDialog
          action={labels.transferred}
          onConfirm={() => send({ refund: refund.id, retry: false, reference })}
          onClose={() => setReference(undefined)}
        >
          {t(labels.transferHint(formatMoney(refund.amount, language)))}
          <TextField label={labels.reference} value={reference} onChange={setReference} autoFocus />
        </CheckedDialog>
      )}
    </Group>
  );
}

interface Entry {
  key: string;
  at: Instant;
  what: ReactNode;
  detail: string;
  amount: Cents;
}

export function OrderMoney({ row, mayAct }: { row: OrderRow; mayAct: boolean }): ReactNode {
  const t = useText();
  const [isBooking, setBooking] = useState(false);
  const { payments, refunds, state } = row.data;
  const entries: Entry[] = [
    ...payments.map(({ id, at, method, reference, amount }) => ({
      key: id,
      at,
      what: t(paymentLabels[method]),
      detail: reference,
      amount,
    })),
    ...refunds.flatMap((refund) => {
      const { id, at, amount, voucher, reference, reason } = refund;
      const what = <RefundState row={row} refund={refund} mayAct={mayAct} />;
      return [
        { key: id, at, what, detail: `${reference} ${reason}`.trim(), amount: 0 - amount },
        { key: `${id} voucher`, at, what: t(labels.ontoVoucher), detail: '', amount: 0 - voucher },
      ];
    }),
  ];
  const shown = entries.filter(({ amount }) => amount !== 0).sort((a, b) => a.at.localeCompare(b.at));
  const open = openAmount(row.data);
  // Money may still arrive for an order that asks none.
  const lateButton = mayAct && state === 'cancelled' && (
    <Button size="compact-sm" variant="light" onClick={() => setBooking(true)}>
      {t(bookPayment.label)}
    </Button>
  );

  return (
    <Section title={t(labels.heading)} actions={lateButton}>
      {shown.length === 0 ? (
        <Hint>{t(labels.none)}</Hint>
      ) : (
        <SmallTable
          items={shown}
          keyOf={({ key }) => key}
          columns={[
            { label: labels.date, cell: ({ at }) => formatInstant(at) },
            {
              label: labels.what,
              cell: ({ what, detail }) => (
                <div style={{ overflowWrap: 'anywhere' }}>
                  {what}
                  <Hint>{detail}</Hint>
                </div>
              ),
            },
            { label: labels.amount, align: 'end', cell: ({ amount }) => <Money cents={amount} /> },
          ]}
        />
      )}
      {open > 0 && (
        <Group justify="end" fw={640} px="xs">
          {t(labels.open)}
          <Money cents={open} />
        </Group>
      )}
      {isBooking && <PaymentDialog row={row} action={bookPayment.label} onClose={() => setBooking(false)} />}
    </Section>
  );
}
