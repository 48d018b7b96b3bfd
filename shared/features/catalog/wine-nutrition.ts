import type { Wine } from './wine';

const ETHANOL_GRAMS_PER_ML = 0.789;
/** Wine holds about a tenth as much glycerol as alcohol, by weight. It counts as a carbohydrate. */
const GLYCEROL_SHARE = 0.1;

const tenths = (grams: number): number => Math.round(grams * 10) / 10;

/** From the analysis, with the factors of Regulation (EU) 1169/2011, annex XIV. Undefined while a figure is missing. */
export function nutritionFrom({
  alcohol,
  sugar,
  acidity,
}: Pick<Wine, 'alcohol' | 'sugar' | 'acidity'>): Wine['nutrition'] | undefined {
  if (alcohol === null || sugar === null || acidity === null) return undefined;
  const ethanol = alcohol * ETHANOL_GRAMS_PER_ML;
  const [glycerol, sugars, acid] = [ethanol * GLYCEROL_SHARE, sugar / 10, acidity / 10];
  return {
    kj: Math.round(ethanol * 29 + sugars * 17 + acid * 13 + glycerol * 10),
    kcal: Math.round(ethanol * 7 + sugars * 4 + acid * 3 + glycerol * 2.4),
    fat: 0,
    saturates: 0,
    carbohydrate: tenths(sugars + glycerol),
    sugars: tenths(sugars),
    protein: 0,
    salt: 0,
  };
}
