import { Anchor, Button, SimpleGrid, Title } from '@mantine/core';
import { correctionProblems, type Addresses } from '@presshaus/shared/features/sales/orders/address-correction';
import { correctAddress } from '@presshaus/shared/features/sales/orders/commands';
import { isWaiting } from '@presshaus/shared/features/sales/orders/order-states';
import { addressLines, type Address } from '@presshaus/shared/kernel/address';
import { useState, type ReactNode } from 'react';
import { useLanguage, useText } from '../../../data/language';
import { AddressFields } from '../../../kit/fields/address-fields';
import { TextField } from '../../../kit/fields/basic-fields';
import { Hint, Section, sectionButton } from '../../../kit/page';
import { useCommand } from '../../../kit/use-command';
import { useFamily } from '../../accounting/use-family';
import { labels as salesLabels } from '../labels';
import { CheckedDialog } from './checked-dialog';
import { labels } from './labels';
import type { OrderRow } from './use-orders';

function AddressText({ address }: { address: Address }): ReactNode {
  const lines = [...addressLines(address, useLanguage()), address.uid, address.phone].filter(Boolean);
  return <div style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{lines.join('\n')}</div>;
}

function AddressDialog({ row, onClose }: { row: OrderRow; onClose: () => void }): ReactNode {
  const [t, { send }] = [useText(), useCommand(correctAddress, row)];
  const { email, shippingAddress, invoiceAddress } = row.data;
  const [value, setValue] = useState<Addresses>({ email, shippingAddress, invoiceAddress });
  const problems = correctionProblems(row.data, value, useFamily().descendants(row.id, 'invoice').length > 0);
  const fields = (name: 'shippingAddress' | 'invoiceAddress'): ReactNode => (
    <AddressFields
      value={value[name]}
      onChange={(next) => setValue({ ...value, [name]: next })}
      problemAt={(key) => problems.find(({ field }) => field === `${name}.${key}`)?.text}
    />
  );
  return (
    <CheckedDialog
      action={correctAddress.label}
      size="lg"
      disabled={problems.length > 0}
      onConfirm={() => send(value)}
      onClose={onClose}
    >
      <TextField
        label={labels.email}
        type="email"
        value={value.email}
        onChange={(next) => setValue({ ...value, email: next })}
      />
      <Title order={3}>{t(salesLabels.shipTo)}</Title>
      {fields('shippingAddress')}
      <Title order={3}>{t(salesLabels.billTo)}</Title>
      {fields('invoiceAddress')}
    </CheckedDialog>
  );
}

export function OrderAddresses({ row, mayAct }: { row: OrderRow; mayAct: boolean }): ReactNode {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const { pickup, location, shipment, shippingAddress, invoiceAddress, vat_check } = row.data;
  const correct = mayAct && isWaiting(row.data) && (
    <Button {...sectionButton} onClick={() => setOpen(true)}>
      {t(correctAddress.label)}
    </Button>
  );
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      <Section title={t(salesLabels.shipTo)} actions={correct}>
        {pickup ? `${t(salesLabels.pickup)} ${location?.title ?? ''}` : <AddressText address={shippingAddress} />}
        {shipment && (
          <Hint>
            {shipment.carrier}{' '}
            {shipment.url ? (
              <Anchor href={shipment.url} target="_blank" rel="noreferrer" underline="always">
                {shipment.tracking}
              </Anchor>
            ) : (
              shipment.tracking
            )}
          </Hint>
        )}
      </Section>
      <Section title={t(salesLabels.billTo)}>
        <AddressText address={invoiceAddress} />
        {vat_check && <Hint>{`${t(labels.vatCheck[vat_check.result])} ${vat_check.reference}`}</Hint>}
      </Section>
      {isOpen && <AddressDialog row={row} onClose={() => setOpen(false)} />}
    </SimpleGrid>
  );
}
