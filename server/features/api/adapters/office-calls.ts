import { SOCKET_PATH } from '@presshaus/shared/features/api/api-token';
import { accessRulesOf } from '@presshaus/shared/features/identity/access-rules';
import { user } from '@presshaus/shared/features/identity/user';
import { mail, sendTestMail } from '@presshaus/shared/features/messages/mail';
import { CONFIG_ID } from '@presshaus/shared/features/settings/config';
import { isAdmin, isStaff, roles, type Actor } from '@presshaus/shared/kernel/actor';
import { found } from '@presshaus/shared/kernel/errors';
import { recordId } from '@presshaus/shared/kernel/fields';
import { newId } from '@presshaus/shared/kernel/ids';
import { mayReadAll, requireThat } from '@presshaus/shared/kernel/permissions';
import { validate } from '@presshaus/shared/kernel/validation';
import type { EditLock } from '@presshaus/sync/protocol/messages';
import { z } from 'zod';
import { fieldsOf, listQuery } from '../../../platform/http/collections';
import type { Platform } from '../../../platform/platform';
import { mailIdOf } from '../../messages/mail-outbox';
import { editLocksOf } from '../../offline/edit-locks';
import { adminOf, callerOf, oneRecord, readerOf } from '../../requests';
import { inputOf } from './requests';

export const userQuery = listQuery.extend({ role: z.enum(roles).optional() });
export const tabRequest = z.object({
  tabSession: z.uuid().default(newId),
  /** What the tab is editing. */
  open: z
    .array(z.object({ col: z.string().max(100), _id: recordId }))
    .max(20)
    .default([]),
});

export function presentLock({ record, type, title, user: by, name, tab, since }: EditLock): object {
  return { _id: record, col: type, title, lockedBy: { _id: by, name }, localSessionId: tab, since };
}

export function locksFor(platform: Platform, actor: Actor): object[] {
  return editLocksOf(platform)
    .all()
    .filter(({ type }) => mayReadAll(actor, found(platform.registry.entity(type))))
    .map(presentLock);
}

/** Users, tabs, edit locks and the test mail. */
export function installOfficeCalls(platform: Platform): void {
  const { routes, records, collections, commands } = platform;
  const locks = editLocksOf(platform);

  routes.adapters
    .post(['/v0/auth/getData', '/v1/auth/getDataUserBrowser'], async (request, response) => {
      const actor = readerOf(request, user);
      const { role, ...query } = inputOf(userQuery, request);
      const hasRole = ({ id }: { id: string }): boolean =>
        !role || found(records.model.get(user, id)).data.roles.some((each) => each === role);
      const { availableRoles } = accessRulesOf(records.model);
      response.json({ ...(await collections.list(actor, [user], query, hasRole)), availableRoles });
    })
    .post('/v0/registertab', async (request, response) => {
      const actor = callerOf(request, isStaff);
      const { tabSession: tab, open } = inputOf(tabRequest, request);
      for (const { record, type } of locks.all().filter((lock) => lock.tab === tab && lock.user === actor.id)) {
        if (!open.some(({ _id }) => _id === record))
          await locks.request(actor, { type, record, tab, action: 'release' });
      }
      for (const { col: type, _id: record } of open) await locks.request(actor, { type, record, tab, action: 'hold' });
      const socket = `${SOCKET_PATH}?localSessionId=${tab}`;
      response.json({ tabSession: tab, socket, filelocks: locksFor(platform, actor) });
    })
    .get('/pageData/system_filelock', (request, response) => {
      response.json({ filelocks: locksFor(platform, callerOf(request, isStaff)) });
    })
    .post('/v0/freeFileLock', async (request, response) => {
      const actor = callerOf(request, isStaff);
      const { _id } = validate(oneRecord, fieldsOf(request));
      const lock = locks.all().find(({ record }) => record === _id);
      if (lock) {
        requireThat(actor, lock.user === actor.id || isAdmin(actor));
        await locks.request(actor, { ...lock, action: 'release' });
      }
      response.json({ filelocks: locksFor(platform, actor) });
    })
    .post('/v0/config_test_mailbox', async (request, response) => {
      const [id, actor] = [newId(), adminOf(request)];
      await commands.run(sendTestMail, { id, actor, subjectId: CONFIG_ID, input: fieldsOf(request) });
      response.status(201).json(collections.present(mail, await collections.readable(actor, mail, mailIdOf(id))));
    });
}
