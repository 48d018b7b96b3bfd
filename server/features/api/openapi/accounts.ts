import {
  listedToken,
  newToken,
  OPENAPI_PATH,
  SOCKET_PATH,
  TOKENS_PATH,
} from '@presshaus/shared/features/api/api-token';
import { lastNumbersInput } from '@presshaus/shared/features/backup/backup-state';
import { newUserData, password, personalData } from '@presshaus/shared/features/identity/user';
import { sendTestMail } from '@presshaus/shared/features/messages/mail';
import { roles } from '@presshaus/shared/kernel/actor';
import { email, instant, recordId, storedText } from '@presshaus/shared/kernel/fields';
import { z } from 'zod';
import { candidate } from '../../identity/auth-routes';
import { signupData } from '../../identity/sign-up';
import { oneRecord } from '../../requests';
import { newValue } from '../../settings/secret-routes';
import { tabRequest, userQuery } from '../adapters/office-calls';
import { BYTES, calls, deleted, flags, integers, listOf, named, nothing, texts, ZIP, type Call } from './call';

const user = named('user');
const roleList = z.array(z.enum(roles));
const enrolment = z.object(texts('secret', 'qr'));
const challenge = z.object({
  two_factor_required: z.literal(true),
  ticket: z.string(),
  enrolment: enrolment.optional(),
});
const login = z.union([z.intersection(user, z.object({ token: z.string().optional() })), challenge]);
const credentials = z.union([z.object({ handle: email, password: z.string() }), z.object(texts('ticket', 'code'))]);
const newPassword = z.object({ password, password2: z.string().optional() });
const userChanges = newUserData.extend({ status: z.enum(['active', 'invited', 'blocked']) }).partial();
const person = z.object({ email, customer: recordId }).partial();
const secret = z.object({ source: z.string().nullable() });

const filelock = z.object({
  ...texts('_id', 'col', 'title', 'localSessionId'),
  lockedBy: z.object(texts('_id', 'name')),
  since: instant,
});
const locks = z.object({ filelocks: z.array(filelock) });

export const socketMessage = z.object({
  event: z.enum(['connected', 'created', 'updated', 'removed', 'update::filelock', 'remove::filelock']),
  data: z
    .object({
      col: z.string(),
      doc: z.object(texts('_id', 'created', 'updated')),
      docs: z.array(z.object(texts('_id'))),
      auth: z.object(texts('_id', 'name')),
      filelock,
      ...locks.shape,
    })
    .partial(),
});

const backups = z.object({
  ...{ folder: z.string(), last: instant.nullable(), next: instant.nullable(), ...flags('running', 'is_old') },
  backups: z.array(z.object({ name: z.string(), at: instant, size: z.int(), ...flags('scheduled', 'encrypted') })),
  failure: z.object({ at: instant, reason: storedText }).nullable(),
});
const lastNumber = z.object({
  ...texts('key', 'series', 'book', 'run', 'date'),
  ...integers('serial', 'missing'),
  number: z.string().nullable(),
});

