import { Anchor, Grid, Group, Stack, Text } from '@mantine/core';
import { paymentLabels } from '@presshaus/shared/features/sales/labels';
import { settleOrderFlag } from '@presshaus/shared/features/sales/orders/commands';
import { needsShipping } from '@presshaus/shared/features/sales/orders/order-balance';
import { changeOrderState, shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import type { Text as Label } from '@presshaus/shared/kernel/labels';
import { waitingCommands } from '@presshaus/sync/replica/outbox';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useIsOnline, useReplica, useRow } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { CommandButton } from '../../../kit/command-button';
import { RecordInbox } from '../../../kit/inbox/record-inbox';
import { Hint, NotFoundPage, Notice, Page, Section } from '../../../kit/page';
import { PdfButtons } from '../../../kit/pdf/pdf-buttons';
import { useCommand } from '../../../kit/use-command';
import { NextSteps } from '../../accounting/documents/next-steps';
import { RelatedDocuments } from '../../accounting/documents/related-documents';
import { SourceStock } from '../../catalog/stock/source-stock';
import { MailLog } from '../../messages/mail-log';
import { OrderMessages } from '../../messages/order-messages';
import { paths } from '../../paths';
import { OrderPlans } from '../../production/order-plans';
import { labels as salesLabels } from '../labels';
import { OrderStateBadge, PaymentStateBadge } from '../order-state-badge';
import { labels } from './labels';
import { OrderActions } from './order-actions';
import { OrderAddresses } from './order-addresses';
import { OrderHistory } from './order-history';
import { OrderLines } from './order-lines';
import { OrderMoney } from './order-money';
import { OrderTags } from './order-tags';
import { useOrderPdfs, type OrderRow } from './use-orders';

export function OrderScreen(): ReactNode {
  const row = useRow(shopOrder, useParams().id);
  return row ? <OrderPage key={row.id} row={row} /> : <NotFoundPage />;
}

function OrderPage({ row }: { row: OrderRow }): ReactNode {
  const [t, pdfs, isOnline] = [useText(), useOrderPdfs(), useIsOnline()];
  const { allowed } = useCommand(changeOrderState, row);
  // A second command would rest on an order that the first is about to change, and be refused.
  const isWaiting = useReplica((replica) => waitingCommands(replica, row.id).length > 0);
  const mayAct = allowed && !isWaiting;
  const order = row.data;
  const facts = [
    formatInstant(row.created.at),
    order.channel === 'phone' && t(labels.byPhone),
    t(paymentLabels[order.selectedPayment]),
    order.lapsed && t(labels.lapsed),
  ];
  const remark = (title: Label, words: string): ReactNode =>
    words && (
      <Section title={t(title)}>
        <Text size="sm" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {words}
        </Text>
      </Section>
    );

  return (
    <Page
      title={t(salesLabels.order(order.number))}
      note={
        <>
          <OrderStateBadge state={order.state} />
          <PaymentStateBadge state={order.payment_state} />
        </>
      }
      back={paths.orders}
      actions={allowed && <OrderActions row={row} disabled={isWaiting} />}
    >
      <RecordInbox id={row.id} />
      {isWaiting && !isOnline && <Notice>{t(labels.waiting)}</Notice>}
      {order.flags
        .filter(({ settled }) => !settled)
        .map(({ key, text }) => (
          <Notice
            key={key}
            tone="warning"
            action={mayAct && <CommandButton command={settleOrderFlag} subject={row} input={{ key }} size="xs" />}
          >
            {t(text)}
          </Notice>
        ))}
      <Grid gap="md">
        <Grid.Col span={{ base: 12, lg: 7.5 }}>
          <Stack>
            <Section>
              <Group justify="space-between">
                <Hint>
                  {facts.filter(Boolean).join(' · ')}
                  {order.email && ' · '}
                  {order.email && (
                    <Anchor href={`mailto:${encodeURIComponent(order.email)}`} underline="always">
                      {order.email}
                    </Anchor>
                  )}
                </Hint>
                {needsShipping(order) && (
                  <Group gap="xs" role="group" aria-label={t(labels.slip)}>
                    <Hint>{t(labels.slip)}</Hint>
                    <PdfButtons name={`${t(labels.slip)} ${order.number}`} make={() => pdfs.slips([row])} />
                  </Group>
                )}
              </Group>
              <OrderLines order={order} />
              <OrderTags row={row} mayAct={mayAct} />
            </Section>
            {remark(salesLabels.comment, order.comment)}
            {remark(labels.giftMessage, order.gift_message)}
            <OrderAddresses row={row} mayAct={mayAct} />
            <OrderMoney row={row} mayAct={mayAct} />
            <NextSteps id={row.id} />
            <RelatedDocuments id={row.id} parents={[]} />
          </Stack>
        </Grid.Col>
        <Grid.Col span={{ base: 12, lg: 4.5 }}>
          <Stack>
            <OrderHistory row={row} mayAct={mayAct} />
            <MailLog about={row.id} />
            <SourceStock source={row.id} />
            <OrderPlans orderKey={row.id} />
            <OrderMessages order={row.id} />
          </Stack>
        </Grid.Col>
      </Grid>
    </Page>
  );
}
