import { staffNotification } from '@presshaus/shared/features/messages/notification';
import { sending } from '@presshaus/shared/features/newsletter/sending';
import { subscriber } from '@presshaus/shared/features/newsletter/subscriber';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { postForm, Winery } from '../identity/testing/winery';
import { buy } from '../sales/testing/buying';
import { consentOf } from './consents';
import { deliveriesOf } from './deliveries';
import { mailerOf } from './mailer';
import { eraseNewsletterData, newsletterDataOf } from './personal-data';
import { subscribe } from './signups';
import { addresses, addTemplate, listOf, startSending } from './testing/mailing';

const winery = new Winery();
const admin = () => winery.server.admin;
const letters = () => winery.smtp.received.filter(({ subject }) => subject === 'Neuer Jahrgang');
const recipients = () => letters().flatMap((each) => each.recipients);
const pathOf = (link) => link.replace(/^http:\/\/[^/]+/, '');
const leavingPath = (mail) =>
  pathOf(/<(.*)>/.exec(mail.headerLines.find(({ key }) => key === 'list-unsubscribe').line)[1]);

async function settled(id) {
  await mailerOf(winery.server.platform).work();
  await deliveriesOf(winery.server.platform).publish();
  return admin().get(`newsletter_sending/${id}`);
}

const sendTo = async (emails, more) => startSending(admin(), { lists: [await listOf(admin(), emails)] }, more);

beforeAll(() => admin().put('newsletter_settings/newsletter_settings', { per_minute: 6000, tracking: true }));
beforeEach(() => {
  winery.smtp.received.length = 0;
  Object.assign(winery.smtp, { beforeAnswer() {}, refusalOf() {}, mood: 'taking', password: 'p@ss' });
});

test('100 recipients, stopped after 40 and resumed, get 60 more mails and each exactly one', async () => {
  const all = addresses(100, 'resumed');
  const id = await sendTo(all, { start_at: addMinutes(winery.now, 5) });
  winery.smtp.beforeAnswer = () => letters().length === 40 && admin().post(`newsletter_sending/${id}/pause`, {});
  expect(await settled(id)).toMatchObject({ state: 'scheduled', started_at: null });
  winery.wait(5);
  expect(await settled(id)).toMatchObject({ state: 'paused', figures: { total: 100, sent: 40 } });

  await winery.server.restart();
  await admin().post(`newsletter_sending/${id}/resume`, {});
  expect(await settled(id)).toMatchObject({ state: 'done', figures: { sent: 100 } });
  expect(recipients().sort()).toEqual(all.sort());
  expect((await admin().send('POST', `newsletter_sending/${id}/resume`, {})).status).toBe(409);
});

test('content and recipients are frozen at the start, and whoever leaves meanwhile is skipped', async () => {
  const all = addresses(3, 'frozen');
  const list = await listOf(admin(), all);
  const template = await addTemplate(admin());
  winery.smtp.beforeAnswer = async () => {
    if (letters().length > 1) return;
    const leaver = all.find((email) => !recipients().includes(email));
    await admin().post('/api/v1/import/subscribers', { records: [{ email: leaver, state: 'unsubscribed' }] });
    await admin().post('newsletter_subscriber/', { email: 'late@example.com', basis: 'Asked', lists: [list] });
    await admin().put(`newsletter_template/${template}`, { subject: 'Changed' });
  };
  const { _id } = await admin().post(`newsletter_template/${template}/send`, { audience: { lists: [list] } });
  expect((await settled(_id)).figures).toMatchObject({ total: 3, sent: 2, skipped: 1 });
  expect(letters()).toHaveLength(2);
});

test('one click unsubscribes, also during maintenance with the area off, and an import does not undo it', async () => {
  const id = await sendTo(['a@example.com']);
  await settled(id);
  const [mail] = letters();
  expect(mail.headerLines.map(({ line }) => line)).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  expect(mail.html).not.toContain('/newsletter/open');
  const guest = winery.server.guest();
  expect((await guest.send('GET', leavingPath(mail))).status).toBe(200);
  expect((await postForm(guest, `${leavingPath(mail)}0`, {})).status).toBe(400);
  expect(consentOf(winery.server.platform, 'a@example.com')).toBeUndefined();

  await admin().put('site_settings/site_settings', { maintenance: { enabled: true } });
  await admin().put('access_rules/access_rules', { areas_off: ['newsletter'] });
  const body = new FormData();
  body.set('List-Unsubscribe', 'One-Click');
  const answer = await fetch(winery.server.url + leavingPath(mail), {
    method: 'POST',
    body,
    redirect: 'manual',
    headers: { origin: 'https://mail.example.com' },
  });
  expect(answer.status).toBe(200);
  await admin().put('access_rules/access_rules', { areas_off: [] });
  await admin().put('site_settings/site_settings', { maintenance: { enabled: false } });
  expect((await settled(id)).figures.unsubscribed).toBe(1);

  const [known] = winery.server.platform.records.model.find(subscriber, 'email', 'a@example.com');
  await admin().call('DELETE', `newsletter_subscriber/${known.id}`);
  expect(await settled(await sendTo(['A@example.com']))).toMatchObject({ state: 'done', figures: { total: 0 } });
  expect(letters()).toHaveLength(1);
});

