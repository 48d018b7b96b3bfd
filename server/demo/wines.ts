// Invented analyses and test numbers, which follow from a wine's title and style.
import type { Product } from '@presshaus/shared/features/catalog/product';
import { wine, type Wine } from '@presshaus/shared/features/catalog/wine';
import { nutritionFrom } from '@presshaus/shared/features/catalog/wine-nutrition';
import { hashText } from '@presshaus/shared/kernel/hash';
import { demoColor, demoGroup, type DemoGroupName } from './product-groups';

// prettier-ignore
const GRAPES: [RegExp, string][] = [
  [/Frührot/, 'Frühroter Veltliner'], [/Rote[rn] Veltliner/, 'Roter Veltliner'], [/Veltliner/, 'Grüner Veltliner'], [/Cuvée/, 'Zweigelt, Merlot'],
  [/Zweigelt|Pet Nat|Sekt Rosé/, 'Zweigelt'], [/Satz/, 'Gemischter Satz'],
];

function grapeOf(title: string): string {
  return (
    GRAPES.find(([pattern]) => pattern.test(title))?.[1] ?? title.replace(/ (vom|Ried|Reserve|Beerenauslese).*/, '')
  );
}

function categoryOf(title: string, style: Wine['style']): string {
  if (style === 'sweet') return `Prädikatswein ${title.includes('Eiswein') ? 'Eiswein' : 'Beerenauslese'}`;
  if (style === 'sparkling') return title.includes('Sekt') ? 'Qualitätsschaumwein' : 'Perlwein';
  return 'Qualitätswein';
}

/** Typical acidity and sugar, in grams per litre. */
const ANALYSES = {
  white: [5.6, 1.4],
  rose: [5.9, 2.6],
  red: [4.8, 1],
  sparkling: [6.2, 6],
  sweet: [7.4, 148],
} as const;

export function wineOf(title: string, basics: Pick<Wine, 'style' | 'alcohol' | 'volume_ml' | 'vintage'>): Wine {
  const { style, vintage } = basics;
  const chance = parseInt(hashText(`${title} ${vintage}`).slice(0, 6), 16);
  const [acidity, sugar] = ANALYSES[style].map((typical, index) => (typical * 10 + ((chance >> (index * 4)) % 9)) / 10);
  const isSekt = title.includes('Sekt');
  const details = wine.parse({
    ...basics,
    ...{ acidity, sugar },
    category: categoryOf(title, style),
    grape: grapeOf(title),
    origin: style === 'white' ? 'Wagram' : 'Niederösterreich',
    vineyard: /Ried (\S+)/.exec(title)?.[1],
    test_number: title.includes('Pet Nat') ? '' : `N ${10_000 + (chance % 9000)}/${((vintage ?? 0) + 1) % 100}`,
    ingredients: `Trauben, ${isSekt ? 'Fülldosage, Versanddosage, ' : ''}Konservierungsstoff: Sulfite`,
    ingredients_en: `Grapes, ${isSekt ? 'tirage liqueur, expedition liqueur, ' : ''}preservative: sulphites`,
  });
  return { ...details, nutrition: nutritionFrom(details) ?? details.nutrition };
}

const GROUP_OF_STYLE = { white: 'white', rose: 'red', red: 'red', sparkling: 'festive', sweet: 'festive' } as const;
const TAGS: [RegExp, string][] = [
  [/Federleicht|Muskateller|Rosé/, 'Sommerwein'],
  [/Ried|Reserve|Alte Reben|Cuvée/, 'Lagerfähig'],
  [/Löss|Satz|Klassik|Terrassen/, 'Zur Jause'],
  [/Sekt|Magnum|auslese|Eiswein/, 'Zum Feiern'],
];

/** Where a wine stands in the shop. */
export function placed(title: string, style: Wine['style']): Partial<Product> {
  const subgroups: DemoGroupName[] = [];
  if (style === 'white' && title.includes('Veltliner')) subgroups.push('veltliner');
  if (style === 'white' && title.includes('Ried')) subgroups.push('vineyards');
  const isDeep = style === 'sweet' || /Reserve|Alte Reben|Ried/.test(title);
  const color = title.includes('Rosé') ? 'rose' : style === 'red' ? 'red' : isDeep ? 'gold' : 'white';
  return {
    vat_groups: [style === 'sparkling' ? 'standard' : 'own-wine'],
    product_groups: (subgroups.length > 0 ? subgroups : [GROUP_OF_STYLE[style]]).map(demoGroup),
    colors: [demoColor(color)],
    tags: TAGS.flatMap(([pattern, tag]) => (pattern.test(title) ? tag : [])),
    expected_days_until_shipping_min: 1,
    expected_days_until_shipping: 3,
  };
}
