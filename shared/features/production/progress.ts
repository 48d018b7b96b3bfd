import type { Row } from '../../kernel/entity';
import { roundQuantity } from '../../kernel/numbers';
import type { EntryOf, ProductionEntry } from './production-entry';
import type { ProductionPlan } from './production-plan';

export interface StepProgress {
  /** Null for the one step of a plan that lists none. */
  uuid: string | null;
  title: string;
  /** It is done while any of them stands. */
  ticks: Row<EntryOf<'tick'>>[];
}

export interface Progress {
  steps: StepProgress[];
  isDone: boolean;
  /** Oldest first. */
  quantities: Row<EntryOf<'quantity'>>[];
  notes: Row<EntryOf<'note'>>[];
}

export function progressOf(plan: ProductionPlan, entries: readonly Row<ProductionEntry>[]): Progress {
  const retracted = new Set(entries.flatMap(({ data }) => (data.kind === 'retraction' ? data.entries : [])));
  const standing = entries
    .filter(({ id }) => !retracted.has(id))
    .sort((a, b) => (a.data.at + a.id < b.data.at + b.id ? -1 : 1));
  const ofKind = <Kind extends ProductionEntry['kind']>(kind: Kind): Row<EntryOf<Kind>>[] =>
    standing.filter((row): row is Row<EntryOf<Kind>> => row.data.kind === kind);

  const listed = plan.steps.filter(({ title }) => title !== '');
  const steps = (listed.length > 0 ? listed : [{ uuid: null, title: '' }]).map((step) => ({
    ...step,
    ticks: ofKind('tick').filter(({ data }) => data.step === step.uuid),
  }));
  const isDone = steps.every(({ ticks }) => ticks.length > 0);
  return { steps, isDone, quantities: ofKind('quantity'), notes: ofKind('note') };
}

export function madeOf({ quantities }: Progress, item: string): number {
  return roundQuantity(quantities.reduce((total, { data }) => total + (data.item === item ? data.amount : 0), 0));
}
