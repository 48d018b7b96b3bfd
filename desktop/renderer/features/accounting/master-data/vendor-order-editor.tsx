import { Button, Grid, Group, SimpleGrid } from '@mantine/core';
import { letterheadLogo } from '@presshaus/shared/features/accounting/letterhead-logo';
import {
  masterDataFields,
  masterDataLabels,
  vendorOrderLabels,
} from '@presshaus/shared/features/accounting/master-data/labels';
import { numberOf } from '@presshaus/shared/features/accounting/master-data/running-number';
import {
  isSendable,
  sendVendorOrder,
  vendor,
  vendorOrder,
  vendorOrderLine,
  vendorOrderStatus,
  vendorOrderTotal,
  type VendorOrder,
} from '@presshaus/shared/features/accounting/master-data/vendor';
import { mailLabels } from '@presshaus/shared/features/messages/labels';
import type { Message } from '@presshaus/shared/features/messages/mail';
import { dayOf, systemClock } from '@presshaus/shared/kernel/dates';
import { AppError, found } from '@presshaus/shared/kernel/errors';
import { sendCommand } from '@presshaus/sync/replica/outbox';
import { useCallback, useState, type ReactNode } from 'react';
import { useReplica, useRow, useRows, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { EditorPage } from '../../../kit/editor/editor-page';
import { useEditor, type Editor } from '../../../kit/editor/use-editor';
import { LongTextField, SelectField, TextField, UNITS } from '../../../kit/fields/basic-fields';
import { DayField } from '../../../kit/fields/date-fields';
import { MoneyField, NumberField } from '../../../kit/fields/number-fields';
import { RowsField } from '../../../kit/fields/rows-field';
import { Money } from '../../../kit/money';
import { attempt } from '../../../kit/notify';
import { Section, sectionButton } from '../../../kit/page';
import { PdfButtons } from '../../../kit/pdf/pdf-buttons';
import { PdfPreview } from '../../../kit/pdf/pdf-preview';
import { makePdf } from '../../make-pdf';
import { MailDialog } from '../../messages/mail-dialog';
import { MailLog } from '../../messages/mail-log';
import { paths } from '../../paths';
import { useConfig } from '../../settings/use-config';
import { StockedProductField } from '../../catalog/stock/stocked-product-field';
import { GoodsReceived } from './goods-received';
import { kindLabels, labels } from './labels';
import { NumberBadge } from './master-page';
import { VendorOrderBadge } from './vendors';

const EMPTY = vendorOrder.schema.parse({});

export function VendorOrderEditor({ id }: { id: string | undefined }): ReactNode {
  const t = useText();
  const settings = useConfig();
  const editor = useEditor(vendorOrder, { id, blank: () => EMPTY });
  const { field, problemAt, value, base, row } = editor;
  const vendors = useRows(vendor).filter((each) => !each.data.archived || each.id === value.vendor);
  const to = useRow(vendor, base?.vendor)?.data;
  const logo = useRow(letterheadLogo, settings.accounting.pdf.logo)?.data.image;
  const number = useReplica(({ model }) => numberOf(model, editor.id));
  const status = useReplica(({ model }) => vendorOrderStatus(model, editor.id, value));
  const make = useCallback(
    () =>
      makePdf(
        'vendorOrderPdf',
        { order: base ?? EMPTY, vendor: to, number, settings, today: dayOf(systemClock()) },
        logo,
      ),
    [base, to, number, settings, logo],
  );

  return (
    <EditorPage
      editor={editor}
      title={t(row ? masterDataLabels.vendorOrder : kindLabels.vendor_order.create)}
      note={
        row && (
          <>
            <NumberBadge id={editor.id} />
            <VendorOrderBadge status={status} />
          </>
        )
      }
      back={paths.masterList('vendor_order')}
      pathOf={(savedId) => paths.masterRecord('vendor_order', savedId)}
      width="full"
      actions={<PdfButtons name={number ?? t(vendorOrderLabels.heading)} make={make} />}
      aside={<PdfPreview make={make} />}
      below={
        row && (
          <>
            <GoodsReceived order={row} />
            <VendorOrderMails editor={editor} />
          </>
        )
      }
    >
      <Section>
        <SimpleGrid cols={2} spacing="xs">
          <SelectField
            {...field('vendor')}
            autoFocus={!id}
            choices={[
              [null, labels.chooseVendor],
              ...vendors.map((each) => [each.id, vendor.title(each.data)] as const),
            ]}
          />
          <TextField {...field('title')} />
          <DayField {...field('ordered')} />
          <DayField {...field('delivery_date')} />
        </SimpleGrid>
        <LongTextField {...field('note')} />
      </Section>
      <Section
        title={t(masterDataFields.items)}
        actions={
          <Group fw={600}>
            <Money cents={vendorOrderTotal(base ?? EMPTY)} />
          </Group>
        }
      >
        <RowsField
          {...field('items')}
          problemAt={(path) => problemAt(`items.${path}`)}
          addLabel={labels.addLine}
          blank={() => vendorOrderLine.parse({})}
        >
          {(line) => (
            <Grid gap="xs" mb="md">
              <Grid.Col span={12}>
                <TextField {...line.field('title', masterDataFields.title)} autoFocus={line.isNew} />
              </Grid.Col>
              <Grid.Col span={4}>
                <NumberField {...line.field('amount', masterDataFields.amount)} places={3} live />
              </Grid.Col>
              <Grid.Col span={3}>
                <TextField {...line.field('unit', masterDataFields.unit)} list={UNITS} />
              </Grid.Col>
              <Grid.Col span={5}>
                <MoneyField {...line.field('price', masterDataFields.price)} whenEmpty={0} live />
              </Grid.Col>
              <Grid.Col span={12}>
                <StockedProductField
                  value={line.entry.product}
                  onChange={(product, title) => line.set({ product, title: line.entry.title || title })}
                />
              </Grid.Col>
            </Grid>
          )}
        </RowsField>
      </Section>
    </EditorPage>
  );
}

function VendorOrderMails({ editor }: { editor: Editor<VendorOrder> }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const seller = useConfig().shop.info.title;
  const to = useRow(vendor, editor.value.vendor)?.data;
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState<Message>();
  const language = to?.language ?? 'de';
  const proposed = {
    to: to?.email ?? '',
    subject: vendorOrderLabels.mailSubject(seller)[language],
    text: vendorOrderLabels.mailText(seller)[language],
  };

  const open = async (): Promise<void> => {
    if (!(await editor.flush()) || !isSendable(editor.value))
      throw new AppError('invalid', masterDataLabels.incomplete);
    setOpen(true);
  };
  const send = async (message: Message): Promise<void> => {
    editor.change((order) => ({ ...order, ordered: order.ordered ?? dayOf(replica.clock()) }));
    await editor.flush();
    await sendCommand(replica, sendVendorOrder, found(replica.view.row(vendorOrder, editor.id)), message);
    setTyped(undefined);
  };
  const sendButton = (
    <Button {...sectionButton} disabled={editor.readOnly} onClick={() => attempt(open)}>
      {t(mailLabels.send)}
    </Button>
  );
  return (
    <>
      <MailLog about={editor.id} actions={sendButton} />
      {isOpen && (
        <MailDialog value={typed ?? proposed} onChange={setTyped} onSend={send} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
