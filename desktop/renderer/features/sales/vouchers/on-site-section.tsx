import { Button } from '@mantine/core';
import type { Voucher } from '@presshaus/shared/features/sales/voucher';
import { voucherLabels } from '@presshaus/shared/features/sales/vouchers/labels';
import { redeemOnSite, siteRedemption, undoRedemption } from '@presshaus/shared/features/sales/vouchers/on-site';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { formatMoney, type Cents } from '@presshaus/shared/kernel/money';
import { check } from '@presshaus/shared/kernel/validation';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useIsOnline, useWhere } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { useObserved } from '../../../data/observable';
import { CommandButton } from '../../../kit/command-button';
import { Dialog, DialogButtons } from '../../../kit/dialog';
import { TextField } from '../../../kit/fields/basic-fields';
import { MoneyField } from '../../../kit/fields/number-fields';
import { unreadableFields } from '../../../kit/fields/typed-input';
import { latestFirst } from '../../../kit/list/use-list';
import { Money } from '../../../kit/money';
import { attempt } from '../../../kit/notify';
import { Hint, Notice, Section, sectionButton } from '../../../kit/page';
import { SmallTable } from '../../../kit/small-table';
import { useCommand } from '../../../kit/use-command';
import { labels } from './labels';

interface OnSiteProps {
  row: Row<Voucher>;
  balance: Cents;
}

export function OnSiteSection({ row, balance }: OnSiteProps): ReactNode {
  const t = useText();
  const { label, allowed, waiting } = useCommand(redeemOnSite, row);
  const [isOpen, setOpen] = useState(false);
  const booked = useWhere(siteRedemption, 'voucher', row.id).toSorted((a, b) =>
    latestFirst(a.created.at, b.created.at),
  );
  const button = allowed && (
    <Button {...sectionButton} disabled={waiting || balance === 0 || row.data.blocked} onClick={() => setOpen(true)}>
      {label}
    </Button>
  );
  return (
    <Section title={t(labels.onSite)} actions={button}>
      {waiting && <Notice>{t(labels.waiting)}</Notice>}
      {booked.length === 0 ? (
        <Hint>{t(labels.noneOnSite)}</Hint>
      ) : (
        <SmallTable
          items={booked}
          keyOf={({ id }) => id}
          columns={[
            { label: labels.when, cell: ({ created }) => formatInstant(created.at) },
            { label: labels.who, wideOnly: true, cell: ({ created }) => created.name },
            { label: labels.what, cell: ({ data }) => data.note },
            { label: labels.amount, align: 'end', cell: ({ data }) => <Money cents={data.amount} /> },
            {
              align: 'end',
              cell: (each) =>
                each.data.undone ? (
                  t(labels.undone)
                ) : (
                  <CommandButton
                    command={undoRedemption}
                    subject={each}
                    input={{}}
                    size="compact-xs"
                    label={labels.undo}
                    warning={labels.undoWarning}
                  />
                ),
            },
          ]}
        />
      )}
      {isOpen && <RedeemDialog row={row} balance={balance} onClose={() => setOpen(false)} />}
    </Section>
  );
}

function RedeemDialog({ row, balance, onClose }: OnSiteProps & { onClose: () => void }): ReactNode {
  const [t, language, isOnline] = [useText(), useLanguage(), useIsOnline()];
  const { label, send } = useCommand(redeemOnSite, row);
  const [amount, setAmount] = useState(balance);
  const [note, setNote] = useState('');
  const [isBusy, setBusy] = useState(false);
  const checked = check(redeemOnSite.input, { amount, note });
  const problems = checked.ok ? [] : checked.problems;
  const tooMuch = amount > balance ? voucherLabels.onlyLeft(formatMoney(balance, language)) : undefined;
  const isReady = useObserved(unreadableFields) === 0 && checked.ok && !tooMuch && !isBusy;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!isReady) return;
    setBusy(true);
    attempt(() => send({ amount, note }).finally(onClose));
  };
  return (
    <Dialog title={label} onClose={onClose}>
      <form onSubmit={submit} noValidate style={{ display: 'contents' }}>
        <MoneyField
          label={labels.amount}
          value={amount}
          onChange={setAmount}
          problem={tooMuch ?? problems.find(({ field }) => field === 'amount')?.text}
          required
          autoFocus
        />
        <TextField
          label={labels.what}
          value={note}
          onChange={setNote}
          problem={problems.find(({ field }) => field === 'note')?.text}
        />
        <Hint>{t(labels.noRegister)}</Hint>
        {!isOnline && <Notice tone="warning">{t(labels.offline)}</Notice>}
        <DialogButtons>
          <Button type="submit" disabled={!isReady}>
            {label}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
