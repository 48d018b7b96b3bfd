import { orderName, type ProductionOrder } from '@presshaus/shared/features/production/production-order';
import { productionPlan, type ProductionPlan } from '@presshaus/shared/features/production/production-plan';
import { resource } from '@presshaus/shared/features/production/resource';
import { found } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import { sameJson } from '@presshaus/shared/kernel/json';
import type { Language } from '@presshaus/shared/kernel/labels';
import { spanInWords } from '@presshaus/shared/kernel/spans';
import { removeRecord, saveRecord } from '@presshaus/sync/replica/outbox';
import type { Replica } from '@presshaus/sync/replica/replica';
import type { Move, Placement } from '../../kit/calendar/calendar-items';
import type { Undoable } from '../../kit/calendar/use-undo';
import { labels } from './labels';
import { placeOf } from './resource-tag';

/** The title leaves the customer out, because it reaches the cellar. */
export function blankPlan(
  { start, end, lanes }: Placement,
  language: Language,
  order?: ProductionOrder,
): ProductionPlan {
  const title = order ? order.subject || orderName(order)[language] : '';
  return {
    title,
    start,
    end,
    resources: [...lanes],
    order: order?.key ?? null,
    items: [],
    steps: [],
    into_stock: false,
    note: '',
  };
}

export async function addPlan(replica: Replica, plan: ProductionPlan, language: Language): Promise<Undoable> {
  const id = newId();
  await saveRecord(replica, productionPlan, id, null, plan);
  return {
    subject: `new ${id}`,
    message: labels.planned(plan.title, spanInWords(plan, language))[language],
    async undo() {
      const row = replica.view.row(productionPlan, id);
      if (row) await removeRecord(replica, productionPlan, row);
    },
  };
}

export async function movePlan(
  replica: Replica,
  id: string,
  move: Move,
  language: Language,
): Promise<Undoable | undefined> {
  const before = found(replica.view.row(productionPlan, id)).data;
  const { start, end, lanes } = move({ start: before.start, end: before.end, lanes: before.resources });
  const after = await saveRecord(replica, productionPlan, id, before, { ...before, start, end, resources: lanes });
  if (sameJson(before, after)) return undefined;
  const resources = after.resources.flatMap((each) => replica.view.row(resource, each) ?? []);
  const place = placeOf((text) => text[language], { resources });
  return {
    subject: id,
    message: labels.moved(after.title, spanInWords(after, language), place)[language],
    // As an edit from `after`, so that it leaves alone whatever else has been changed since.
    undo: () => saveRecord(replica, productionPlan, id, after, before),
  };
}
