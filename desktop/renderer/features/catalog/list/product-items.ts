import { product, hasStock, type Product } from '@presshaus/shared/features/catalog/product';
import { wineGaps } from '@presshaus/shared/features/catalog/wine-gaps';
import type { Row } from '@presshaus/shared/kernel/entity';
import { sum, type Cents } from '@presshaus/shared/kernel/money';
import { searchTextOfRow, type ListRules } from '../../../kit/list/use-list';
import { onlineStateOf, type OnlineState, type Shelf } from '../online-state';

export interface Item extends Row<Product> {
  position: number;
  search: string;
  state: OnlineState;
  /** Undefined for what has none. */
  stock: number | undefined;
  prices: Cents[];
  isIncomplete: boolean;
  /** What each filter finds it under. */
  keys: Record<'productGroup' | 'vatGroup' | 'discountGroup' | 'mark', string[]>;
}

function itemOf(shelf: Shelf, row: Row<Product>, position: number): Item {
  const { catalog, shop } = shelf;
  const { data } = row;
  const variants = catalog.variantsOf(row.id);
  const sold = variants.length > 0 ? variants : [row];
  const groups = catalog.groupsOf(data);
  const holders = [data, ...groups.map((group) => group.data)];
  const isIncomplete = sold.some(({ data: { wine } }) => wine && wineGaps(wine).length > 0);
  const marks = { sale: data.sale, new: data.new, incomplete: isIncomplete };
  return {
    ...row,
    position,
    isIncomplete,
    search: searchTextOfRow(product, row),
    state: onlineStateOf(shelf, row.id),
    stock: hasStock(data) ? sum(sold.map(({ id }) => shelf.stockOf(id))) : undefined,
    prices: sold.map((each) => each.data.price),
    keys: {
      productGroup: groups.map(({ id }) => id),
      vatGroup: [data.vat_groups[0] ?? shop.vat.default_vat_group],
      discountGroup: holders.flatMap((each) => [each, ...each.special_offers]).flatMap((each) => each.discount_groups),
      mark: Object.entries(marks).flatMap(([mark, isSet]) => (isSet ? mark : [])),
    },
  };
}

/** In the shop's order, with variants under their product. */
export function itemsOf(shelf: Shelf): Item[] {
  const { catalog } = shelf;
  return catalog.products
    .filter(({ data }) => data.parent === null || catalog.get(data.parent)?.data.parent !== null)
    .flatMap((row) => (row.data.parent === null ? [row, ...catalog.variantsOf(row.id)] : row))
    .map((row, position) => itemOf(shelf, row, position));
}

const by =
  (key: keyof Item['keys']) =>
  (chosen: string) =>
  (item: Item): boolean =>
    item.keys[key].includes(chosen);

export const productRules: ListRules<Item> = {
  name: 'products',
  searchText: ({ search }) => search,
  compare: (a, b) => a.position - b.position,
  status: ({ state }) => state,
  filters: {
    productGroup: by('productGroup'),
    vatGroup: by('vatGroup'),
    discountGroup: by('discountGroup'),
    mark: by('mark'),
  },
};
