import { Button } from '@mantine/core';
import { affiliatePayout } from '@presshaus/shared/features/sales/affiliates/affiliate';
import { affiliateFields } from '@presshaus/shared/features/sales/affiliates/labels';
import { dayOf, systemClock, type Day } from '@presshaus/shared/kernel/dates';
import { newId } from '@presshaus/shared/kernel/ids';
import type { Cents } from '@presshaus/shared/kernel/money';
import { check } from '@presshaus/shared/kernel/validation';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { useObserved } from '../../../data/observable';
import { Dialog, DialogButtons } from '../../../kit/dialog';
import { TextField } from '../../../kit/fields/basic-fields';
import { DayField } from '../../../kit/fields/date-fields';
import type { FieldProps } from '../../../kit/fields/field-props';
import { MoneyField } from '../../../kit/fields/number-fields';
import { unreadableFields } from '../../../kit/fields/typed-input';
import { attempt } from '../../../kit/notify';
import { Hint, Notice } from '../../../kit/page';
import { labels } from './labels';

interface Typed {
  amount: Cents;
  day: Day | null;
  reference: string;
}

export function PayoutDialog({
  affiliate,
  due,
  onClose,
}: {
  affiliate: string;
  due: Cents;
  onClose: () => void;
}): ReactNode {
  const [t, { replica }] = [useText(), useWorkspace()];
  const [typed, setTyped] = useState<Typed>({ amount: Math.max(0, due), day: dayOf(systemClock()), reference: '' });
  const [isBusy, setBusy] = useState(false);
  const checked = check(affiliatePayout.schema, { ...typed, affiliate });
  const isReady = useObserved(unreadableFields) === 0 && checked.ok && !isBusy;
  const field = <Key extends keyof Typed>(key: Key): FieldProps<Typed[Key]> => ({
    label: affiliateFields[key],
    value: typed[key],
    onChange: (next) => setTyped({ ...typed, [key]: next }),
    problem: checked.ok ? undefined : checked.problems.find((problem) => problem.field === key)?.text,
  });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!isReady) return;
    setBusy(true);
    attempt(() => saveRecord(replica, affiliatePayout, newId(), null, { ...typed, affiliate }).finally(onClose));
  };
  return (
    <Dialog title={t(labels.bookPayout)} onClose={onClose}>
      <form onSubmit={submit} noValidate style={{ display: 'contents' }}>
        <MoneyField {...field('amount')} required autoFocus />
        <DayField {...field('day')} required />
        <TextField {...field('reference')} />
        {typed.amount > due && !isBusy && <Notice tone="warning">{t(labels.moreThanDue)}</Notice>}
        <Hint>{t(labels.payoutHint)}</Hint>
        <DialogButtons>
          <Button type="submit" disabled={!isReady}>
            {t(labels.bookPayout)}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
