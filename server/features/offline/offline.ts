import { isGuest, isStaff } from '@presshaus/shared/kernel/actor';
import { noPermission } from '@presshaus/shared/kernel/errors';
import { validate } from '@presshaus/shared/kernel/validation';
import { Gateway, type Sender } from '@presshaus/sync/gateway/gateway';
import { MAX_REQUEST_BYTES } from '@presshaus/sync/protocol/limits';
import { lockRequest, returnRequest, SYNC_PATH, type DeviceIdentity } from '@presshaus/sync/protocol/messages';
import { Router, type Request } from 'express';
import { jsonBody, throttle } from '../../platform/http/protection';
import { actorOf, sessionKeyOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { adminOf, callerOf } from '../requests';
import { handleConflictCommands } from './conflicts';
import { devicesOf } from './devices';
import { editLocksOf } from './edit-locks';
import { eventStream } from './event-stream';
import type { Keeper } from './keeper';
import { Operations } from './operations';
import { answerInTurns, loadInTurns } from './paced-pull';
import { Quarantine } from './quarantine';
import { finishOpenCommands } from './queued-commands';
import { Recovery } from './recovery';

export function installOffline(platform: Platform, keepers: readonly Keeper[]): void {
  const { registry, records, clock, settings } = platform;
  const devices = devicesOf(platform);
  const locks = editLocksOf(platform);
  const operations = new Operations(platform, keepers);
  const quarantine = new Quarantine(platform, operations);
  const recovery = new Recovery(platform, keepers, quarantine);
  handleConflictCommands(platform);
  platform.openSteps.push(() => finishOpenCommands(platform));

  const gateway = new Gateway({
    registry,
    clock,
    log: records.model.log,
    history: records.journal.history,
    load: (ids) => loadInTurns(ids, (some) => records.journal.load(some)),
    async apply(sender, operation) {
      const result = await operations.apply(sender, operation);
      // Someone outside holds it, so its only copy must not be a rejection that a user can dismiss.
      if (operation.kind === 'handover' && result.outcome !== 'done') await quarantine.hold(sender, operation);
      return result;
    },
    quarantine: (sender, operation) => quarantine.receive(sender, operation),
    noteContact: (device, backlog) => devices.noteContact(device, backlog),
    locks: () => locks.all(),
  });

  const admit = (request: Request, identity: DeviceIdentity): Promise<Sender> =>
    devices.admit(identity, { actor: actorOf(request), sessionKey: sessionKeyOf(request) });

  // A revoked device has no session, so large bodies are read from anyone, but not often.
  const strangers = throttle(settings.rateLimit, { limit: 120, minutes: 5 });

  const routes = Router()
    .use((request, response, next) => (isGuest(actorOf(request)) ? strangers(request, response, next) : next()))
    .use(jsonBody(MAX_REQUEST_BYTES))
    .post('/exchange', async (request, response) => {
      await answerInTurns(response, await gateway.exchange(request.body, (identity) => admit(request, identity)));
    })
    .post('/return', async (request, response) => {
      const body = validate(returnRequest, request.body);
      const sender = await admit(request, body.device);
      if (sender.revoked) throw noPermission();
      await recovery.takeBack(sender, body.records);
      response.json({});
    })
    .get('/stream', eventStream(platform, locks))
    .post('/lock', async (request, response) => {
      const actor = callerOf(request, isStaff);
      response.json({ lock: await locks.request(actor, validate(lockRequest, request.body)) });
    })
    .get('/devices', (request, response) => {
      adminOf(request);
      response.json({ contacts: devices.contacts() });
    });
  platform.routes.early.use(SYNC_PATH, routes);
}
