import type { Content, TableCell, TDocumentDefinitions } from 'pdfmake/interfaces';
import type { Row } from '../../../kernel/entity';
import type { Language, Text } from '../../../kernel/labels';
import { formatMoney, scale } from '../../../kernel/money';
import { formatNumber } from '../../../kernel/numbers';
import { mm } from '../../accounting/pdf/sheet';
import { shownPrice } from '../../sales/shown-price';
import type { ShopSettings } from '../../settings/config';
import { canOrderAhead, type Catalog } from '../catalog';
import { wineStyleLabels } from '../labels';
import { hasStock, type Product } from '../product';
import { isOnSale } from '../vat-rates';
import { wineStyles } from '../wine';
import { formatVolume } from '../wine-facts';
import { wineFactLabels } from '../wine-labels';
import { winePdfLabels } from './labels';
import { LEAFLET_WIDTH, leafletPdf, ruled, type Leaflet } from './leaflet';

interface Line {
  title: string;
  notes: string[];
  /** Vintage, alcohol, volume and price per litre. */
  details: string[];
  price: string;
}

export interface PriceList {
  sections: { heading: Text; isOfWine: boolean; lines: Line[] }[];
  notes: Text[];
}

interface Shelf {
  shop: ShopSettings;
  catalog: Catalog;
  stockOf: (id: string) => number;
}

function lineOf(row: Row<Product>, { shop, catalog, stockOf }: Shelf, { today, language }: Leaflet): Line {
  const { id, data } = row;
  const { wine } = data;
  const priceOf = (amount: number): number => shownPrice(shop, catalog, row, today, amount).price;
  const tiers = data.bulk_prices
    .toSorted((a, b) => a.from - b.from)
    .map(({ from }) => winePdfLabels.tier(from, formatMoney(priceOf(from), language)));
  const isFreeCarton = data.slots !== null && data.price === 0;
  const gone = canOrderAhead(data, today) ? winePdfLabels.orderAhead : winePdfLabels.soldOut;
  const remarks = [
    ...tiers,
    ...(data.slots ? [isFreeCarton ? winePdfLabels.bottlesAlone : winePdfLabels.plusBottles] : []),
    ...(hasStock(data) && stockOf(id) < 1 ? [gone] : []),
  ];
  const subtitle = (language === 'en' && data.subtitle_en) || data.subtitle;
  return {
    title: data.title,
    notes: [subtitle, remarks.map((remark) => remark[language]).join(' · ')].filter(Boolean),
    details: [
      wine?.vintage?.toString() ?? '',
      typeof wine?.alcohol === 'number' ? `${formatNumber(wine.alcohol, language)} % vol` : '',
      wine ? formatVolume(wine.volume_ml, language) : '',
      wine ? formatMoney(scale(priceOf(1), 1000, wine.volume_ml), language) : '',
    ],
    price: isFreeCarton ? '' : formatMoney(priceOf(1), language),
  };
}

/** All that is on sale, at what a guest pays that day, in the shop's order within each style. */
export function priceListOf(shelf: Shelf, leaflet: Leaflet): PriceList {
  const { shop, catalog } = shelf;
  const rows = catalog.products
    .filter(({ data }) => data.parent === null)
    .flatMap((row) => (catalog.variantsOf(row.id).length > 0 ? catalog.variantsOf(row.id) : row))
    .filter(({ data }) => isOnSale(data, shop));
  const sections = [...wineStyles, undefined].map((style) => ({
    heading: style ? wineStyleLabels[style] : winePdfLabels.otherGoods,
    isOfWine: style !== undefined,
    lines: rows.filter(({ data }) => data.wine?.style === style).map((row) => lineOf(row, shelf, leaflet)),
  }));
  const wines = rows.flatMap(({ data }) => data.wine ?? []);
  return {
    sections: sections.filter(({ lines }) => lines.length > 0),
    notes: [
      winePdfLabels.vat[shop.vat.regime === 'small_business' ? 'none' : shop.vat.vat_type],
      ...(wines.length > 0 && wines.every(({ sulphites }) => sulphites) ? [winePdfLabels.sulphites] : []),
    ],
  };
}

const DETAILS = [wineFactLabels.vintage, wineFactLabels.alcohol, wineFactLabels.volume, winePdfLabels.perLitre];
const WIDTHS = [LEAFLET_WIDTH - mm(92), mm(14), mm(20), mm(17), mm(19), mm(22)];

function tableOf({ heading, isOfWine, lines }: PriceList['sections'][number], language: Language): Content {
  const head = [...DETAILS.map((label) => (isOfWine ? label[language] : '')), winePdfLabels.price[language]];
  const body: TableCell[][] = [
    [
      { text: heading[language], style: 'heading' },
      ...head.map((text): TableCell => ({ text, style: 'small', alignment: 'right', marginTop: 4 })),
    ],
    ...lines.map(({ title, notes, details, price }): TableCell[] => [
      { stack: [title, ...notes.map((text) => ({ text, style: 'small' }))] },
      ...details.map((text): TableCell => ({ text, style: 'muted', fontSize: 9, alignment: 'right', marginTop: 1 })),
      { text: price, bold: true, alignment: 'right' },
    ]),
  ];
  const table = { widths: WIDTHS, headerRows: 1, keepWithHeaderRows: 1, dontBreakRows: true, body };
  return { table, layout: ruled(3.5), marginTop: mm(6) };
}

export function priceListPdf(leaflet: Leaflet, { sections, notes }: PriceList): TDocumentDefinitions {
  const { language } = leaflet;
  const title = winePdfLabels.priceList[language];
  const words = sections.length > 0 ? notes : [winePdfLabels.nothing];
  return leafletPdf(leaflet, title, [
    { text: title, style: 'title' },
    { text: words.map((note) => note[language]).join(' '), style: 'muted', marginTop: mm(1) },
    ...sections.map((section) => tableOf(section, language)),
  ]);
}
