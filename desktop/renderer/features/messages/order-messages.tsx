import { Anchor } from '@mantine/core';
import { visitorMessage, type VisitorMessage } from '@presshaus/shared/features/messages/visitor-message';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useActor, useRows, useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { RecordField } from '../../kit/fields/record-fields';
import { attempt } from '../../kit/notify';
import { Section } from '../../kit/page';
import { inboxLabels as labels } from './labels';
import { messagePaths } from './message-inbox';

const nameOf = ({ data, created }: Row<VisitorMessage>): string =>
  `${data.name}, ${formatInstant(created.at)}: ${data.message.slice(0, 60)}`;

/** What visitors wrote about a shop order. */
export function OrderMessages({ order }: { order: string }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const all = useRows(visitorMessage);
  const mayAttach = mayWrite(useActor(), 'update', visitorMessage);
  const own = all.filter(({ data }) => data.order === order);
  if (all.length === 0) return null;

  const attach = (id: string | null): void => {
    const row = all.find((each) => each.id === id);
    if (row) attempt(() => saveRecord(replica, visitorMessage, row.id, row.data, { ...row.data, order }));
  };
  return (
    <Section title={t(labels.messages)}>
      {own.map((row) => (
        <Anchor key={row.id} component={Link} to={messagePaths.message(row.id)} size="sm">
          {nameOf(row)}
        </Anchor>
      ))}
      {mayAttach && (
        <RecordField
          key={own.length}
          label={labels.attach}
          of={visitorMessage}
          nameOf={nameOf}
          value={null}
          onChange={attach}
        />
      )}
    </Section>
  );
}
