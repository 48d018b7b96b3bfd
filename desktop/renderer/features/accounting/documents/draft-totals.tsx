import { Group, SimpleGrid, Stack } from '@mantine/core';
import type { DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { settle } from '@presshaus/shared/features/accounting/settlement';
import { amountDue } from '@presshaus/shared/features/accounting/voucher-payments';
import { memo, type ReactNode } from 'react';
import { useText } from '../../../data/language';
import { sameApartFrom } from '../../../kit/editor/same-apart-from';
import type { Editor } from '../../../kit/editor/use-editor';
import { MoneyField, NumberField } from '../../../kit/fields/number-fields';
import { Money, Totals } from '../../../kit/money';
import { Hint } from '../../../kit/page';
import { VoucherPayment } from '../../sales/voucher-payment';
import { useConfig } from '../../settings/use-config';
import { useFamily } from '../use-family';
import { editorLabels } from './labels';

const Adjustments = memo(function Adjustments({ editor }: { editor: Editor<DocumentBody> }): ReactNode {
  const { field, value } = editor;
  const shipping = field('shipping');
  return (
    <SimpleGrid cols={3} spacing="xs" flex="1 1 300px" maw={380}>
      {value.type === 'correction' ? (
        <MoneyField
          {...shipping}
          label={editorLabels.shippingBack}
          value={0 - value.shipping}
          onChange={(back) => shipping.onChange(0 - Math.abs(back))}
          whenEmpty={0}
          live
        />
      ) : (
        <>
          <NumberField {...field('discount_percent')} places={2} whenEmpty={0} live />
          <MoneyField
            {...field('discount_amount')}
            onChange={(discount_amount) =>
              editor.change((body) => ({ ...body, discount_amount, discount_basis: null }))
            }
            whenEmpty={0}
            live
          />
          <MoneyField {...shipping} whenEmpty={0} live />
        </>
      )}
    </SimpleGrid>
  );
}, sameApartFrom('items'));

export function DraftTotals({ editor }: { editor: Editor<DocumentBody> }): ReactNode {
  const t = useText();
  const { value } = editor;
  const [family, { regime }] = [useFamily(), useConfig().shop.vat];
  // While it is being typed, a rate can be one that nothing can be divided by.
  const settlement = value.items.every(({ vat_rate }) => vat_rate >= 0) ? settle(family, value, regime) : undefined;

  return (
    <Group align="start" justify="space-between">
      <Adjustments editor={editor} />
      {settlement && (
        <Stack gap={2} ml="auto">
          {settlement.deductions.map(({ document, number, totals }) => (
            <Group key={document} justify="space-between" px="xs">
              <Hint>{t(editorLabels.deducted(number))}</Hint>
              <Money cents={0 - totals.total} />
            </Group>
          ))}
          <Totals {...settlement.totals} />
          <VoucherPayment total={settlement.totals.total} due={amountDue(settlement)} />
        </Stack>
      )}
    </Group>
  );
}
