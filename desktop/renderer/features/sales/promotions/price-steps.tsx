import { Group, Stack, Title } from '@mantine/core';
import { exemptionLabels } from '@presshaus/shared/features/accounting/labels';
import { codeLabels } from '@presshaus/shared/features/sales/code-labels';
import { checkoutLabels } from '@presshaus/shared/features/sales/labels';
import type { PricedCart } from '@presshaus/shared/features/sales/price-cart';
import type { Language, Text } from '@presshaus/shared/kernel/labels';
import { formatMoney, sum, type Cents } from '@presshaus/shared/kernel/money';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import type { VatType } from '@presshaus/shared/kernel/vat';
import type { ReactNode } from 'react';
import { useLanguage, useText } from '../../../data/language';
import { Money } from '../../../kit/money';
import { Hint, Section } from '../../../kit/page';
import { testerLabels as labels } from './labels';

interface PriceStepsProps {
  priced: PricedCart;
  vatType: VatType;
  pickup: boolean;
}

/** The amounts of all reasons add up to the total. */
type Reason = [words: (Text | string | false)[], amount?: Cents];
type Steps = Record<keyof typeof labels.steps, Reason[]>;

function shippingReasons({ priced, pickup }: PriceStepsProps, language: Language): Reason[] {
  if (pickup) return [[[labels.pickup], 0]];
  if (!priced.shippable) return [[[checkoutLabels.noShipping]]];
  const groups = priced.consignments.map(({ title, type, units, tier, parcels, costs, lacking }): Reason => {
    const size = labels.units[type](formatNumber(units, language), formatNumber(tier, language));
    const free = lacking === 0 ? labels.reached : lacking !== null && labels.lacking(formatMoney(lacking, language));
    return [[title, size, parcels > 1 && labels.parcels(parcels), free], costs];
  });
  const waived = priced.totals.shipping - sum(priced.consignments.map(({ costs }) => costs));
  return waived === 0 ? groups : [...groups, [[labels.buyerFree], waived]];
}

function vatReasons({ priced: { totals, exemption }, vatType }: PriceStepsProps, language: Language): Reason[] {
  const { items, discount, shipping, voucher_used, total, vat } = totals;
  if (exemption) return [[[exemptionLabels[exemption]], total + voucher_used - items + discount - shipping]];
  const rates = vat.map(({ rate, net, amount }): Reason => {
    const words = labels.vatOn(formatNumber(rate, language), formatMoney(net, language));
    return vatType === 'exclusive' ? [[words], amount] : [[words, labels.included(formatMoney(amount, language))]];
  });
  return vat.length > 1 ? [...rates, [[labels.spread]]] : vat.length === 0 ? [[[labels.noVat]]] : rates;
}

function stepsOf(props: PriceStepsProps, language: Language): Steps {
  const { lines, cartDiscount, coupon, totals } = props.priced;
  const money = (cents: Cents): string => formatMoney(cents, language);
  const discounted = sum(lines.filter(({ shares }) => shares === 'all').map(({ total }) => total));
  const onBase = labels.on(money(discounted));
  return {
    prices: lines.map(({ product, amount, price }) => [
      [product.title, `${amount} × ${money(price)}`, price !== product.price && labels.bulk(money(product.price))],
      amount * price,
    ]),
    items: lines
      .filter(({ discount }) => discount.amount > 0)
      .map(({ product, amount, discount }) => [
        [product.title, discount.titles.join(' + '), `${amount} × ${money(discount.amount)}`],
        -amount * discount.amount,
      ]),
    cart:
      cartDiscount.amount > 0 ? [[[cartDiscount.titles.join(' + ') || labels.own, onBase], -cartDiscount.amount]] : [],
    coupon: coupon.note ? [[[coupon.note]]] : coupon.amount > 0 ? [[[codeLabels.coupon, onBase], -coupon.amount]] : [],
    shipping: shippingReasons(props, language),
    vat: vatReasons(props, language),
    voucher:
      totals.voucher_used + totals.voucher_rest > 0
        ? [[[codeLabels.voucher, labels.rest(money(totals.voucher_rest))], 0 - totals.voucher_used]]
        : [],
  };
}

export function PriceSteps(props: PriceStepsProps): ReactNode {
  const t = useText();
  const steps = Object.entries(stepsOf(props, useLanguage())) as [keyof Steps, Reason[]][];
  return (
    <Section>
      {steps.map(([name, reasons]) => (
        <Stack key={name} gap={2} role="group" aria-label={t(labels.steps[name])}>
          <Title order={2} fz="sm">
            {t(labels.steps[name])}
          </Title>
          {reasons.length === 0 && <Hint>{t(labels.none)}</Hint>}
          {reasons.map(([words, amount], index) => (
            <Group key={index} justify="space-between" align="start" wrap="nowrap">
              <Hint>{words.flatMap((word) => (typeof word === 'object' ? t(word) : word || [])).join(' · ')}</Hint>
              {amount !== undefined && <Money cents={amount} />}
            </Group>
          ))}
        </Stack>
      ))}
      <Group justify="space-between" fw={640} fz="md" role="status">
        {t(labels.total)}
        <Money cents={props.priced.totals.total} />
      </Group>
    </Section>
  );
}
