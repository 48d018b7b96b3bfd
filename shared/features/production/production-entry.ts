import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { instant, lineUuid, longText, quantity, recordId, shortText } from '../../kernel/fields';
import { entryFields, productionLabels } from './labels';
import { workItem } from './production-plan';

const common = z.object({
  plan: recordId,
  /** By the device's clock, because the server may hear of it days later. It is shown, and decides nothing. */
  at: instant,
});

const entryData = z.discriminatedUnion('kind', [
  /** Without a step, it is the plan as a whole that is done. */
  common.extend({ kind: z.literal('tick'), step: lineUuid.unwrap().nullable().default(null) }),
  common.extend({ kind: z.literal('note'), text: longText.trim().min(1).max(2000) }),
  /** It names product and lot itself, so it stays true whatever becomes of the plan. */
  common.extend({
    kind: z.literal('quantity'),
    /** The line of the plan or of its order. */
    item: lineUuid.unwrap().nullable().default(null),
    ...workItem.pick({ title: true, product: true, unit: true }).shape,
    amount: quantity.positive(),
    lot: shortText.max(40).default(''),
  }),
  /** Takes back the entries that its author saw. One that another device made meanwhile stands. */
  common.extend({ kind: z.literal('retraction'), entries: z.array(recordId).min(1).max(200) }),
]);

export type ProductionEntry = z.output<typeof entryData>;
export type EntryOf<Kind extends ProductionEntry['kind']> = Extract<ProductionEntry, { kind: Kind }>;

/** What the cellar reports is a ledger, so that the reports of several offline devices add up and never conflict. */
export const productionEntry = defineEntity({
  type: 'production_entry',
  area: 'production',
  policy: 'append',
  audience: 'cellar',
  schema: entryData,
  name: productionLabels.entry,
  fields: entryFields,
  title: (entry) => {
    if (entry.kind === 'note') return entry.text.slice(0, 80);
    return entry.kind === 'quantity' ? entry.title : '';
  },
  indexes: ({ plan }) => ({ plan }),
});
