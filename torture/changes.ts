import type { DocumentBody } from '@presshaus/shared/features/accounting/draft';
import type { ProductionPlan } from '@presshaus/shared/features/production/production-plan';
import type { Random } from './random';
import { timeOf } from './tokens';

type Fresh = () => string;

const MAX_LINES = 5;

const newLine = (fresh: Fresh): object => ({ uuid: fresh(), title: fresh(), price: 1000, vat_rate: 13 });

export function newDraft(fresh: Fresh): object {
  const address = { last_name: fresh(), address: 'Marktgasse 7', zip: '3500', city: fresh() };
  return { address, items: [newLine(fresh), newLine(fresh)] };
}

export function newPlan(fresh: Fresh): object {
  return { title: fresh(), ...timeOf(fresh()) };
}

/** The fields that one edit of a draft replaces. */
export function draftChange(random: Random, fresh: Fresh, { address, items }: DocumentBody): object {
  const [at, to] = [random.below(items.length), random.below(items.length + 1)];
  const withLines = (list: readonly object[]): object => ({ items: list });
  const changeLine = (key: string) => () =>
    withLines(items.map((line, index) => (index === at ? { ...line, [key]: fresh() } : line)));
  const others: object[] = items.toSpliced(at, 1);
  return random.weighted<() => object>([
    [2, () => ({ note: fresh() })],
    [1, () => ({ reference: fresh() })],
    [1, () => ({ note: fresh(), address: { ...address, last_name: fresh() } })],
    [2, () => ({ address: { ...address, city: fresh() } })],
    [2, changeLine('title')],
    [1, changeLine('description')],
    [items.length < MAX_LINES ? 2 : 0, () => withLines((items as object[]).toSpliced(to, 0, newLine(fresh)))],
    [items.length > 1 ? 2 : 0, () => withLines(others)],
    [1, () => withLines(others.toSpliced(to, 0, ...items.slice(at, at + 1)))],
  ])();
}

export function planChange(random: Random, fresh: Fresh): Partial<ProductionPlan> {
  return random.weighted<() => Partial<ProductionPlan>>([
    [1, () => ({ title: fresh() })],
    [1, () => ({ note: fresh() })],
    [1, () => ({ resources: [fresh()] })],
    [1, () => timeOf(fresh())],
    [1, () => ({ title: fresh(), ...timeOf(fresh()) })],
  ])();
}
