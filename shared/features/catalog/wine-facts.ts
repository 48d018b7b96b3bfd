import type { Language, Text } from '../../kernel/labels';
import { formatNumber } from '../../kernel/numbers';
import type { Business } from '../settings/config';
import { wineStyleLabels } from './labels';
import type { Wine } from './wine';
import { allergenLabels, nutritionLabels, wineFactLabels } from './wine-labels';

export type Fact = [Text, string];
export type Bottler = Pick<Business, 'title' | 'address' | 'zip' | 'city'>;

export const allergens = ['sulphites', 'egg', 'milk'] as const;
export const nutrients = ['fat', 'saturates', 'carbohydrate', 'sugars', 'protein', 'salt'] as const;

const filled = (facts: Fact[]): Fact[] => facts.filter(([, value]) => value !== '');

const measured = (value: number | null, unit: string, language: Language): string =>
  value === null ? '' : `${formatNumber(value, language)}\u00a0${unit}`;

/** `0,75 l` */
export const formatVolume = (millilitres: number, language: Language): string =>
  measured(millilitres / 1000, 'l', language);

export const ingredientsOf = (wine: Wine, language: Language): string =>
  (language === 'en' && wine.ingredients_en) || wine.ingredients;

export const addressOf = ({ title, address, zip, city }: Bottler): string =>
  [title, address, `${zip} ${city}`.trim()].filter(Boolean).join(', ');

/** All that a buyer must be able to read before buying, but for the nutrition. */
export function wineFacts(wine: Wine, business: Bottler, language: Language): Fact[] {
  const contained = allergens.filter((name) => wine[name]).map((name) => allergenLabels[name][language]);
  return filled([
    [wineFactLabels.style, wineStyleLabels[wine.style][language]],
    [wineFactLabels.category, wine.category],
    [wineFactLabels.grape, wine.grape],
    [wineFactLabels.vintage, wine.vintage?.toString() ?? ''],
    [wineFactLabels.origin, wine.origin],
    [wineFactLabels.vineyard, wine.vineyard],
    [wineFactLabels.volume, formatVolume(wine.volume_ml, language)],
    [wineFactLabels.alcohol, measured(wine.alcohol, '%\u00a0vol', language)],
    [wineFactLabels.acidity, measured(wine.acidity, 'g/l', language)],
    [wineFactLabels.sugar, measured(wine.sugar, 'g/l', language)],
    [wineFactLabels.test_number, wine.test_number],
    [wineFactLabels.bottler, wine.bottler || addressOf(business)],
    [wineFactLabels.allergens, contained.length > 0 ? allergenLabels.contains(contained.join(', '))[language] : ''],
    [wineFactLabels.ingredients, ingredientsOf(wine, language)],
  ]);
}

/** Per 100 ml, in the order that the law gives. */
export function nutritionFacts({ nutrition }: Wine, language: Language): Fact[] {
  const energy = [measured(nutrition.kj, 'kJ', language), measured(nutrition.kcal, 'kcal', language)];
  return filled([
    [nutritionLabels.energy, energy.filter(Boolean).join(' / ')],
    ...nutrients.map((name): Fact => [nutritionLabels[name], measured(nutrition[name], 'g', language)]),
  ]);
}
