import { Anchor, Button, Group } from '@mantine/core';
import { invoiceFromOrder, openLines } from '@presshaus/shared/features/accounting/conversion';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { contentOf, issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import type { ShopOrder } from '@presshaus/shared/features/sales/shop-order';
import type { Row } from '@presshaus/shared/kernel/entity';
import { newId } from '@presshaus/shared/kernel/ids';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useWhere, useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { Money } from '../../kit/money';
import { attempt } from '../../kit/notify';
import { Hint, Section } from '../../kit/page';
import { paths } from '../paths';
import { draftEntry, InvoiceStateBadge, issuedEntry } from './invoice-entries';
import { labels } from './labels';
import { useOpenDrafts } from './use-open-drafts';

/** The invoices of a shop order, and the way to make one for what is still open. */
export function OrderInvoices({ order }: { order: Row<ShopOrder> }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const { replica } = useWorkspace();
  const issued = useWhere(issuedDocument, 'parent', order.id);
  const drafts = useOpenDrafts().filter(({ data }) => data.parent === order.id);
  const entries = [...issued.map((row) => issuedEntry(row)), ...drafts.map(draftEntry)];
  const billed = issued.map(({ data }) => contentOf(data));
  const isOpen = order.data.state !== 'cancelled' && openLines(order.data, billed).some(({ amount }) => amount > 0);

  const create = async (): Promise<void> => {
    const id = newId();
    await saveRecord(replica, draft, id, null, await invoiceFromOrder(replica, order));
    await navigate(paths.invoice(id));
  };
  const createButton = isOpen && drafts.length === 0 && (
    <Button onClick={() => attempt(create)}>{t(labels.createInvoice)}</Button>
  );

  return (
    <Section title={t(labels.invoices)} actions={createButton}>
      {entries.length === 0 && <Hint>{t(labels.notInvoiced)}</Hint>}
      {entries.map(({ id, number, state, total }) => (
        <Group key={id}>
          <Anchor component={Link} to={paths.invoice(id)}>
            {t(number ? labels.invoice(number) : labels.draftInvoice)}
          </Anchor>
          <InvoiceStateBadge state={state} />
          <Group ml="auto" px="xs">
            <Money cents={total} />
          </Group>
        </Group>
      ))}
    </Section>
  );
}

export function OrderLink({ parent, reference }: { parent: string | null; reference: string }): ReactNode {
  const t = useText();
  return (
    parent && (
      <Anchor component={Link} to={paths.order(parent)}>
        {t(labels.fromOrder(reference))}
      </Anchor>
    )
  );
}
