import { cellsOf, checkedRow, keyOfName, listIn, numberAsText, oneLine, yesOrNo } from '../../../tables/cells';
import type { MappedRow, ReadContext } from '../../../tables/importer';
import { currencyIn, refuseRow, type Spellings } from '../../../tables/spellings';
import { tableLabels } from '../../../tables/labels';
import type { Wine } from '../../catalog/wine';
import { columnLabels, importProblems } from '../labels';
import {
  importedProduct,
  NUTRITION,
  WINE_FIGURES,
  WINE_MARKS,
  WINE_TEXTS,
  type ImportedVariant,
} from './imported-product';
import { plainText, withoutEntities } from './plain-text';
import { productColumns, type ProductField } from './product-columns';

const MAX_SUBTITLE = 200;
const GRAMS = { g: 1, kg: 1000, lbs: 453.592, oz: 28.3495 };
/** A weight below this, without a unit, may be kilograms. */
const SURELY_GRAMS = 50;
const MILLILITRES = { l: 1000, cl: 10, ml: 1 };
const STYLES: [Wine['style'], RegExp][] = [
  ['sparkling', /schaum|sekt|sparkling|frizzante|perlwein|pet nat/],
  ['sweet', /suss|sweet|eiswein|beerenauslese/],
  ['rose', /\brose\b|rosewein|schilcher/],
  ['white', /weiss|white/],
  ['red', /\brot\b|rotwein|\bred\b|zweigelt|blaufrankisch|laurent|merlot|cabernet|pinot noir|blauburgunder/],
];

/** A row's own cells. Its title and price may still have to come from its product or its variants. */
export type ProductRow = Omit<ImportedVariant, 'title' | 'price'> & Partial<Pick<ImportedVariant, 'title' | 'price'>>;

const rowSchema = importedProduct.omit({ variants: true }).partial({ title: true, price: true });

export const styleIn = (words: string): Wine['style'] | undefined =>
  STYLES.find(([, pattern]) => pattern.test(keyOfName(words)))?.[0];

/** Without a unit, up to 30 are litres. So `1,500` and `1.500` are the same bottle, whichever mark that is. */
function millilitresIn(cell: string): number | undefined {
  const [, figure, unit] = /^(\d*[.,]?\d+) ?(l|cl|ml)?(?:iter|itre|t|\.)?$/i.exec(cell.slice(0, 20)) ?? [];
  const size = Number(figure?.replace(',', '.'));
  const factor = unit ? MILLILITRES[unit.toLowerCase() as 'l'] : size <= 30 ? MILLILITRES.l : 1;
  if (/^\d+[.,]\d{3} ?ml$/i.test(cell)) return Math.round(size * 1000);
  return figure ? Math.round(size * factor) : undefined;
}

/** The cell's unit counts before the heading's. With neither, `1,3` is kilograms, `1300` is grams, and `2` is refused. */
function gramsIn(cell: string, heading: string, numberIn: (cell: string) => number): number {
  const [, figure = '', own] = /^(.*?) ?(kg|g|lbs|oz)?$/is.exec(cell.slice(0, 80)) ?? [];
  const unit = own ?? /\b(kg|lbs|oz|g(?=\b|ram))/i.exec(heading)?.[1];
  const weight = numberIn(figure);
  if (unit) return Math.round(weight * GRAMS[unit.toLowerCase() as keyof typeof GRAMS]);
  if (weight <= 0 || weight >= SURELY_GRAMS) return Math.round(weight);
  return Number.isInteger(weight) ? refuseRow(importProblems.weightUnit(figure)) : Math.round(weight * GRAMS.kg);
}

