import { Badge, Button, Group, Stack, Title } from '@mantine/core';
import { accountingLabels } from '@presshaus/shared/features/accounting/labels';
import { closeSeries, grantSeries, numberSeries } from '@presshaus/shared/features/accounting/number-series';
import { identityLabels } from '@presshaus/shared/features/identity/labels';
import { user } from '@presshaus/shared/features/identity/user';
import { device, renameDevice, revokeDevice, type DeviceContact } from '@presshaus/shared/offline/device';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import type { DataOf, Row } from '@presshaus/shared/kernel/entity';
import { SYNC_PATH } from '@presshaus/sync/protocol/messages';
import { useState, type ReactNode } from 'react';
import { useReplica, useRow, useRows, useWhere } from '../../data/hooks';
import { useText } from '../../data/language';
import { useServerData } from '../../data/use-server-data';
import { CommandButton } from '../../kit/command-button';
import { Confirm } from '../../kit/dialog';
import { TextField } from '../../kit/fields/basic-fields';
import { RecordInbox } from '../../kit/inbox/record-inbox';
import { LabelledValue } from '../../kit/inbox/value-view';
import { latestFirst } from '../../kit/list/use-list';
import { Notice, Page } from '../../kit/page';
import { useCommand } from '../../kit/use-command';
import { deviceLabels as labels, inboxPageLabels } from './labels';
import { QuarantinedWork } from './quarantined-work';

type DeviceRow = Row<DataOf<typeof device>>;

export function DevicesPage(): ReactNode {
  const t = useText();
  const { data, isLive } = useServerData<{ contacts: DeviceContact[] }>(`${SYNC_PATH}/devices`);
  const devices = useRows(device).toSorted((a, b) => latestFirst(a.created.at, b.created.at));
  return (
    <Page title={t(labels.title)} width="narrow">
      {!isLive && <Notice>{t(labels.notLive)}</Notice>}
      {devices.map((row) => (
        <DeviceCard key={row.id} row={row} contact={data?.contacts.find((contact) => contact.device === row.id)} />
      ))}
    </Page>
  );
}

function DeviceCard({ row, contact }: { row: DeviceRow; contact: DeviceContact | undefined }): ReactNode {
  const t = useText();
  const { name, revoked } = row.data;
  const owner = useRow(user, row.data.user);
  const ownerName = owner ? user.title(owner.data) : row.created.name;
  const isThisOne = useReplica(({ state }) => state.device.id === row.id);
  const series = useWhere(numberSeries, 'device', row.id);
  const open = series.find(({ data }) => !data.closed);
  const codes = series.map(({ data }) => (data.closed ? t(labels.closed(data.code)) : data.code));

  return (
    <Stack component="section" aria-label={`${name}, ${ownerName}`} className="card" p="md" gap="sm">
      <Group gap="xs">
        <Title order={2}>{name}</Title>
        {isThisOne && <Badge color="blue">{t(labels.thisOne)}</Badge>}
        {revoked && <Badge color="red">{t(labels.revoked)}</Badge>}
      </Group>
      <div>
        <LabelledValue label={t(identityLabels.user)}>{ownerName}</LabelledValue>
        <LabelledValue label={t(inboxPageLabels.lastSync)}>
          {contact ? formatInstant(contact.last_sync) : '–'}
        </LabelledValue>
        <LabelledValue label={t(labels.backlog)}>{contact?.backlog ?? '–'}</LabelledValue>
        <LabelledValue label={t(accountingLabels.series)}>{codes.join(', ') || t(labels.none)}</LabelledValue>
      </div>
      <RecordInbox id={row.id} />
      {!revoked && (
        <Group gap="xs">
          <RenameButton row={row} />
          {open ? (
            <CommandButton command={closeSeries} subject={open} input={{}} size="xs" warning={labels.closeWarning} />
          ) : (
            <CommandButton command={grantSeries} subject={row} input={{}} size="xs" />
          )}
          {!isThisOne && (
            <CommandButton command={revokeDevice} subject={row} input={{}} size="xs" warning={labels.revokeWarning} />
          )}
        </Group>
      )}
      <QuarantinedWork device={row.id} />
    </Stack>
  );
}

function RenameButton({ row }: { row: DeviceRow }): ReactNode {
  const { label, waiting, send } = useCommand(renameDevice, row);
  const [name, setName] = useState<string>();
  return (
    <>
      <Button variant="default" size="xs" disabled={waiting} onClick={() => setName(row.data.name)}>
        {label}
      </Button>
      {name !== undefined && (
        <Confirm action={label} onConfirm={() => send({ name })} onClose={() => setName(undefined)}>
          <TextField label={labels.name} value={name} onChange={setName} required autoFocus />
        </Confirm>
      )}
    </>
  );
}
