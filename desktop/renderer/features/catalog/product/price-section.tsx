import { SimpleGrid } from '@mantine/core';
import { productFields } from '@presshaus/shared/features/catalog/field-labels';
import type { Product } from '@presshaus/shared/features/catalog/product';
import type { ShopSettings } from '@presshaus/shared/features/settings/config';
import type { Text } from '@presshaus/shared/kernel/labels';
import { formatMoney, scale } from '@presshaus/shared/kernel/money';
import type { ReactNode } from 'react';
import { useLanguage, useText } from '../../../data/language';
import { SelectField } from '../../../kit/fields/basic-fields';
import type { FieldProps } from '../../../kit/fields/field-props';
import { MoneyField, NumberField } from '../../../kit/fields/number-fields';
import { RowsField } from '../../../kit/fields/rows-field';
import { Hint, Notice, Section } from '../../../kit/page';
import { useConfig } from '../../settings/use-config';
import { DiscountFields } from '../catalog-fields';
import { choicesByUuid } from '../use-catalog';
import { productLabels } from './labels';
import type { ProductEditor } from './use-product-editor';

export const priceLabelOf = (shop: ShopSettings): Text =>
  shop.vat.vat_type === 'inclusive' ? productLabels.grossPrice : productLabels.netPrice;

export function PriceSection({ editor }: { editor: ProductEditor }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { shop } = useConfig();
  const { field, value, parent, hasVariants, problemAt } = editor;
  const volume = hasVariants ? 0 : (value.wine?.volume_ml ?? 0);
  const perLitre = volume > 0 && value.price > 0 && formatMoney(scale(value.price, 1000, volume), language);
  const isVoucher = value.type === 'voucher';
  return (
    <Section
      title={t(hasVariants ? productLabels.taxAndDiscounts : productFields.price)}
      actions={perLitre && <Hint>{t(productLabels.perLitre(perLitre))}</Hint>}
    >
      {value.slots && <Hint>{t(productLabels.cartonPriceHint)}</Hint>}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        {!hasVariants && <MoneyField {...field('price')} required label={priceLabelOf(shop)} />}
        {!isVoucher && <TaxAndShippingField {...field('vat_groups')} of="vat_groups" shop={shop} parent={parent} />}
      </SimpleGrid>
      {!hasVariants && !isVoucher && <TierFields editor={editor} />}
      {!isVoucher && (
        <DiscountFields groups={field('discount_groups')} offers={field('special_offers')} problemAt={problemAt} />
      )}
    </Section>
  );
}

const BOTTLES_PER_CARTON = 6;

function TierFields({ editor: { field, value, problemAt } }: { editor: ProductEditor }): ReactNode {
  const t = useText();
  const tiers = field('bulk_prices');
  const rising = tiers.value.toSorted((a, b) => a.from - b.from);
  const last = rising.at(-1);
  const dearer = rising.find(({ price }, index) => price > (rising[index - 1]?.price ?? value.price));
  return (
    <>
      <RowsField
        {...tiers}
        // Tiers are stored without a `uuid`, so their place stands in for one.
        value={tiers.value.map((tier, index) => ({ ...tier, uuid: String(index) }))}
        onChange={(rows) => tiers.onChange(rows.map(({ from, price }) => ({ from, price })))}
        problemAt={(path) => problemAt(`bulk_prices.${path}`)}
        addLabel={productLabels.addTier}
        oneLine
        blank={() => ({
          uuid: String(rising.length),
          from: (last?.from ?? 0) + BOTTLES_PER_CARTON,
          price: last?.price ?? value.price,
        })}
      >
        {({ field: tier, isNew }) => (
          <SimpleGrid cols={2} spacing="xs">
            <NumberField {...tier('from', productFields.from)} autoFocus={isNew} />
            <MoneyField {...tier('price', productLabels.unitPrice)} />
          </SimpleGrid>
        )}
      </RowsField>
      {dearer && <Notice tone="warning">{t(productLabels.dearerTier(dearer.from))}</Notice>}
    </>
  );
}

interface TaxAndShippingProps extends FieldProps<string[]> {
  of: 'vat_groups' | 'shipping_groups';
  shop: ShopSettings;
  parent?: Product | undefined;
}

/** Only a product's first group counts. With none, its parent's does, or else the default one. */
export function TaxAndShippingField({ of, shop, parent, value, onChange, ...field }: TaxAndShippingProps): ReactNode {
  const groups: readonly { uuid: string; title: string }[] =
    of === 'vat_groups' ? shop.vat.groups : shop.shipping.groups;
  const standard = of === 'vat_groups' ? shop.vat.default_vat_group : shop.shipping.default_shipping_group;
  const fallback = groups.find(({ uuid }) => uuid === (parent?.[of][0] ?? standard));
  const say = parent ? productLabels.asParent : productLabels.defaultGroup;
  return (
    <SelectField
      {...field}
      value={value[0] ?? ''}
      onChange={(uuid) => onChange(uuid ? [uuid] : [])}
      choices={[['', fallback ? say(fallback.title) : productLabels.none], ...choicesByUuid(groups)]}
    />
  );
}