export function readProductRow(
  each: MappedRow<ProductField>,
  spellings: Spellings<ProductField>,
  { headings }: ReadContext<ProductField>,
): ProductRow {
  const { row, values } = each;
  const cell = cellsOf(productColumns, each);
  const figure = (field: ProductField, places: number): number | undefined =>
    cell(field, (typed) =>
      spellings.number(row, typed.replace(/(?<=[\d%]) ?(vol\.?( ?%)?|g\/l|g|stk\.?|stück|fl\.?)$/i, ''), places),
    );
  const isForeign = values.row_type !== undefined || values.handle !== undefined;
  const isOwn = values.id !== undefined;
  const long = (typed: string): string => {
    const lines = typed.replace(/\r+\n?/g, '\n');
    return !isOwn && (isForeign || /<\/?(p|br|ul|b|strong)\b/i.test(lines)) ? plainText(lines) : lines;
  };
  const name = (typed: string): string => oneLine(isForeign ? withoutEntities(typed) : typed);

  const options = ([1, 2, 3, 4, 5] as const).map((place) => ({
    name: cell(`option${place}`) ?? '',
    value: cell(`value${place}`, name) ?? '',
  }));
  let props = [{ name: headings.variant ?? '', value: cell('variant') ?? '' }, ...options]
    .filter(({ value }) => value && value !== 'Default Title')
    .map((prop) => ({ name: prop.name || columnLabels.variant.de, value: prop.value }));
  const takeProp = <Value>(pattern: RegExp, read: (value: string) => Value | undefined): Value | undefined => {
    const prop = isOwn
      ? undefined
      : props.find((candidate) => pattern.test(candidate.name) && read(candidate.value) !== undefined);
    props = props.filter((other) => other !== prop);
    return prop && read(prop.value);
  };

  const nutrition = NUTRITION.flatMap((key) => (cell(key) ? [[key, figure(key, 6)]] : []));
  const facts = Object.entries({
    style: cell('style', styleIn),
    vintage: /^(nv|n\.v\.|o\. ?j\.)$/i.test(values.vintage ?? '')
      ? undefined
      : (figure('vintage', 0) ??
        takeProp(/^(jahrgang|vintage)$/i, (value) => (/^\d{4}$/.test(value) ? Number(value) : undefined))),
    ...Object.fromEntries(WINE_TEXTS.map((key) => [key, cell(key, key.startsWith('ingredients') ? long : oneLine)])),
    ...Object.fromEntries(WINE_FIGURES.map((key) => [key, figure(key, 6)])),
    ...Object.fromEntries(WINE_MARKS.map((key) => [key, cell(key, yesOrNo)])),
    nutrition: nutrition.length > 0 ? (Object.fromEntries(nutrition) as object) : undefined,
  }).filter(([, value]) => value !== undefined);
  // A volume or an origin alone makes no wine: juice and jam have them too.
  const isWine = facts.some(([key]) => ['style', 'vintage', 'grape', 'alcohol'].includes(key));
  const bottle = isWine
    ? cell('volume_ml', (typed) => millilitresIn(typed) ?? refuseRow(importProblems.badVolume(typed.slice(0, 40))))
    : undefined;
  const volume_ml =
    bottle ?? (isWine ? takeProp(/./, (value) => (/l/i.test(value) ? millilitresIn(value) : undefined)) : undefined);
  if (!isWine && cell('volume_ml')) props.push({ name: headings.volume_ml ?? '', value: cell('volume_ml') ?? '' });

  const currency = /\((.{1,3})\)|\b(CHF|USD|GBP)\b/.exec(headings.price ?? '')?.[0];
  if (currency && (currencyIn(currency) ?? 'EUR') !== 'EUR') refuseRow(tableLabels.notEuros(headings.price ?? ''));
  const online = cell('online', yesOrNo);
  const [short, description] = [cell('subtitle', long), cell('description', long)];
  const isShort = oneLine(short ?? '').length <= MAX_SUBTITLE;
  const pictures = (values.variant_picture ? values.variant_picture : (values.pictures ?? ''))
    .split(/[,;|\s](?=https?:)/i)
    .map((link) =>
      link
        .trim()
        .replace(/[,;|]$/, '')
        .trim(),
    )
    .filter(Boolean);
  return checkedRow(rowSchema, productColumns, {
    id: cell('id'),
    key: cell('sku', numberAsText),
    title: cell('title', name),
    price: cell('price', (typed) => spellings.euros(row, typed)),
    stock: values.stock === 'parent' ? undefined : figure('stock', 3),
    subtitle: isShort && short ? oneLine(short) : undefined,
    description: isShort ? description : [short, description].filter(Boolean).join('\n\n'),
    subtitle_en: cell('subtitle_en'),
    description_en: cell('description_en', long),
    vat: values.vat === 'parent' ? undefined : cell('vat'),
    weight: cell('weight', (typed) => gramsIn(typed, headings.weight ?? '', (part) => spellings.number(row, part, 6))),
    groups: cell('groups', (typed) => listIn(typed).map((trail) => trail.split(/ [>›] /).map(name))),
    tags: cell('tags', listIn),
    offline: online === undefined ? undefined : !online,
    pictures: pictures.length > 0 ? pictures.slice(0, 30) : undefined,
    props: props.length > 0 ? props : undefined,
    wine: isWine ? { ...Object.fromEntries(facts), ...(volume_ml && { volume_ml }) } : undefined,
  });
}