test('a 4xx is tried again, a missing mailbox is suppressed, and a refusal by policy is not', async () => {
  const refusals = { 'busy@example.com': [451, 'Greylisted'], 'strict@example.com': [550, '5.7.1 Policy'] };
  winery.smtp.refusalOf = (address) => refusals[address];
  const id = await sendTo(['busy@example.com', 'nobody@example.com', 'strict@example.com', 'fine@example.com']);
  expect(await settled(id)).toMatchObject({ state: 'sending', figures: { sent: 1, refused: 2 } });
  expect(consentOf(winery.server.platform, 'nobody@example.com').state).toBe('suppressed');
  expect(consentOf(winery.server.platform, 'strict@example.com')).toBeUndefined();

  winery.smtp.refusalOf = () => undefined;
  winery.wait(5);
  expect(await settled(id)).toMatchObject({ state: 'done', figures: { sent: 2, refused: 2 } });
  expect(recipients()).toEqual(['fine@example.com', 'busy@example.com']);
  expect((await admin().get(`newsletter_sending/${id}/troubles`)).items).toHaveLength(2);
});

test.each([
  [550, 'Sender verify failed'],
  [550, '5.4.5 Daily sending quota exceeded'],
  [552, 'Mailbox full'],
  [550, 'SMTP AUTH is required'],
])('“%i %s” suppresses nobody, and pauses the sending', async (code, words) => {
  winery.smtp.refusalOf = () => [code, words];
  const all = addresses(6, 'blameless');
  expect(await settled(await sendTo(all))).toMatchObject({ state: 'paused', figures: { refused: 5 } });
  expect(all.filter((email) => consentOf(winery.server.platform, email))).toEqual([]);
});

test('a server that knows no recipient at all does not use up the list', async () => {
  winery.smtp.refusalOf = (address) => [550, `<${address}> unknown`];
  const all = addresses(22, 'relay');
  expect(await settled(await sendTo(all))).toMatchObject({ state: 'paused', figures: { refused: 20 } });
});

test('publishing the figures waits for a publishing that is under way', async () => {
  const id = await sendTo(['published@example.com']);
  await settled(id);
  const { platform } = winery.server;
  const deliveries = deliveriesOf(platform);
  for await (const { place } of deliveries.of(id)) await deliveries.change(id, place, () => ({ unsubscribed: true }));
  const earlier = deliveries.publish();
  await new Promise(process.nextTick);
  await deliveries.publish();
  expect(platform.records.model.get(sending, id).data.figures.unsubscribed).toBe(1);
  await earlier;
});

test('a server that hangs up before a mail has left gets that mail later', async () => {
  const all = addresses(3, 'hung');
  winery.smtp.refusalOf = () => (letters().length === 1 ? [421, 'Too many mails on this line'] : undefined);
  const id = await sendTo(all);
  expect(await settled(id)).toMatchObject({ state: 'sending', figures: { sent: 1, uncertain: 0 } });
  winery.smtp.refusalOf = () => undefined;
  winery.wait(5);
  expect(await settled(id)).toMatchObject({ state: 'done', figures: { sent: 3 } });
  expect(recipients().sort()).toEqual(all);
});

test('a sending that is long overdue at a start, as in a restored backup, waits for staff', async () => {
  const overdue = await sendTo(['overdue@example.com'], { start_at: addMinutes(winery.now, 5) });
  const recent = await sendTo(['recent@example.com'], { start_at: addMinutes(winery.now, 60) });
  await winery.server.restart(() => winery.wait(70));
  expect(await settled(overdue)).toMatchObject({ state: 'paused', reason: { en: expect.stringContaining('backup') } });
  expect([(await settled(recent)).state, recipients()]).toEqual(['done', ['recent@example.com']]);
  await admin().post(`newsletter_sending/${overdue}/resume`, {});
  expect(await settled(overdue)).toMatchObject({ state: 'done', figures: { sent: 1 } });
});

