import type { Text } from '../../kernel/labels';
import type { Wine } from './wine';
import { nutrients } from './wine-facts';
import { nutritionLabels, wineFactLabels } from './wine-labels';

/** Wine made before 8 December 2023 needs neither ingredients nor nutrition. */
const FIRST_DECLARED_VINTAGE = 2024;
const QUALITY_WINE = /qualit|prädikat|\bdac\b|kabinett|lese\b|eiswein|strohwein|ausbruch/i;

/** The details that a buyer must see, and that are still missing. They warn, and do not stop a sale. */
export function wineGaps(wine: Wine): Text[] {
  const mustDeclare = (wine.vintage ?? FIRST_DECLARED_VINTAGE) >= FIRST_DECLARED_VINTAGE;
  const { nutrition } = wine;
  const values = [nutrition.kj, nutrition.kcal, ...nutrients.map((name) => nutrition[name])];
  const checks: [boolean, Text][] = [
    [wine.category === '', wineFactLabels.category],
    [wine.origin === '', wineFactLabels.origin],
    [wine.vintage === null && wine.style !== 'sparkling', wineFactLabels.vintage],
    [wine.alcohol === null, wineFactLabels.alcohol],
    [wine.test_number === '' && QUALITY_WINE.test(wine.category), wineFactLabels.test_number],
    [mustDeclare && wine.ingredients === '', wineFactLabels.ingredients],
    [mustDeclare && values.includes(null), nutritionLabels.heading],
  ];
  return checks.flatMap(([isMissing, label]) => (isMissing ? [label] : []));
}
