import { useState } from 'react';

export interface Selection<Item> {
  /** Only those that the filters show, so an action never touches what the user cannot see. */
  items: Item[];
  has: (item: Item) => boolean;
  set: (items: readonly Item[], selected: boolean) => void;
  clear: () => void;
  nameOf: (item: Item) => string;
}

export function useSelection<Item extends { id: string }>(
  shown: readonly Item[],
  nameOf: (item: Item) => string,
): Selection<Item> {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const set = (items: readonly Item[], selected: boolean): void => {
    const next = new Set(ids);
    for (const { id } of items) {
      if (selected) next.add(id);
      else next.delete(id);
    }
    setIds(next);
  };
  const has = ({ id }: Item): boolean => ids.has(id);
  return { items: ids.size > 0 ? shown.filter(has) : [], has, set, clear: () => setIds(new Set()), nameOf };
}
