import {
  blockUser,
  changeUser,
  isInternal,
  removeUser,
  setAccess,
  user,
  type User,
} from '@presshaus/shared/features/identity/user';
import type { Row } from '@presshaus/shared/kernel/entity';
import { found, isRefusal } from '@presshaus/shared/kernel/errors';
import { email } from '@presshaus/shared/kernel/fields';
import { validate } from '@presshaus/shared/kernel/validation';
import { Router } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import { sessionKeyOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { adminOf, oneRecord } from '../requests';
import { createAccount } from './accounts';
import { activityOf } from './activity';
import { makeLink } from './links';
import { strongPassword } from './password-strength';
import { changePassword } from './recovery';
import { invite } from './user-commands';

/** What admins do with other people's accounts. */
export function userRoutes(platform: Platform): Router {
  const { records, collections, commands } = platform;
  const activity = activityOf(platform);
  const accountAt = (id: string): Row<User> => found(records.model.get(user, id));
  collections.presentWith(user, ({ id, data }) => ({ ...data, ...activity.of(id) }));
  collections.leaveOutOfLists(user, isInternal);

  /** Without a sender there is no mail, and the admin passes the link on. */
  const invitationOf = (account: Row<User>): Promise<string> =>
    invite(platform, account).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
      return makeLink(platform, 'invitation', { id: account.id, ...account.data });
    });

  return Router()
    .post('/', async (request, response) => {
      const [actor, fields] = [adminOf(request), fieldsOf(request)];
      const { handle, invite: isInvited } = validate(
        z.object({ handle: email, invite: z.boolean().default(false) }),
        fields,
      );
      const chosen = !isInvited && { password: await strongPassword(fields, handle) };
      const account = await createAccount(platform, actor, fields, { ...chosen });
      const invitation = isInvited && { invitation: await invitationOf(account) };
      response.status(201).json({ ...collections.present(user, account), ...invitation });
    })
    .get('/activity', (request, response) => {
      adminOf(request);
      const entries = records.model
        .all(user)
        .map(({ id }) => [id, { ...activity.of(id), online: activity.isOnline(id) }]);
      response.json(Object.fromEntries(entries));
    })
    .post('/setPassword', async (request, response) => {
      const [by, fields] = [adminOf(request), fieldsOf(request)];
      const account = accountAt(validate(oneRecord, fields)._id);
      await changePassword(platform, account, fields, { by, keptSession: sessionKeyOf(request) });
      response.json({});
    })
    .put('/:id', async (request, response) => {
      const [actor, subjectId] = [adminOf(request), request.params.id];
      const input = validate(user.schema, { ...accountAt(subjectId).data, ...fieldsOf(request) });
      await commands.run(setAccess, { actor, subjectId, input });
      await commands.run(blockUser, { actor, subjectId, input: { blocked: input.status === 'blocked' } });
      await commands.run(changeUser, { actor, subjectId, input });
      response.json(collections.present(user, accountAt(subjectId)));
    })
    .delete('/:id', async (request, response) => {
      await commands.run(removeUser, { actor: adminOf(request), subjectId: request.params.id, input: {} });
      response.json({ _id: request.params.id, deleted: true });
    })
    .use(collections.router(user));
}
