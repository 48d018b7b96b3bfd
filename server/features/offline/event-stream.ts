import { accessRules, currentActor } from '@presshaus/shared/features/identity/access-rules';
import { user } from '@presshaus/shared/features/identity/user';
import { device } from '@presshaus/shared/offline/device';
import { isStaff } from '@presshaus/shared/kernel/actor';
import { mayReadAll } from '@presshaus/shared/kernel/permissions';
import { HEARTBEAT_MS } from '@presshaus/sync/protocol/limits';
import type { RequestHandler } from 'express';
import { sessionKeyOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { callerOf } from '../requests';
import type { EditLocks } from './edit-locks';

/** The writes of one business step come within this time, and then cause one pull instead of several. */
const GATHER_MS = 10;

/** Tells a device that there is something to pull. The events carry no data, so permissions are checked in one place. */
export function eventStream({ records, registry, sessions, stopping }: Platform, locks: EditLocks): RequestHandler {
  return (request, response) => {
    const visitor = callerOf(request, isStaff);
    // `no-transform` keeps compression, ours and a proxy's, from holding events back.
    response.set({
      'Content-Type': 'text/event-stream',
      'Cache-Control': 'no-store, no-transform',
      'X-Accel-Buffering': 'no',
    });

    const send = (chunk: string): void => {
      if (response.writableEnded) return;
      if (sessions.find(sessionKeyOf(request) ?? '')) response.write(chunk);
      else response.end();
    };
    let gathering: NodeJS.Timeout | undefined;
    const announce = (): void => {
      gathering = undefined;
      send('data: changed\n\n');
    };
    const onChange = (channel: string): void => {
      const [actor, entity] = [currentActor(records.model, visitor.id), registry.entity(channel)];
      const mayChangeRights = [user.type, device.type, accessRules.type].includes(channel);
      if (mayChangeRights || (actor && entity && mayReadAll(actor, entity))) {
        gathering ??= setTimeout(announce, GATHER_MS);
      }
    };

    const heartbeat = setInterval(() => send(':\n\n'), HEARTBEAT_MS);
    const subscriptions = [
      records.model.log.changed.subscribe(onChange),
      locks.changed.subscribe(onChange),
      stopping.subscribe(() => response.end()),
    ];
    response.on('close', () => {
      clearInterval(heartbeat);
      clearTimeout(gathering);
      for (const unsubscribe of subscriptions) unsubscribe();
    });
    announce();
  };
}
