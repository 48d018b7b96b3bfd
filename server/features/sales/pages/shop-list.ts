import { catalogOf } from '@presshaus/shared/features/catalog/catalog';
import { color } from '@presshaus/shared/features/catalog/color';
import { wineStyleLabels } from '@presshaus/shared/features/catalog/labels';
import { cardOf, listingsOf, offerOf, type Listing, type Offer } from '@presshaus/shared/features/catalog/offer';
import { facetLabels } from '@presshaus/shared/features/catalog/offer-labels';
import type { Product } from '@presshaus/shared/features/catalog/product';
import type { ProductGroup } from '@presshaus/shared/features/catalog/product-group';
import { groupLink, trailOf } from '@presshaus/shared/features/catalog/product-view';
import type { Facet, GroupTile, ListView } from '@presshaus/shared/features/catalog/shop-views';
import { sitePicture, type SiteReader } from '@presshaus/shared/features/content/site-reader';
import { inLanguage } from '@presshaus/shared/features/files/picture';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import type { Row } from '@presshaus/shared/kernel/entity';
import { searchProducts } from './product-search';

const PAGE_SIZE = 48;
const SPECIALS = 4;

type FacetName = keyof typeof facetLabels;
const facetNames = Object.keys(facetLabels) as FacetName[];

/** As the address has it. */
export type ListQuery = Partial<Record<FacetName | 'q' | 'sort' | 'stock' | 'page', string>>;

/** Whatever else is in an address, such as a campaign's tag, is ignored. */
export function readListQuery(query: Record<string, unknown>): ListQuery {
  const entries = [...facetNames, 'q', 'sort', 'stock', 'page'].map((name) => {
    const value: unknown = [query[name]].flat()[0];
    return [name, typeof value === 'string' || typeof value === 'number' ? String(value).trim().slice(0, 100) : ''];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== '')) as ListQuery;
}

/** A product's values for each filter, as the address spells them and as people read them. */
function valuesOf(reader: SiteReader, { wine, colors, tags }: Product): Record<FacetName, Facet['choices']> {
  const plain = (value: string | undefined): Facet['choices'] => (value ? [{ code: value, name: value }] : []);
  return {
    style: wine ? [{ code: wine.style, name: wineStyleLabels[wine.style][reader.language] }] : [],
    grape: plain(wine?.grape),
    vintage: plain(wine?.vintage?.toString()),
    color: colors
      .flatMap((id) => reader.get(color, id)?.data ?? [])
      .map(({ title, title_en }) => ({ code: title, name: inLanguage(reader.language, title, title_en) })),
    tag: tags.flatMap(plain),
  };
}

function facetsOf(reader: SiteReader, listings: readonly Listing[], query: ListQuery): Facet[] {
  const values = listings.flatMap(({ choices }) => choices.map(({ data }) => valuesOf(reader, data)));
  return facetNames.flatMap((name) => {
    const chosen = query[name] ?? '';
    const byCode = new Map(
      [...(chosen ? [{ code: chosen, name: chosen }] : []), ...values.flatMap((each) => each[name])].map((choice) => [
        choice.code,
        choice,
      ]),
    );
    const choices = [...byCode.values()].sort((a, b) => a.name.localeCompare(b.name, 'de'));
    return choices.length > 1 || chosen ? { name, label: facetLabels[name][reader.language], chosen, choices } : [];
  });
}

interface Hit {
  offer: Offer;
  score: number;
  created: string;
}

const orders: Record<string, (a: Hit, b: Hit) => number> = {
  price: (a, b) => a.offer.price - b.offer.price,
  '-price': (a, b) => b.offer.price - a.offer.price,
  name: (a, b) => a.offer.title.localeCompare(b.offer.title, 'de'),
  new: (a, b) => b.created.localeCompare(a.created),
};

