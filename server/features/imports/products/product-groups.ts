import { productGroup } from '@presshaus/shared/features/catalog/product-group';
import { newId } from '@presshaus/shared/kernel/ids';
import type { SummaryReader } from '@presshaus/shared/kernel/record-reader';
import { keyOfName } from '@presshaus/shared/tables/cells';
import type { ChangeLog } from '../change-log';

export const trailKey = (trail: readonly string[]): string => trail.map(keyOfName).join('>');

/** The ids of the groups at the ends of these trails, by `trailKey`. Missing groups are made. */
export async function groupsAt(
  model: SummaryReader,
  log: ChangeLog,
  trails: readonly string[][],
): Promise<Map<string, string>> {
  const byPlace = new Map<string, string>();
  const groups = trails.length > 0 ? model.all(productGroup) : [];
  // A title alone finds a subgroup too, unless a top group has it.
  for (const { id, data } of groups) byPlace.set(`>${keyOfName(data.title)}`, id);
  for (const { id, data } of groups) {
    for (const parent of data.product_groups.length > 0 ? data.product_groups : [''])
      byPlace.set(`${parent}>${keyOfName(data.title)}`, id);
  }
  const ids = new Map<string, string>();
  for (const trail of trails) {
    let parent = '';
    for (const title of trail) {
      const [place, above] = [`${parent}>${keyOfName(title)}`, parent ? [parent] : []];
      parent = byPlace.get(place) ?? newId();
      if (!byPlace.has(place)) await log.save(productGroup, parent, () => ({ title, product_groups: above }));
      byPlace.set(place, parent);
    }
    ids.set(trailKey(trail), parent);
  }
  return ids;
}
