import type { Actor } from '@presshaus/shared/kernel/actor';
import { migrate, versionOf, type AnyEntity, type Versioned } from '@presshaus/shared/kernel/entity';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import type { Replica } from '@presshaus/sync/replica/replica';
import { localSettings } from './local-settings';

// A page that is closing cannot wait for IndexedDB, and the outbox takes no invalid value. What an editor holds in
// those two cases is put aside here, at once.

export interface Stashed<Data = object> {
  id: string;
  base: Data | null;
  value: Data;
}

type Entry = Stashed & { type: string; v: number };

const prefixOf = (actor: Actor): string => `stash.${actor.id}.`;

/** A record that was never saved cannot be opened again by its id, so the next new one takes it up. */
const keyOf = (actor: Actor, { type }: Versioned, id: string | undefined): string =>
  `${prefixOf(actor)}${type}.${id ?? 'new'}`;

export function stash(actor: Actor, entity: Versioned, id: string | undefined, stashed: Stashed | undefined): void {
  localSettings.set(keyOf(actor, entity, id), stashed && { ...stashed, type: entity.type, v: versionOf(entity) });
}

export function stashed<Data>(actor: Actor, entity: Versioned, id: string | undefined): Stashed<Data> | undefined {
  const entry = localSettings.get(keyOf(actor, entity, id)) as Entry | undefined;
  return entry && (current(entity, entry) as Stashed<Data>);
}

function current(entity: Versioned, { id, v, base, value }: Entry): Stashed {
  return { id, base: base && migrate(entity, v, base), value: migrate(entity, v, value) };
}

/** Saves what is valid. The rest waits until its editor is opened again. */
export async function replayStashes(replica: Replica): Promise<void> {
  for (const key of localSettings.keys(prefixOf(replica.actor))) {
    const entry = localSettings.get(key) as Entry | undefined;
    const entity: AnyEntity | undefined = entry && replica.registry.entity(entry.type);
    if (!entry || !entity) continue;
    try {
      const { id, base, value } = current(entity, entry);
      if (!entity.schema.safeParse(value).success) continue;
      await saveRecord(replica, entity, id, base, value);
      localSettings.set(key, undefined);
    } catch (error) {
      console.warn('An edit stays put aside', error);
    }
  }
}

export function forgetStashes(actor: Actor): void {
  for (const key of localSettings.keys(prefixOf(actor))) localSettings.set(key, undefined);
}
