import { z } from 'zod';
import { defineEntity } from '../../../kernel/entity';
import { recordId } from '../../../kernel/fields';
import { uuidFrom } from '../../../kernel/ids';
import { lotName } from '../stock-movement';
import { stockFields } from './labels';

/** Says which lot really left with a movement, in place of the oldest. */
export const lotChoice = defineEntity({
  type: 'lot_choice',
  area: 'catalog',
  policy: 'merge',
  audience: 'office',
  isDraft: true,
  schema: z.object({ movement: recordId, lot: lotName }),
  name: stockFields.lot,
  fields: stockFields,
  title: ({ lot }) => lot,
});

/** Two devices that choose for one movement write the same record. */
export const lotChoiceId = (movement: string): string => uuidFrom(`lot:${movement}`);