export const accountCalls: Call[] = [
  calls('POST auth/login', 'Log in; with `token`, answer a session’s bearer token in place of a cookie', 'anyone', {
    input: z.intersection(credentials, z.object({ token: z.boolean().optional() })),
    answer: login,
  }),
  calls('GET|POST auth/logout', 'End this session', 'anyone', { answer: nothing }),
  calls('GET auth/getLoggedInState', 'The user of this session, or the guest', 'anyone', {
    answer: z.object({ user: z.union([user, z.object({ _id: z.literal('guest'), roles: roleList })]) }),
  }),
  calls('POST auth/signup, POST shop/signup', 'Ask for an account; a mailed link opens it', 'anyone', {
    input: signupData.extend(newPassword.shape),
    answer: nothing,
  }),
  calls('POST auth/verify', 'Confirm an address by its link’s token', 'anyone', {
    input: z.object({ token: z.string(), password: z.string().optional() }),
    answer: z.union([login, nothing]),
  }),
  calls('POST auth/requestPasswordReset, POST shop/requestPasswordReset', 'Mail a link for a new password', 'anyone', {
    input: z.object({ handle: email }),
    answer: nothing,
  }),
  calls('POST auth/resetPassword', 'Set a password by its link’s token', 'anyone', {
    input: newPassword.extend(texts('token')),
    answer: nothing,
  }),
  calls('POST shop/request2FAReset', 'Send a link that turns the second factor off', 'anyone', {
    input: z.object({ handle: email, password: z.string() }),
    answer: nothing,
  }),
  calls('POST auth/reset2FA', 'Turn the second factor off by its link’s token', 'anyone', {
    input: z.object(texts('token')),
    answer: nothing,
  }),
  calls('POST auth/checkPasswordStrength', 'Score a password from 0 to 4', 'anyone', {
    input: candidate,
    answer: z.object({ score: z.int(), accepted: z.boolean() }),
  }),
  calls('GET|POST invoice/getPageDataLogin', 'Page data: the login', 'anyone', {
    answer: z.object({ title: z.string(), ...flags('allow_signup', 'logged_in') }),
  }),

  calls('PUT auth', 'Change one’s own data, or as an admin the user with `_id`', 'user', {
    input: z.union([personalData.partial(), userChanges.extend(oneRecord.shape)]),
    answer: user,
  }),
  calls('POST auth/changePassword', 'Change one’s own password', 'user', {
    input: newPassword.extend(texts('oldPassword')),
    answer: nothing,
  }),
  calls('POST auth/changeEmail', 'Mail a link to one’s new address', 'user', {
    input: z.object({ handle: email, password: z.string() }),
    answer: nothing,
  }),
  calls('POST auth/enable2FA', 'Begin to set up a second factor', 'user', {
    input: z.object(texts('password')),
    answer: enrolment,
  }),
  calls('POST auth/verify2FA', 'Finish setting it up', 'user', {
    input: z.object(texts('code')),
    answer: z.object({ recovery_codes: z.array(z.string()) }),
  }),
  calls('POST auth/disable2FA', 'Turn it off', 'user', { input: z.object(texts('password', 'code')), answer: nothing }),
  calls('GET auth/sessions', 'One’s own sessions and devices', 'user', {
    answer: z.object({
      sessions: z.array(
        z.object({ ...texts('id', 'agent'), isThisOne: z.boolean(), began: instant, last_active: instant }),
      ),
      devices: z.array(z.object({ ...texts('id', 'name'), since: instant })),
    }),
  }),
  calls('DELETE auth/sessions/:id, DELETE auth/devices/:id', 'End one of them', 'user', { answer: nothing }),
  calls('GET auth/getAvailableGroups', 'The roles that a user can be given', 'staff', {
    answer: z.object({ roles: roleList }),
  }),

  calls('POST auth', 'Add a user, with a password or an invitation', 'admin', {
    input: newUserData.extend({ password: password.optional(), invite: z.boolean().optional() }),
    answer: user,
    status: 201,
  }),
  calls('PUT auth/:id', 'Change a user', 'admin', { input: userChanges, answer: user }),
  calls('DELETE auth/:id', 'Remove a user', 'admin', { answer: deleted }),
  calls('DELETE auth', 'Remove a user', 'admin', { input: oneRecord, answer: deleted }),
  calls('POST auth/setPassword', 'Set a user’s password', 'admin', {
    input: newPassword.extend(oneRecord.shape),
    answer: nothing,
  }),
  calls('POST auth/getData, POST /api/v1/auth/getDataUserBrowser', 'Page data: the users', 'admin', {
    input: userQuery,
    answer: listOf(user).extend({ availableRoles: roleList }),
  }),
  calls('GET auth/activity', 'When each user was last here', 'admin', {
    answer: z.record(
      z.string(),
      z.object({
        last_active: instant.nullable(),
        lastLogin: instant.nullable(),
        failedLogins: z.int(),
        online: z.boolean(),
      }),
    ),
  }),
  calls('POST privacy/find', 'The records about a person', 'admin', {
    input: person,
    answer: listOf(z.object(texts('type', 'id', 'title', 'fate'))),
  }),
  calls('POST privacy/export', 'All data about a person', 'admin', { input: person, answer: ZIP }),
  calls('POST privacy/erase', 'Erase a person', 'admin', { input: person, answer: z.object(integers('erased')) }),
  calls(`GET ${TOKENS_PATH}`, 'The API tokens', 'admin', { answer: listOf(listedToken) }),
  calls(`POST ${TOKENS_PATH}`, 'Make an API token; no later answer holds it', 'admin', {
    input: newToken,
    answer: listedToken.extend(texts('token')),
    status: 201,
  }),
  calls(`DELETE ${TOKENS_PATH}/:id`, 'Revoke an API token', 'admin', { answer: deleted }),

  calls('GET config', 'The shop’s and accounting’s settings', 'staff', { answer: named('config') }),
  calls('PUT config', 'Change them: objects merge, and lists replace', 'admin', {
    input: named('config.changes'),
    answer: named('config'),
  }),
  calls('POST config_test_mailbox', 'Queue a test mail; its record tells how it went', 'admin', {
    input: sendTestMail.input,
    answer: named('mail'),
    status: 201,
  }),
  calls('GET mail/:id/link', 'The confidential link of an unsent mail', 'admin', { answer: z.object(texts('link')) }),
  calls('GET secrets/:name', 'Whether a secret is set', 'admin', { answer: secret }),
  calls('PUT secrets/:name', 'Set a secret', 'admin', { input: newValue, answer: secret }),
  calls('GET backups', 'The backups', 'admin', { answer: backups }),
  calls('POST backups', 'Begin a backup', 'admin', { answer: backups, status: 202 }),
  calls('GET backups/:name', 'Download a backup', 'admin', { answer: BYTES }),
  calls('DELETE backups/:name', 'Remove a backup', 'admin', { answer: backups }),
  calls('GET last_numbers', 'The document numbers to confirm after a restore', 'admin', {
    answer: z.object({ items: z.array(lastNumber) }),
  }),
  calls('POST last_numbers', 'Confirm them', 'admin', {
    input: lastNumbersInput,
    answer: z.object({ gaps: z.array(z.object({ ...texts('chain', 'run', 'number'), ...integers('first', 'last') })) }),
  }),

  calls('POST registertab', 'Name a tab and what it edits, which locks that for 90 seconds', 'staff', {
    input: tabRequest,
    answer: locks.extend(texts('tabSession', 'socket')),
  }),
  calls('GET /api/pageData/system_filelock', 'Who is editing what', 'staff', { answer: locks }),
  calls('POST freeFileLock', 'Free the lock on a record: one’s own, or as an admin any', 'staff', {
    input: oneRecord,
    answer: locks,
  }),
  calls(
    `GET ${SOCKET_PATH}`,
    'A WebSocket of changes, also for any API token; each message is a `SocketMessage`',
    'staff',
    { input: z.object({ localSessionId: z.uuid().optional() }), status: 101 },
  ),
  calls('GET /api/v1/about', 'The product and its data format', 'anyone', {
    answer: z.object({ product: z.literal('presshaus'), format: z.unknown() }),
  }),
  calls(`GET ${OPENAPI_PATH}`, 'This document', 'anyone', { answer: z.object(texts('openapi')) }),
].flat();
