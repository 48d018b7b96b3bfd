import { describe, expect, test } from 'vitest';
import { ADMIN } from '../../testing/fixtures';
import { isLoggedIn, postForm, Winery } from './testing/winery';

const winery = new Winery(() => ({ rateLimit: true, trustedProxies: ['loopback'] }));
const password = 'Rebschere-im-Februar-7';
const from = (address) => ({ 'x-forwarded-for': address });
const reset = (token, chosen = password) =>
  winery.server.guest().send('POST', 'auth/resetPassword', { token, password: chosen });

async function askForLink(handle, headers) {
  await winery.server.guest().post('auth/requestPasswordReset', { handle }, headers);
  return winery.tokenFor(handle);
}

describe('a link for a new password', () => {
  test('works once, survives a weak password, and ends sessions and the other links', async () => {
    const buyer = await winery.server.user('user');
    const [first, second] = [await askForLink(buyer.handle), await askForLink(buyer.handle)];
    expect((await reset(first, 'passwort123')).body.problems).toMatchObject([{ field: 'password' }]);
    const answers = await Promise.all([reset(first), reset(first)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
    expect((await reset(second)).body.message).toBe('This token has expired');
    expect(await isLoggedIn(buyer)).toBe(false);
    expect((await winery.logIn(buyer.handle, { password })).status).toBe(200);
  });

  test('runs out after an hour, and its page then asks again', async () => {
    const token = await askForLink((await winery.server.user('user')).handle);
    winery.wait(60);
    expect(await reset(token)).toMatchObject({
      status: 400,
      body: { problems: [{ message: 'This link has expired, or has been used.' }] },
    });
    const { body } = await winery.server.guest().send('GET', `/resetpassword?token=${token}`);
    expect(body).toMatch(/abgelaufen.*name="handle"/);
  });

  test('leads a customer into their account, which says that the password is saved', async () => {
    const token = await askForLink((await winery.server.user('user')).handle);
    const browser = winery.server.guest();
    const { headers } = await postForm(browser, '/resetpassword', { token, password, password2: password });
    expect((await browser.send('GET', headers.get('location'))).body).toContain('Ihr neues Passwort ist gespeichert.');
  });

  test('leads to the configured domain, and the office cannot read it', async () => {
    const { admin } = winery.server;
    const office = await winery.server.user('member', ['office']);
    await admin.put('site_settings/site_settings', { domain: 'wein.example.com' });
    winery.smtp.mood = 'busy';
    await winery.server.guest().post('auth/requestPasswordReset', ADMIN, { 'x-forwarded-host': 'elsewhere.example' });
    await winery.server.platform.jobs.drain();
    const [waiting] = (await office.get('mail/')).items;
    expect(waiting).toMatchObject({ to: ADMIN.handle, text: expect.not.stringContaining('token') });
    expect((await office.send('GET', `mail/${waiting._id}/link`)).status).toBe(403);
    expect((await admin.get(`mail/${waiting._id}/link`)).link).toMatch(
      /^https:\/\/wein\.example\.com\/resetpassword\?token=/,
    );
    winery.smtp.mood = 'taking';
  });
});

test('a change of password needs the old one, and ends the other sessions', async () => {
  const member = await winery.server.user('member');
  const elsewhere = winery.server.guest();
  await winery.logIn(member.handle, {}, elsewhere);
  const change = (oldPassword) => member.send('POST', 'auth/changePassword', { oldPassword, password });
  expect((await change('wrong')).body.problems).toEqual([{ field: 'oldPassword', message: 'invalid password' }]);
  expect((await member.get('auth/sessions')).sessions).toHaveLength(2);
  expect((await change(ADMIN.password)).status).toBe(200);
  expect([await isLoggedIn(member), await isLoggedIn(elsewhere)]).toEqual([true, false]);
});

test('strangers who use up an account’s tries and mails lock neither its browser nor its mailbox out', async () => {
  const { handle } = await winery.server.user('admin');
  const logIn = (client, typed, headers) => client.send('POST', 'auth/login', { handle, password: typed }, headers);
  const known = {
    cookie: (await logIn(winery.server.guest(), ADMIN.password)).headers.getSetCookie()[1].split(';')[0],
  };

  const guesses = await Promise.all(
    Array.from({ length: 55 }, (_, n) => logIn(winery.server.guest(), 'guess', from(`192.0.2.${n % 5}`))),
  );
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(50);
  expect((await logIn(winery.server.guest(), ADMIN.password, from('192.0.2.99'))).status).toBe(429);
  expect((await logIn(winery.server.guest(), ADMIN.password, { cookie: 'presshaus_known=made.up' })).status).toBe(429);
  expect((await logIn(winery.server.guest(), ADMIN.password, { ...known, ...from('192.0.2.1') })).status).toBe(200);

  const tokens = [];
  for (const n of [1, 2, 3]) tokens.push(await askForLink(handle, from(`192.0.2.${n}`)));
  expect((await winery.server.guest().send('POST', 'auth/requestPasswordReset', { handle })).status).toBe(429);
  const owner = winery.server.guest();
  await postForm(owner, '/resetpassword', { token: tokens[0], password });
  expect(await isLoggedIn(owner)).toBe(true);

  const failures = (await owner.get('audit_entry/?limit=500')).items.filter(({ kind }) => kind === 'failed_login');
  expect(failures.length).toBeLessThanOrEqual(5);
});

test('an invited user has no login until they choose a password', async () => {
  const handle = 'lehrling@example.com';
  const invited = await winery.server.admin.post('auth/', { handle, roles: ['member'], invite: true });
  expect(invited.status).toBe('invited');
  expect((await winery.logIn(handle)).status).toBe(401);
  const token = await winery.tokenFor(handle);
  expect(invited.invitation).toContain(token);
  winery.wait(6 * 24 * 60);
  const { headers } = await postForm(winery.server.guest(), '/resetpassword', { token, password, password2: password });
  expect(headers.get('location')).toBe('/admincenter');
  expect((await winery.server.admin.get(`auth/${invited._id}`)).status).toBe('active');
});

test.each([
  ['/checkout', '/checkout'],
  ['//elsewhere.example', '/account'],
  ['/\\elsewhere.example', '/account'],
  ['https://elsewhere.example', '/account'],
])('a login that is to go on to %s leads to %s', async (next, location) => {
  const { handle } = await winery.server.user('user');
  const { headers } = await postForm(winery.server.guest(), '/Login', { handle, password: ADMIN.password, next });
  expect(headers.get('location')).toBe(location);
});
