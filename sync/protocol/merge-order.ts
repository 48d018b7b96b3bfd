/**
 * The order of all lines that either side has. It starts from the stored order, and puts each line that the edit
 * added or moved behind the line that it follows there. So both sides' moves survive.
 */
export function mergeOrder(base: readonly string[], stored: readonly string[], edited: readonly string[]): string[] {
  const [inStored, inEdited] = [new Set(stored), new Set(edited)];
  const unmoved = longestInOrder(base, edited);
  const staysPut = (uuid: string): boolean => unmoved.has(uuid) && inStored.has(uuid);
  const order = stored.filter((uuid) => !inEdited.has(uuid) || staysPut(uuid));

  edited.forEach((uuid, position) => {
    if (staysPut(uuid)) return;
    let index = order.indexOf(edited[position - 1] ?? '') + 1;
    // Lines that the other side added at the same place were there first.
    while (index < order.length && !inEdited.has(order[index] ?? '')) index++;
    order.splice(index, 0, uuid);
  });
  return order;
}

interface Run {
  uuid: string;
  rank: number;
  before: Run | undefined;
}

/** The largest set of lines that have the same order in both lists: those that were not moved. */
function longestInOrder(base: readonly string[], edited: readonly string[]): Set<string> {
  const ranks = new Map(base.map((uuid, rank) => [uuid, rank]));
  /** For each length, the rising run of that length that ends lowest. */
  const runs: Run[] = [];
  for (const uuid of edited) {
    const rank = ranks.get(uuid);
    if (rank === undefined) continue;
    const length = runs.findLastIndex((run) => run.rank < rank) + 1;
    runs[length] = { uuid, rank, before: runs[length - 1] };
  }
  const longest = new Set<string>();
  for (let run = runs.at(-1); run; run = run.before) longest.add(run.uuid);
  return longest;
}