test('a bad login pauses the sending, tells staff and loses nobody', async () => {
  winery.smtp.password = 'changed';
  const id = await sendTo(addresses(2, 'login'));
  expect(await settled(id)).toMatchObject({ state: 'paused', reason: { en: expect.stringContaining('login') } });
  const notices = winery.server.platform.records.model.all(staffNotification);
  expect(notices.filter(({ data }) => data.about.id === id)).toHaveLength(1);
  winery.smtp.password = 'p@ss';
  await admin().post(`newsletter_sending/${id}/resume`, {});
  expect(await settled(id)).toMatchObject({ state: 'done', reason: null, figures: { sent: 2 } });
});

test('a line that breaks after the mail leaves it uncertain, and it is not sent again', async () => {
  winery.smtp.beforeAnswer = () => (winery.smtp.mood = letters().length === 1 ? 'breaking' : 'taking');
  const id = await sendTo(addresses(3, 'broken'));
  expect(await settled(id)).toMatchObject({ state: 'done', figures: { sent: 2, uncertain: 1 } });
  expect(recipients().sort()).toEqual(addresses(3, 'broken'));
});

test('opens and clicks count once, for those who agreed, and a click leads only where the mail did', async () => {
  const { platform } = winery.server;
  const email = 'counted@example.com';
  const list = await listOf(admin(), [email]);
  await subscribe(
    platform,
    { ...subscriber.schema.parse({ email, first_name: 'Ida' }), tracking: true, source: 'account' },
    'Yes',
  );
  const id = await startSending(admin(), { lists: [list] });
  await settled(id);
  const [click, pixel] = ['click', 'open'].map(
    (kind) => new RegExp(`/newsletter/${kind}[^"]+`).exec(letters()[0].html)[0],
  );
  const guest = winery.server.guest();
  expect((await guest.send('GET', click)).headers.get('location')).toBe(`${winery.server.url}/shop`);
  expect((await guest.send('GET', click.replace('.0.0.', '.0.1.'))).headers.get('location')).toBe('/');
  for (const path of [pixel, pixel, click]) await guest.send('GET', path);
  const figures = { tracked: 1, opened: 1, clicked: 1, clicks_by_link: { 0: 1 }, opens_by_day: { '2027-03-01': 1 } };
  await expect.poll(async () => (await settled(id)).figures).toMatchObject(figures);

  expect((await newsletterDataOf(platform, email)).deliveries).toMatchObject([{ first_name: 'Ida', clicked: [0] }]);
  await eraseNewsletterData(platform, email);
  expect(await newsletterDataOf(platform, email)).toEqual({ signup: null, deliveries: [] });
});

test('an audience can be those who bought a product, or those who did not', async () => {
  const wine = await admin().post('shop_product/', { title: 'Riesling', price: 1000, available: 9 });
  await buy(winery.server.guest(), [{ item: wine._id, amount: 1 }], { email: 'buyer@example.com' });
  const lists = [await listOf(admin(), ['buyer@example.com', 'reader@example.com'])];
  await settled(await startSending(admin(), { lists, bought: 'yes', products: [wine._id] }));
  await settled(await startSending(admin(), { lists, bought: 'no' }));
  await settled(await startSending(admin(), { lists, bought: 'yes', since: '2027-03-02' }));
  expect(recipients()).toEqual(['buyer@example.com', 'reader@example.com']);
});

test('the rate holds back the next mail, and a cancelled sending sends no more', async () => {
  const id = await sendTo(addresses(3, 'slow'), { start_at: addMinutes(winery.now, 1) });
  winery.smtp.beforeAnswer = () => admin().put('newsletter_settings/newsletter_settings', { per_minute: 1 });
  winery.wait(1);
  const ended = settled(id);
  await expect
    .poll(async () => letters().length && (await deliveriesOf(winery.server.platform).figuresOf(id)).sent)
    .toBe(1);
  await admin().post(`newsletter_sending/${id}/cancel`, {});
  expect(await ended).toMatchObject({ state: 'cancelled', figures: { sent: 1 } });
});

test('a test mail goes to one address, and only those who may change newsletters send any', async () => {
  const template = await addTemplate(admin());
  await admin().post(`newsletter_template/${template}/test`, { to: 'me@example.com' });
  expect(winery.smtp.received).toMatchObject([{ subject: '[Test] Neuer Jahrgang', recipients: ['me@example.com'] }]);
  const member = await winery.server.user('member');
  for (const path of [
    `newsletter_template/${template}/send`,
    'newsletter_sending/x/pause',
    '/api/v1/import/subscribers',
  ]) {
    expect((await member.send('POST', path, {})).status).toBe(403);
  }
});
