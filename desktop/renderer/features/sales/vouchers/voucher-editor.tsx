import { Anchor, Button, SimpleGrid } from '@mantine/core';
import type { Message } from '@presshaus/shared/features/messages/mail';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { lastDayOf, statutoryEnd, voucher, type Voucher } from '@presshaus/shared/features/sales/voucher';
import { redeemedOnSite } from '@presshaus/shared/features/sales/vouchers/on-site';
import { voucherTemplate } from '@presshaus/shared/features/sales/vouchers/template';
import { sendVoucher, voucherMail } from '@presshaus/shared/features/sales/vouchers/voucher-mail';
import { dayOf, systemClock } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useReplica, useRow } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { EditorPage } from '../../../kit/editor/editor-page';
import { editorScreen, type OfRecord } from '../../../kit/editor/editor-route';
import { useEditor } from '../../../kit/editor/use-editor';
import { choicesOf, LongTextField, SelectField, SwitchField, TextField } from '../../../kit/fields/basic-fields';
import { DayField } from '../../../kit/fields/date-fields';
import { MoneyField } from '../../../kit/fields/number-fields';
import { RecordField } from '../../../kit/fields/record-fields';
import { Money } from '../../../kit/money';
import { Hint, Notice, Section, sectionButton } from '../../../kit/page';
import { PdfButtons } from '../../../kit/pdf/pdf-buttons';
import { PdfPreview } from '../../../kit/pdf/pdf-preview';
import { useCommand } from '../../../kit/use-command';
import { languageLabels } from '../../accounting/documents/labels';
import { MailDialog } from '../../messages/mail-dialog';
import { MailLog } from '../../messages/mail-log';
import { paths } from '../../paths';
import { useConfig } from '../../settings/use-config';
import { RedemptionsSection, useCodeProblem, useRedemptions } from '../promotions/code-parts';
import { labels as promotionLabels } from '../promotions/labels';
import { promotionPaths } from '../promotions/paths';
import { labels } from './labels';
import { OnSiteSection } from './on-site-section';
import { useVoucherPdf } from './use-voucher-pdf';

const blank = (): Voucher => ({ ...voucher.schema.parse({ value: 1 }), value: 0 });
const PAIR = { base: 1, xs: 2 };

export const VoucherScreen = editorScreen(voucher, VoucherEditor);

function VoucherEditor({ id }: OfRecord): ReactNode {
  const [t, redemptions] = [useText(), useRedemptions()];
  const editor = useEditor(voucher, { id, blank });
  const { field, value, row, problemAt } = editor;
  const taken = useCodeProblem(voucher, editor, value.code);
  const onSite = useReplica(({ model }) => redeemedOnSite(model, editor.id));
  const isKept = value.sale !== null || onSite > 0 || redemptions.of('voucher', editor.id).length > 0;
  // Only what is saved is printed with its code.
  const shown = row?.data ?? value;
  const lastDay = row ? lastDayOf(row) : (value.valid_until ?? statutoryEnd(dayOf(systemClock())));
  const make = useVoucherPdf(
    { ...shown, lastDay, code: row && !shown.blocked ? shown.code : null },
    useRow(voucherTemplate, shown.template)?.data,
  );
  const balance = row && (
    <span>
      {t(promotionLabels.balance)} <Money cents={redemptions.balance(row)} />
    </span>
  );

  return (
    <EditorPage
      editor={editor}
      title={row ? value.code : t(promotionLabels.newVoucher)}
      note={balance}
      back={promotionPaths.vouchers}
      pathOf={promotionPaths.voucher}
      width="full"
      actions={row && !row.data.blocked && <PdfButtons name={`${t(voucher.name)} ${row.data.code}`} make={make} />}
      archive={isKept ? () => field('blocked').onChange(true) : undefined}
      aside={<PdfPreview make={make} />}
      below={
        row && (
          <>
            <OnSiteSection row={row} balance={redemptions.balance(row)} />
            <RedemptionsSection kind="voucher" id={editor.id} />
            <MailLog about={row.id} actions={<SendButton row={row} />} />
          </>
        )
      }
    >
      {value.sale && <Sale {...value.sale} />}
      <Section>
        <fieldset className="bare-fieldset" disabled={value.sale !== null}>
          <SimpleGrid cols={PAIR} spacing="xs">
            <MoneyField {...field('value')} required autoFocus={!id} />
            <TextField {...field('code')} problem={taken ?? problemAt('code')} required />
          </SimpleGrid>
        </fieldset>
        <SimpleGrid cols={PAIR} spacing="xs">
          <TextField {...field('recipient')} />
          <DayField {...field('valid_until')} placeholder={promotionLabels.thirtyYears} />
          <RecordField {...field('template')} of={voucherTemplate} placeholder={labels.standardLook} />
          <SelectField {...field('language')} choices={choicesOf(languageLabels)} />
        </SimpleGrid>
        <LongTextField {...field('message')} />
        <LongTextField {...field('note')} />
        <SwitchField {...field('blocked')} />
        <Hint>{t(promotionLabels.voucherHint)}</Hint>
      </Section>
    </EditorPage>
  );
}

function Sale({ order, revoked }: NonNullable<Voucher['sale']>): ReactNode {
  const t = useText();
  return (
    <Notice tone={revoked ? 'warning' : 'info'}>
      {t(labels.soldWith)}{' '}
      <Anchor component={Link} to={paths.order(order)} inherit underline="always">
        {useRow(shopOrder, order)?.data.number}
      </Anchor>
      . {revoked && t(labels.revoked)}
    </Notice>
  );
}

function SendButton({ row }: { row: Row<Voucher> }): ReactNode {
  const { label, allowed, waiting, send } = useCommand(sendVoucher, row);
  const business = useConfig().shop.info;
  const buyer = useRow(shopOrder, row.data.sale?.order)?.data.email ?? '';
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState<Message>();
  if (!allowed || row.data.blocked) return null;
  return (
    <>
      <Button {...sectionButton} disabled={waiting} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <MailDialog
          value={typed ?? voucherMail(row, business, buyer)}
          onChange={setTyped}
          onSend={(message) => send(message).then(() => setTyped(undefined))}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
