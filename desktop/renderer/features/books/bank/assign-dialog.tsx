import { Button, MultiSelect, Stack } from '@mantine/core';
import { customer } from '@presshaus/shared/features/accounting/master-data/customer';
import type { BankTransaction, BookingChoice } from '@presshaus/shared/features/books/bank/bank-transaction';
import { bankLabels, reasonLabels } from '@presshaus/shared/features/books/bank/labels';
import type { Candidates } from '@presshaus/shared/features/books/bank/matching/candidates';
import { choiceOf, splitOver } from '@presshaus/shared/features/books/bank/transaction-payment';
import type { OpenItem } from '@presshaus/shared/features/books/ledger/ledger';
import { formatDay } from '@presshaus/shared/kernel/dates';
import { formatMoney } from '@presshaus/shared/kernel/money';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { useLanguage, useText } from '../../../data/language';
import { Dialog, DialogButtons } from '../../../kit/dialog';
import { choicesOf, SelectField } from '../../../kit/fields/basic-fields';
import { filterByWords, RecordField } from '../../../kit/fields/record-fields';
import { kitLabels } from '../../../kit/labels';
import { Hint } from '../../../kit/page';
import { labels, restLabels } from './labels';

interface AssignDialogProps {
  transaction: BankTransaction;
  candidates: Candidates;
  proposed: readonly OpenItem[];
  onBook: (choice: BookingChoice) => void;
  onClose: () => void;
}

export function AssignDialog({ transaction, candidates, proposed, onBook, onClose }: AssignDialogProps): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const payer = candidates.payerOf(transaction);
  // Money for a shop order goes back at the order.
  const offered = candidates
    .distinct([...proposed, ...payer.items, ...candidates.open])
    .filter(({ orders }) => transaction.amount > 0 || orders.length === 0);
  const [ids, setIds] = useState(proposed.map(({ id }) => id));
  const [rest, setRest] = useState<BookingChoice['rest']>('open');
  const [owner, setOwner] = useState(payer.customer);
  const items = ids.flatMap((id) => offered.find((item) => item.id === id) ?? []);
  const { short, over } = splitOver(candidates.ledger, transaction, items);
  const nameOf = (item: OpenItem): string =>
    [
      item.number || t(labels.credit),
      item.name,
      formatDay(item.date),
      formatMoney(candidates.asks(item), language),
    ].join(' · ');
  const book = (event: SyntheticEvent): void => {
    event.preventDefault();
    onBook({ ...choiceOf(candidates.ledger, items), rest: short > 0 ? rest : 'open', customer: owner });
    onClose();
  };

  return (
    <Dialog title={t(labels.assignTitle)} onClose={onClose} size="lg">
      <Stack component="form" onSubmit={book}>
        <div>
          <strong>{`${transaction.name} ${formatMoney(transaction.amount, language)}`}</strong>
          <Hint>{transaction.text}</Hint>
        </div>
        <MultiSelect
          data-autofocus
          label={t(labels.items)}
          searchable
          hidePickedOptions
          selectFirstOptionOnChange
          openOnFocus={false}
          filter={filterByWords}
          nothingFoundMessage={t(kitLabels.noMatch)}
          data={offered.map((item) => ({ value: item.id, label: nameOf(item) }))}
          value={ids}
          onChange={setIds}
        />
        <div role="status">
          {t(short > 0 ? reasonLabels.short(short) : over > 0 ? reasonLabels.over(over) : reasonLabels.amount)}
        </div>
        {short > 0 && (
          <SelectField label={labels.rest} choices={choicesOf(restLabels)} value={rest} onChange={setRest} />
        )}
        {items.length === 0 && <RecordField label={labels.creditOf} of={customer} value={owner} onChange={setOwner} />}
        <DialogButtons>
          <Button type="submit">{t(bankLabels.book)}</Button>
        </DialogButtons>
      </Stack>
    </Dialog>
  );
}