/** A card shows only those of its variants that pass, so its price and link fit what was asked for. */
export function findOffers(reader: SiteReader, listings: readonly Listing[], query: ListQuery): Offer[] {
  const scores = query.q === undefined ? undefined : searchProducts(catalogOf(reader), query.q);
  const asked = facetNames.filter((name) => query[name] !== undefined);
  const scoreOf = ({ id }: Row<Product>): number => scores?.get(id) ?? 0;
  const passes = (row: Row<Product>): boolean =>
    (!scores || scoreOf(row) > 0) &&
    (!query.stock || offerOf(reader, row).stockNote === undefined) &&
    asked.every((name) =>
      valuesOf(reader, row.data)[name].some(({ code }) => code.toLowerCase() === query[name]?.toLowerCase()),
    );

  const hits = listings.flatMap(({ row, choices: all }): Hit[] => {
    const choices = all.filter(passes);
    if (choices.length === 0) return [];
    return [
      { offer: cardOf(reader, { row, choices }), score: Math.max(...choices.map(scoreOf)), created: row.created.at },
    ];
  });
  const chosenOrder = Object.hasOwn(orders, query.sort ?? '') ? orders[query.sort ?? ''] : undefined;
  return hits.sort(chosenOrder ?? ((a, b) => b.score - a.score)).map(({ offer }) => offer);
}

/** What is on offer, then what is new. A card stands for just those of its variants, which need not be the cheapest. */
export function specialsOf(reader: SiteReader, listings: readonly Listing[]): Offer[] {
  const cards = listings.flatMap(({ row, choices: all }) => {
    const open = all.map((choice) => ({ choice, ...offerOf(reader, choice) })).filter(({ soldOut }) => !soldOut);
    const flag = open.some(({ sale }) => sale) ? 'sale' : 'new';
    const choices = open.filter((offer) => offer[flag]).map(({ choice }) => choice);
    return choices.length > 0 ? cardOf(reader, { row, choices }) : [];
  });
  return cards.sort((a, b) => Number(b.sale) - Number(a.sale));
}

function within(reader: SiteReader, listings: readonly Listing[], groupId: string): Listing[] {
  const catalog = catalogOf(reader);
  const isMember = ({ data }: Row<Product>): boolean => catalog.groupsOf(data).some(({ id }) => id === groupId);
  return listings
    .map(({ row, choices }) => ({ row, choices: choices.filter(isMember) }))
    .filter(({ choices }) => choices.length > 0);
}

/** The groups right under one, or at the top, that have something on sale. */
function tilesOf(reader: SiteReader, listings: readonly Listing[], under: string | undefined): GroupTile[] {
  const listed = catalogOf(reader).groups.filter(({ data }) => !data.offline);
  const isHere = ({ product_groups: parents }: ProductGroup): boolean =>
    under ? parents.includes(under) : !listed.some(({ id }) => parents.includes(id));
  return listed
    .filter(({ id, data }) => isHere(data) && within(reader, listings, id).length > 0)
    .map((row) => ({ ...groupLink(row, reader.language), picture: sitePicture(reader, row.data.media.images[0]) }));
}

export function listView(reader: SiteReader, query: ListQuery, group?: Row<ProductGroup>): ListView {
  const all = listingsOf(reader);
  const listings = group ? within(reader, all, group.id) : all;
  const offers = findOffers(reader, listings, query);
  const { page: asked, sort, ...filters } = query;
  const last = Math.max(1, Math.ceil(offers.length / PAGE_SIZE));
  const page = Math.min(last, Math.max(1, Math.trunc(Number(asked)) || 1));
  const { label: title, href: path } = group ? groupLink(group, reader.language) : { label: '', href: shopPaths.shop };
  const pathOf = (number: number): string =>
    `${path}?${String(new URLSearchParams({ ...query, page: String(number) }))}`;
  const isFront = Object.keys(query).length === 0;
  return {
    title,
    path,
    description: group ? inLanguage(reader.language, group.data.description, group.data.description_en) : '',
    trail: group ? trailOf(reader, group.data) : [],
    groups: isFront ? tilesOf(reader, listings, group?.id) : [],
    specials: isFront && !group ? specialsOf(reader, listings).slice(0, SPECIALS) : [],
    query: query.q ?? '',
    sort: sort ?? '',
    inStockOnly: query.stock !== undefined,
    facets: facetsOf(reader, listings, query),
    isFiltered: Object.keys(filters).length > 0,
    offers: offers.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    count: offers.length,
    previous: page > 1 ? pathOf(page - 1) : undefined,
    next: page < last ? pathOf(page + 1) : undefined,
  };
}
