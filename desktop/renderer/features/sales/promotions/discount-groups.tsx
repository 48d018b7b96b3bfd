import { SimpleGrid } from '@mantine/core';
import { couponFields } from '@presshaus/shared/features/sales/code-labels';
import type { DiscountGroup } from '@presshaus/shared/features/settings/discount-group';
import { dayOf, systemClock } from '@presshaus/shared/kernel/dates';
import { useMemo, type ReactNode } from 'react';
import { useText } from '../../../data/language';
import { ChecklistField, choicesOf, SelectField, SwitchField, TextField } from '../../../kit/fields/basic-fields';
import { MoneyField } from '../../../kit/fields/number-fields';
import type { RowProps } from '../../../kit/fields/rows-field';
import { Hint } from '../../../kit/page';
import { ConfigScreen } from '../../settings/shop/config-screen';
import { GroupCards } from '../../settings/shop/group-cards';
import { labels as groupLabels } from '../../settings/shop/labels';
import { PlainRows } from '../../settings/shop/plain-rows';
import { useCatalog } from '../../catalog/use-catalog';
import { asType, DiscountValueField } from './discount-value';
import { buyerRoleLabels, labels } from './labels';
import { promotionTabs } from './paths';

const TIER_STEP = 10_000;

export function DiscountGroups(): ReactNode {
  const [t, catalog] = [useText(), useCatalog()];
  const named = useMemo(() => {
    const today = dayOf(systemClock());
    const sold = catalog.products.filter(({ id }) => catalog.variantsOf(id).length === 0);
    return sold.flatMap(({ data }) => catalog.discountGroupsOf(data, today));
  }, [catalog]);
  return (
    <ConfigScreen title={labels.discountGroups} tabs={promotionTabs}>
      {(editor) => (
        <>
          <Hint>{t(labels.groupsHint)}</Hint>
          <GroupCards<DiscountGroup>
            editor={editor}
            path="shop.discount_groups"
            blank={{
              type: 'percent',
              roles: ['alle'],
              items: [{ from: 0, discount: 0 }],
              global: false,
              additiv: false,
            }}
          >
            {(row) => <GroupFields {...row} products={named.filter((uuid) => uuid === row.entry.uuid).length} />}
          </GroupCards>
        </>
      )}
    </ConfigScreen>
  );
}

function GroupFields({
  entry,
  field,
  set,
  problemAt,
  isNew,
  products,
}: RowProps<DiscountGroup> & { products: number }): ReactNode {
  const t = useText();
  const last = entry.items.at(-1) ?? { from: -TIER_STEP, discount: 0 };
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs">
        <TextField {...field('title', groupLabels.title)} autoFocus={isNew} />
        <SelectField
          {...field('global', labels.scope)}
          choices={[
            [false, labels.onItems],
            [true, labels.onCart],
          ]}
        />
        <SelectField
          {...field('type', couponFields.type)}
          choices={choicesOf(labels.types)}
          onChange={(type) =>
            set({ type, items: entry.items.map((tier) => ({ ...tier, discount: asType(type, tier.discount) })) })
          }
        />
      </SimpleGrid>
      {!entry.global && <Hint>{t(labels.namedBy(products))}</Hint>}
      <PlainRows
        {...field('items', groupLabels.tier)}
        problemAt={(path) => problemAt(`items.${path}`)}
        addLabel={groupLabels.addTier}
        oneLine
        blank={{ ...last, from: last.from + TIER_STEP }}
      >
        {(tier) => (
          <SimpleGrid cols={2} spacing="xs">
            <MoneyField
              {...tier.field('from', entry.global ? labels.fromSubtotal : labels.fromPrice)}
              autoFocus={tier.isNew}
            />
            <DiscountValueField {...tier.field('discount', couponFields.value)} type={entry.type} />
          </SimpleGrid>
        )}
      </PlainRows>
      <ChecklistField {...field('roles', couponFields.roles)} choices={choicesOf(buyerRoleLabels)} />
      <SwitchField {...field('additiv', labels.additive)} />
    </>
  );
}
