import { user } from '@presshaus/shared/features/identity/user';
import { privacyLabels, type Finding } from '@presshaus/shared/features/privacy/labels';
import { accountPaths } from '@presshaus/shared/features/sales/accounts/account-paths';
import { dayOf } from '@presshaus/shared/kernel/dates';
import { derivedId } from '@presshaus/shared/kernel/ids';
import type { Request } from 'express';
import { Attempts } from '../../platform/auth/attempts';
import { fieldsOf } from '../../platform/http/collections';
import { actorOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { pagesOf } from '../content/site/page-sender';
import { audit } from '../identity/audit';
import { ownAccount } from '../identity/own-account';
import { notifyStaff } from '../messages/notify-staff';
import { adminOf } from '../requests';
import { frameOf } from '../sales/accounts/account-pages';
import { erasePerson, finishErasures } from './erase';
import { ownData, personArchive } from './export';
import { recordsOf } from './find-records';
import { personFor, type Person } from './person';
import { applyRetention } from './retention';

const HOUR_MS = 3_600_000;

/** Install it right after the files, or another feature's open step would copy what is about to be erased. */
export function installPrivacy(platform: Platform): void {
  const { routes, records, jobs, openSteps, clock, settings } = platform;
  openSteps.push(() => finishErasures(platform));
  let sweptOn = '';
  jobs.every(HOUR_MS, 'retention', async () => {
    if (sweptOn === dayOf(clock())) return;
    await applyRetention(platform);
    sweptOn = dayOf(clock());
  });

  // An address travels in the body, since paths are logged.
  const personIn = (request: Request): Person => {
    adminOf(request);
    return personFor(records.model, fieldsOf(request));
  };
  routes.api
    .post('/v0/privacy/find', async (request, response) => {
      const found = (await recordsOf(platform, personIn(request))).filter(({ deleted }) => !deleted);
      const items = found.map(({ entity, row, fate }): Finding => ({
        type: entity.type,
        id: row.id,
        title: entity.title(row.data),
        fate,
      }));
      response.json({ items, numItems: items.length });
    })
    .post('/v0/privacy/export', async (request, response) => {
      const who = personIn(request);
      const archive = await personArchive(platform, who);
      await audit(platform, actorOf(request), 'export', privacyLabels.exported, who.users[0]);
      response.attachment('person.zip').send(Buffer.from(archive));
    })
    .post('/v0/privacy/erase', async (request, response) => {
      const who = personIn(request);
      response.json({ erased: await erasePerson(platform, actorOf(request), who) });
    });

  // Each download reads the whole store.
  const downloads = new Attempts(settings.rateLimit, clock, 60);
  routes.pages
    .get(accountPaths.data, (request, response) => {
      pagesOf(platform).send(response, { name: 'own-data', ...frameOf(platform, request), isAsked: false });
    })
    .post(accountPaths.data, async (request, response) => {
      const { id, data } = ownAccount(platform, request);
      if (fieldsOf(request).task === 'erase') {
        const notice = {
          text: privacyLabels.askedForErasure(data.handle),
          about: { type: user.type, id },
          urgent: true,
        };
        await notifyStaff(platform, derivedId('erasure', id, dayOf(clock())), notice);
        return pagesOf(platform).send(response, { name: 'own-data', ...frameOf(platform, request), isAsked: true });
      }
      downloads.take([id, 3], ['all', 30]);
      await audit(platform, actorOf(request), 'export', privacyLabels.exported, id);
      const own = JSON.stringify(await ownData(platform, id, data.handle), null, 2);
      response.set('Cache-Control', 'no-store').attachment('data.json').send(own);
    });
}
