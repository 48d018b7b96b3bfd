// The part of the invented range that shows variants, offers and cartons. No demo order or invoice names any of it.
import { product, type Product } from '@presshaus/shared/features/catalog/product';
import { splitOffParent, variantTitle } from '@presshaus/shared/features/catalog/variants';
import type { Wine } from '@presshaus/shared/features/catalog/wine';
import { addDays, type Day } from '@presshaus/shared/kernel/dates';
import type { Cents } from '@presshaus/shared/kernel/money';
import { DEMO_DOWNLOAD } from './files';
import { demoGroup } from './product-groups';
import { demoId } from './step';
import { placed, wineOf } from './wines';

export interface Stocked {
  id: string;
  data: Partial<Product>;
  stock: number;
}

type Words = Pick<Product, 'title' | 'subtitle' | 'subtitle_en' | 'description' | 'description_en'>;
type Bottling = [age: number, volume_ml: number, alcohol: number, price: Cents, stock: number, more?: Partial<Product>];

function wineWith(year: number, style: Wine['style'], order: number, words: Words, bottlings: Bottling[]): Stocked[] {
  const { title } = words;
  const id = demoId('range', title);
  const wholes = bottlings.map(([age, volume_ml, alcohol, price, stock, more]) => {
    const wine = wineOf(title, { style, alcohol, volume_ml, vintage: year - age });
    const fields = { ...words, ...placed(title, style), order, price, wine, ...more };
    return { stock, data: product.schema.parse({ ...fields, shipping_data: { weight: Math.round(volume_ml * 1.7) } }) };
  });
  const [first] = wholes;
  if (!first || wholes.length === 1) return wholes.map((whole) => ({ ...whole, id }));
  const variants = wholes.map(({ data, stock }, index) => ({
    id: demoId('range', variantTitle(title, data)),
    data: { ...splitOffParent(data, id).variant, order: index },
    stock,
  }));
  return [{ id, data: splitOffParent(first.data, id).parent, stock: 0 }, ...variants];
}

function carton(count: number, order: number): Stocked {
  const data = {
    title: `Mischkarton mit ${count} Flaschen`,
    subtitle: 'Sie wählen, wir packen',
    subtitle_en: `A mixed carton of ${count}: you choose, we pack`,
    description: 'Stellen Sie Ihren Karton selbst zusammen. Auf Wunsch legen wir eine handgeschriebene Karte dazu.',
    description_en: 'Fill your own carton. If you like, we add a handwritten card.',
    price: 0,
    order,
    product_groups: [demoGroup('gifts')],
    slots: { count, products: [], groups: [] },
    customizations: [{ uuid: 'greeting', label: 'Grußtext', label_en: 'Greeting', max_length: 200, required: false }],
  };
  return { id: demoId('carton', count), data, stock: 0 };
}

const tiers = (six: Cents, twelve: Cents): Partial<Product> => ({
  bulk_prices: [
    { from: 6, price: six },
    { from: 12, price: twelve },
  ],
});

// prettier-ignore
export function rangeOf(today: Day): Stocked[] {
  const year = Number(today.slice(0, 4));
  const offer = { uuid: 'season', start: addDays(today, -5), end: addDays(today, 25), discount_groups: ['special'] };
  return [
    ...wineWith(year, 'white', 3, {
      title: 'Grüner Veltliner Ried Sagenthal', subtitle: 'Trocken, straff, salzig', subtitle_en: 'Dry, taut, saline',
      description: 'Ein schmaler Graben, in dem abends die kalte Luft steht. Jung schmeckt er nach Grapefruit, nach einem Jahr nach Birne und Rauch.',
      description_en: 'A narrow gully where cold air settles at night. Young, it tastes of grapefruit; a year on, of pear and smoke.',
    }, [
      [1, 750, 12.5, 1490, 420, { ...tiers(1390, 1290), new: true, downloads: DEMO_DOWNLOAD }],
      [2, 750, 13, 1590, 180, tiers(1490, 1390)],
      [2, 1500, 13, 3400, 60],
    ]),
    ...wineWith(year, 'white', 8, {
      title: 'Frühroter Veltliner', subtitle: 'Trocken, mild, kräutrig', subtitle_en: 'Dry, mild, herbal',
      description: 'Die erste Lese des Jahres, und fast vergessen. Mandelblüte, Heu und wenig Säure.',
      description_en: 'The first grape of the harvest, and nearly forgotten. Almond blossom, hay and little acidity.',
    }, [[1, 750, 12, 1000, 300, { sale: true, special_offers: [offer] }]]),
    ...wineWith(year, 'red', 17, {
      title: 'Blaufränkisch vom Hohlweg', subtitle: 'Trocken, pfeffrig, fest', subtitle_en: 'Dry, peppery, firm',
      description: 'Unsere wärmste Ecke, ganz oben am Hohlweg. Brombeere, Wacholder und ein Tannin, das Zeit belohnt.',
      description_en: 'Our warmest corner, at the top of the sunken lane. Blackberry, juniper and a tannin that rewards patience.',
    }, [
      [2, 750, 13, 1550, 360, tiers(1450, 1350)],
      [3, 750, 13.5, 1750, 96, { sale: true, special_offers: [offer] }],
    ]),
    ...wineWith(year, 'sparkling', 21, {
      title: 'Sekt Rosé Brut', subtitle: 'Flaschengärung, noch auf der Hefe', subtitle_en: 'Bottle-fermented, still on its lees',
      description: 'Er liegt noch im Keller und wird demnächst degorgiert. Wer vorbestellt, bekommt die ersten Flaschen.',
      description_en: 'It still lies in the cellar, and will be disgorged soon. Order ahead, and the first bottles are yours.',
    }, [[2, 750, 12, 2150, 0, { new: true, visible_again_from: addDays(today, 40) }]]),
    carton(6, 30),
    carton(12, 31),
  ];
}
