import { setAccess, user } from '@presshaus/shared/features/identity/user';
import { SERVER } from '@presshaus/shared/kernel/actor';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../platform/store/store';
import { ADMIN } from '../../testing/fixtures';
import { TestServer } from '../../testing/test-server';

async function start(...options) {
  const server = await TestServer.start(...options);
  onTestFinished(() => server.stop());
  return server;
}

const rolesOf = async (client, headers) =>
  (await client.send('GET', 'auth/getLoggedInState', undefined, headers)).body.user.roles;
const tryLogin = (server, changes) => server.guest().send('POST', 'auth/login', { ...ADMIN, ...changes });
const giveRoles = (server, subjectId, roles, actor = SERVER) =>
  server.platform.commands.run(setAccess, { actor, subjectId, input: { roles } });

describe('login', () => {
  test('takes the address as it is typed, and tells nobody which accounts exist', async () => {
    const server = await start();
    const { body, headers } = await tryLogin(server, { handle: ` ${ADMIN.handle.toUpperCase()} ` });
    expect(body).toMatchObject({ handle: ADMIN.handle, roles: ['admin'] });
    expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);

    const refusal = { status: 401, body: { code: 'not_logged_in', message: 'wrong user or password' } };
    expect(await tryLogin(server, { password: 'not the password' })).toMatchObject(refusal);
    expect(await tryLogin(server, { handle: 'nobody@example.com' })).toMatchObject(refusal);
    expect(await tryLogin(server, { handle: 'nobody@example.com', password: 'no such user' })).toMatchObject(refusal);
    expect((await tryLogin(server, { password: { $ne: '' } })).status).toBe(400);
  });

  test('is refused after twenty failures, and successes do not count', async () => {
    const server = await start({ rateLimit: true });
    for (let attempt = 0; attempt < 20; attempt++) {
      if (attempt % 5 === 0) expect((await tryLogin(server)).status).toBe(200);
      expect((await tryLogin(server, { password: 'wrong' })).status).toBe(401);
    }
    expect(await tryLogin(server)).toMatchObject({ status: 429, body: { code: 'too_many' } });
    expect(await rolesOf(server.admin)).toEqual(['admin']);
  });

  test('gives the desktop app a token and no cookie', async () => {
    const server = await start();
    const { body, headers } = await tryLogin(server, { token: true });
    expect(headers.get('set-cookie')).toBeNull();
    expect(await rolesOf(server.guest(), { authorization: `Bearer ${body.token}` })).toEqual(['admin']);
  });
});

describe('a session', () => {
  test('outlasts a restart, and ends for good with a logout or a new login', async () => {
    const server = await start();
    const first = { cookie: server.admin.cookie };
    await server.restart();
    expect(await rolesOf(server.guest(), first)).toEqual(['admin']);
    await server.admin.post('auth/login', ADMIN);
    const second = { cookie: server.admin.cookie };
    await server.admin.post('auth/logout', {});
    expect(await rolesOf(server.guest(), second)).toEqual(['guest']);
    await server.restart();
    for (const copy of [first, second]) expect(await rolesOf(server.guest(), copy)).toEqual(['guest']);
  });

  test('ends after thirty days without use', async () => {
    let now = '2027-01-01T00:00:00.000Z';
    const server = await start({}, { clock: () => now });
    const rolesAfter = (days) => {
      now = addMinutes(now, days * 24 * 60);
      return rolesOf(server.admin);
    };
    expect([await rolesAfter(29), await rolesAfter(29), await rolesAfter(30)]).toEqual([
      ['admin'],
      ['admin'],
      ['guest'],
    ]);
  });
});

describe('accounts', () => {
  const account = { handle: 'neu@example.com', password: 'Ried-Spiegel-2027' };

  test('are made and listed by admins only', async () => {
    const server = await start();
    const clients = [server.guest(), await server.user('user'), await server.user('member', ['office']), server.admin];
    const statuses = (...call) => Promise.all(clients.map(async (client) => (await client.send(...call)).status));
    expect(await statuses('POST', 'auth/', account)).toEqual([401, 403, 403, 201]);
    expect(await statuses('GET', 'auth/')).toEqual([401, 403, 403, 200]);
    expect(await statuses('POST', 'user/', { ...account, roles: ['admin'] })).toEqual([401, 403, 403, 409]);
  });

  test('need a long password and an address of their own', async () => {
    const server = await start();
    const create = (changes) => server.admin.send('POST', 'auth/', { ...account, ...changes });
    expect((await create({ password: 'short' })).body.message).toBe('password: needs at least 10 characters');
    const answers = await Promise.all([create({}), create({ handle: 'NEU@example.com' }), create({})]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
  });

  test('cannot raise their own roles, and a change by an admin holds at once', async () => {
    const server = await start();
    const member = await server.user('member');
    const raised = { name: 'Max', roles: ['admin'], profiles: ['office'] };
    expect(await member.put('auth/', raised)).toMatchObject({ name: 'Max', roles: ['member'], profiles: [] });
    expect((await member.send('PUT', `auth/${member.id}`, raised)).status).toBe(403);
    const self = { id: member.id, name: 'Max', roles: ['member'], profiles: ['office'] };
    await expect(giveRoles(server, member.id, ['admin'], self)).rejects.toMatchObject({ code: 'C100' });

    expect((await member.send('GET', 'resource/')).status).toBe(200);
    await giveRoles(server, member.id, ['user']);
    expect((await member.send('GET', 'resource/')).status).toBe(403);
  });

  test('keep one admin, even if the last two step down at once', async () => {
    const server = await start();
    await server.user('admin');
    const ids = server.platform.records.model.all(user).map(({ id }) => id);
    const results = await Promise.allSettled(ids.map((id) => giveRoles(server, id, ['member'])));
    expect(results.map(({ reason }) => reason?.message)).toEqual([undefined, 'At least one admin must remain.']);
  });

  test('have their hash in no answer and no record, and their password and token stored nowhere', async () => {
    const server = await start();
    const created = await server.admin.post('auth/', account);
    const paths = ['auth/', 'user/', `auth/${created._id}`, 'auth/getLoggedInState'];
    const visible = [
      created,
      await tryLogin(server),
      ...(await Promise.all(paths.map((path) => server.admin.get(path)))),
    ];
    const secret = [];
    await server.restart(async (settings) => {
      const store = await openStore(settings);
      for await (const doc of store.records.scan()) visible.push(doc);
      for await (const doc of store.private.scan()) secret.push(doc);
      await store.close();
    });
    expect(JSON.stringify(visible)).not.toMatch(/argon2|"password"/);
    expect(JSON.stringify(secret)).toContain('$argon2id$');
    for (const plain of [account.password, server.admin.cookie.split('=')[1]]) {
      expect(JSON.stringify([visible, secret])).not.toContain(plain);
    }
  });
});
