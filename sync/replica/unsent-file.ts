import { offlineLabels } from '@presshaus/shared/offline/labels';
import { AppError } from '@presshaus/shared/kernel/errors';
import { isNestedDeeperThan } from '@presshaus/shared/kernel/json';
import { z } from 'zod';
import { MAX_OPERATION_NESTING, MAX_RECORD_BYTES } from '../protocol/limits';
import { operation } from '../protocol/operation';
import { nextCounter } from './outbox';
import type { Replica } from './replica';

const FORMAT = 'presshaus-unsent-work';

/** The server refuses such a request as a whole, so one of these would block the outbox for ever. */
const fitsRequest = (value: object): boolean =>
  !isNestedDeeperThan(MAX_OPERATION_NESTING, value) && JSON.stringify(value).length <= 2 * MAX_RECORD_BYTES + 1000;

const unsentFile = z.object({
  format: z.literal(FORMAT),
  version: z.literal(1),
  entries: z.array(z.object({ operation: operation.refine(fitsRequest) })),
});

/** All unsent and refused work as readable JSON. It holds no secret of the device. */
export function exportUnsent({ outbox, state, actor, clock }: Replica): string {
  const entries = outbox.map(({ operation, refusal }) => ({ operation, refusal }));
  const origin = { device: state.device.name, user: actor.name, exported: clock() };
  return JSON.stringify({ format: FORMAT, version: 1, ...origin, entries }, null, 2);
}

/**
 * Queues the work in such a file, and answers how many entries were new. The operations keep their ids, so each
 * takes effect once, even if the device that they came from sends them too.
 */
export function importUnsent(replica: Replica, content: string): Promise<number> {
  return replica.exclusive(async ({ commit }) => {
    const held = new Set(replica.outbox.map(({ operation }) => operation.id));
    const distinct = new Map(read(content).entries.map((entry) => [entry.operation.id, entry]));
    const fresh = [...distinct.values()].filter(({ operation }) => !held.has(operation.id));
    const first = nextCounter(replica);
    await commit({
      entries: fresh.map(({ operation }, index) => ({
        operation: { ...operation, counter: first + index },
        sent: true,
      })),
    });
    return fresh.length;
  });
}

function read(content: string): z.output<typeof unsentFile> {
  try {
    return unsentFile.parse(JSON.parse(content.replace(/^\ufeff/, '')));
  } catch (cause) {
    throw new AppError('invalid', offlineLabels.notUnsentWork, [], { cause });
  }
}
