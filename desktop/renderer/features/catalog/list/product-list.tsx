import { Badge, Group, Text } from '@mantine/core';
import { productFields } from '@presshaus/shared/features/catalog/field-labels';
import { catalogLabels } from '@presshaus/shared/features/catalog/labels';
import { product } from '@presshaus/shared/features/catalog/product';
import { productSheet } from '@presshaus/shared/features/imports/products/product-sheet';
import { formatDay } from '@presshaus/shared/kernel/dates';
import type { Text as Words } from '@presshaus/shared/kernel/labels';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { IconAlertTriangle, IconCornerDownRight } from '@tabler/icons-react';
import { useMemo, type ReactNode } from 'react';
import { useWorkspace } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { choicesOf, type Choices } from '../../../kit/fields/basic-fields';
import { kitLabels } from '../../../kit/labels';
import { FilterSelect } from '../../../kit/list/filter-select';
import { ListPage } from '../../../kit/list/list-page';
import { MoreFilters } from '../../../kit/list/more-filters';
import { useList } from '../../../kit/list/use-list';
import { useSelection } from '../../../kit/list/use-selection';
import { Money } from '../../../kit/money';
import { ImportLink } from '../../imports/import-link';
import { paths } from '../../paths';
import { CatalogTabs } from '../catalog-tabs';
import { labels, markLabels, onlineStateLabels } from '../labels';
import { LeafletButton } from '../leaflet-button';
import { OnlineBadge, useShelf } from '../online-state';
import { choicesByUuid, groupChoices } from '../use-catalog';
import { usePriceList } from '../wine-pdfs';
import { BulkActions } from './bulk-actions';
import { itemsOf, productRules, type Item } from './product-items';

export function ProductList(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const shelf = useShelf();
  const { model } = useWorkspace().replica;
  const list = useList(
    useMemo(() => itemsOf(shelf), [shelf]),
    productRules,
  );
  const selection = useSelection(list.items, ({ data }) => data.title);
  const titles = new Map<string | null, string>(list.items.map(({ id, data }) => [id, data.title]));
  const makePriceList = usePriceList();
  const filter = (name: keyof Item['keys'], label: Words, choices: Choices<string>): ReactNode => (
    <FilterSelect {...{ list, name, label, choices }} />
  );

  return (
    <ListPage
      title={labels.products}
      tabs={<CatalogTabs />}
      list={list}
      selection={selection}
      sheet={productSheet({ ...shelf, stored: (id) => model.get(product, id)?.data }, language)}
      statuses={onlineStateLabels}
      emptyHint={labels.noProducts}
      create={{ label: labels.newProduct, path: paths.product() }}
      pathOf={({ id }) => paths.product(id)}
      actions={
        selection.items.length > 0 ? (
          <BulkActions selection={selection} />
        ) : (
          <>
            <ImportLink of={product} />
            <LeafletButton kind="priceList" subject={formatDay(shelf.today)} makeIn={makePriceList} />
          </>
        )
      }
      filters={
        <MoreFilters list={list}>
          {filter('productGroup', catalogLabels.productGroup, groupChoices(shelf.catalog))}
          {filter('vatGroup', productFields.vat_groups, choicesByUuid(shelf.shop.vat.groups))}
          {filter('discountGroup', labels.discountGroup, choicesByUuid(shelf.shop.discount_groups))}
          {filter('mark', labels.mark, choicesOf(markLabels))}
        </MoreFilters>
      }
      columns={[
        {
          label: productFields.title,
          width: '1fr',
          cell: (item) => <ItemTitle item={item} above={titles.get(item.data.parent)} />,
        },
        { label: labels.mark, width: '130px', wideOnly: true, cell: (item) => <Marks item={item} /> },
        { label: productFields.vintage, width: '70px', wideOnly: true, cell: ({ data }) => data.wine?.vintage },
        { label: kitLabels.status, width: '140px', wideOnly: true, cell: ({ state }) => <OnlineBadge state={state} /> },
        {
          label: labels.inStore,
          width: '56px',
          align: 'end',
          cell: ({ stock }) => stock !== undefined && formatNumber(stock, language),
        },
        {
          label: productFields.price,
          width: '92px',
          align: 'end',
          cell: ({ prices }) => (
            <>
              {new Set(prices).size > 1 && `${t(labels.fromPrice)} `}
              <Money cents={Math.min(...prices)} />
            </>
          ),
        },
      ]}
    />
  );
}

/** Under its product, a variant on a phone shows only the end of its title, which would else be cut off. */
function ItemTitle({ item: { data }, above = '' }: { item: Item; above: string | undefined }): ReactNode {
  if (data.parent === null) return data.title;
  const start = data.title.startsWith(`${above} `) ? above : '';
  return (
    <Text span inherit fw={400}>
      <IconCornerDownRight size={14} aria-hidden style={{ marginInline: '4px 6px', verticalAlign: -1 }} />
      <span data-wide-only>{start}</span>
      {data.title.slice(start.length)}
    </Text>
  );
}

function Marks({ item: { data, isIncomplete } }: { item: Item }): ReactNode {
  const t = useText();
  return (
    <Group gap={4} wrap="nowrap">
      {data.sale && <Badge color="red">{t(markLabels.sale)}</Badge>}
      {data.new && <Badge color="blue">{t(markLabels.new)}</Badge>}
      {isIncomplete && (
        <IconAlertTriangle
          size={16}
          role="img"
          color="var(--mantine-color-yellow-8)"
          title={t(markLabels.incomplete)}
        />
      )}
    </Group>
  );
}
