import { z } from 'zod';
import { percent, shortText } from '../../kernel/fields';

export const wineStyles = ['white', 'red', 'rose', 'sparkling', 'sweet'] as const;

const measure = z.number().min(0).max(2000).nullable().default(null);

export const wine = z.object({
  style: z.enum(wineStyles).default('white'),
  /** Such as "Qualitätswein". */
  category: shortText.default(''),
  grape: shortText.default(''),
  vintage: z.int().min(1900).max(2200).nullable().default(null),
  origin: shortText.default(''),
  vineyard: shortText.default(''),
  volume_ml: z.int().positive().max(100_000).default(750),
  alcohol: percent.nullable().default(null),
  /** Both in grams per litre. */
  acidity: measure,
  sugar: measure,
  /** The state's, for quality wine. */
  test_number: shortText.default(''),
  /** By default the business itself. */
  bottler: shortText.default(''),
  sulphites: z.boolean().default(true),
  /** Left from fining. */
  egg: z.boolean().default(false),
  milk: z.boolean().default(false),
  ingredients: z.string().trim().max(2000).default(''),
  ingredients_en: z.string().trim().max(2000).default(''),
  /** Per 100 ml: energy in kJ and kcal, the rest in grams. */
  nutrition: z
    .object({
      kj: measure,
      kcal: measure,
      fat: measure,
      saturates: measure,
      carbohydrate: measure,
      sugars: measure,
      protein: measure,
      salt: measure,
    })
    .prefault({}),
});

export type Wine = z.output<typeof wine>;
