import { page, publishPage } from '@presshaus/shared/features/content/page';
import { sendCommand } from '@presshaus/sync/replica/outbox';
import ICAL from 'ical.js';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { staffDevice } from '../../testing/devices';
import { ADMIN } from '../../testing/fixtures';
import { TestServer } from '../../testing/test-server';

let server, visitor, now;

beforeEach(async () => {
  now = '2026-12-31T22:30:00.000Z';
  server = await TestServer.start({ distDir: 'not-built' }, { clock: () => now });
  visitor = server.guest();
});
afterEach(() => server.stop());

const words = (content) => [{ type: 'text', content }];
const settings = (fields) => server.admin.put('site_settings/site_settings', fields);
const status = async (path) => (await visitor.send('GET', path)).status;
const location = async (path) => (await visitor.send('GET', path)).headers.get('location');
const dataOf = async (path) => JSON.parse(/type="application\/json">(.*?)<\/script>/.exec(await visitor.get(path))[1]);

async function publish(fields, id) {
  const { _id } = await (id ? server.admin.put(`page/${id}`, fields) : server.admin.post('page/', fields));
  await server.admin.post(`page/${_id}/publish`, {});
  return _id;
}

test('visitors see what was published, never the draft, and nothing once it is withdrawn or deleted', async () => {
  const { _id } = await server.admin.post('page/', {
    title: 'Über uns',
    path: 'Über uns',
    blocks: words('Erste Fassung'),
  });
  expect([await status('/Ueber-uns'), await status(`page/${_id}`), await status('live_page/')]).toEqual([
    404, 401, 401,
  ]);
  await publish({}, _id);
  await server.admin.put(`page/${_id}`, { blocks: words('Geheimer Entwurf') });
  const html = await visitor.get('/ueber-UNS/');
  expect([html.includes('Erste Fassung'), html.includes('Geheimer')]).toEqual([true, false]);
  expect(await location('/%C3%9Cber%20uns')).toBe('/Ueber-uns');
  expect((await dataOf('/shop')).site.menu).toEqual([{ label: 'Über uns', href: '/Ueber-uns' }]);

  await server.admin.post(`page/${_id}/withdraw`, {});
  expect([await status('/Ueber-uns'), (await dataOf('/shop')).site.menu]).toEqual([404, []]);
  await publish({}, _id);
  expect(await visitor.get('/Ueber-uns')).toContain('Geheimer Entwurf');
  expect((await server.admin.get('page_revision/')).numItems).toBe(2);
  await server.admin.call('DELETE', `page/${_id}`);
  expect(await status('/Ueber-uns')).toBe(404);
});

test('every earlier address redirects in one step, until another page takes it', async () => {
  await settings({ english: true });
  const id = await publish({ title: 'Hof', path: '/a' });
  await publish({ path: '/b' }, id);
  await publish({ path: '/c' }, id);
  expect(await Promise.all(['/a', '/B', '/en/a'].map(location))).toEqual(['/c', '/c', '/en/c']);
  await publish({ path: '/a' }, id);
  expect([await status('/a'), await location('/c')]).toEqual([200, '/a']);
  await publish({ title: 'Neu', path: '/c' });
  expect((await dataOf('/c')).view.title).toBe('Neu');
});

test('of two pages that race for one address, one is refused by name', async () => {
  const drafts = await Promise.all(['/hof', '/Hof'].map((path) => server.admin.post('page/', { title: 'Hof', path })));
  const answers = await Promise.all(drafts.map(({ _id }) => server.admin.send('POST', `page/${_id}/publish`, {})));
  expect(answers.map((each) => each.status).sort()).toEqual([200, 409]);
  expect(answers.find((each) => each.status === 409).body.message).toContain('“Hof” already has this address');
});

test('a member writes a draft, but only the office publishes, also from a device that was offline', async () => {
  const member = await server.user('member');
  const { _id } = await member.post('page/', { title: 'Hof', path: '/Hof' });
  expect((await member.send('POST', `page/${_id}/publish`, {})).status).toBe(403);

  const { device } = await staffDevice(server, 'Anna');
  await device.edit(page, _id, (data) => ({ ...data, title: { de: 'Unser Hof', en: '' } }));
  await sendCommand(device.replica, publishPage, device.replica.view.row(page, _id), {});
  await device.edit(page, _id, (data) => ({ ...data, title: { de: 'Noch nicht fertig', en: '' } }));
  await device.sync();
  expect((await dataOf('/Hof')).view.title).toBe('Unser Hof');
});

test('starter pages stand in, marked, until the business has its own', async () => {
  for (const path of ['/Agb', '/Imprint', '/Disclaimer', '/Datenschutz', '/Privacy'])
    expect(await visitor.get(path)).toContain('Mustertext');
  expect([await status('/Home'), await status('/Versandkosten')]).toEqual([200, 200]);
  const id = await publish({ title: 'Bedingungen', path: '/Agb', menu: 'footer', blocks: words('Unsere eigenen') });
  expect(await visitor.get('/Agb')).not.toContain('Mustertext');
  await publish({ path: '/Bedingungen' }, id);
  expect(await location('/Agb')).toBe('/Bedingungen');
  expect((await dataOf('/')).site.footer.map(({ href }) => href)).not.toContain('/Agb');
});

test('the privacy page and the content security policy follow the services that are switched on', async () => {
  const before = await visitor.send('GET', '/Datenschutz');
  expect(before.body + before.headers.get('content-security-policy')).not.toMatch(/youtube|openstreetmap/i);
  await settings({ privacy: { youtube: true, maps: true, contact_form: false } });
  const { body, headers } = await visitor.send('GET', '/Datenschutz');
  expect(body).toMatch(/tile\.openstreetmap\.org.*youtube-nocookie\.com/);
  expect(body).not.toMatch(/Vimeo|Bewerbungsformular/);
  expect(headers.get('content-security-policy')).toContain(
    "img-src 'self' data: https://tile.openstreetmap.org; frame-src https://www.youtube-nocookie.com;",
  );
});

test('text stays text everywhere, and a link that would run something is refused', async () => {
  const evil = '</script></title><img src=x onerror="alert(1)">';
  await settings({ pagetitle: evil, description: evil, keywords: evil });
  await publish({
    title: evil,
    path: '/',
    blocks: [{ type: 'text', uuid: '"><img src=x>', title: evil, content: evil }],
  });
  expect(await visitor.get('/')).not.toContain('<img');
  const content = [{ spans: [{ text: 'x', link: 'javascript:alert(1)' }] }];
  const { body } = await server.admin.send('POST', 'page/', { title: 'x', path: '/x', blocks: words(content) });
  expect(body.problems[0].field).toBe('blocks.0.content.de.0.spans.0.link');
});

test('English has its own addresses, falls back to German, and can be switched off', async () => {
  await publish({ title: { de: 'Keller', en: 'Cellar' }, path: '/Keller', blocks: words('Nur deutsch') });
  expect([await location('/en/Keller'), await location('/en//example.com')]).toEqual(['/Keller', '/example.com']);
  await settings({ english: true, domain: 'wein.example.at' });
  const html = await visitor.get('/en/Keller');
  for (const part of [
    '<html lang="en">',
    '<h1>Cellar</h1>',
    'Nur deutsch',
    'href="/en/shop"',
    '<link rel="canonical" href="https://wein.example.at/en/Keller"/>',
    'hrefLang="de" href="https://wein.example.at/Keller"',
    '<meta property="og:description" content="Nur deutsch"/>',
  ])
    expect(html).toContain(part);
  expect(await location('/en/checkout')).toBe('/en/cart');
});

test('news come and go with Vienna’s midnight, on a cached page too', async () => {
  await publish({ title: 'Neues', path: '/Neues', blocks: [{ type: 'news' }] });
  const add = (title, fields) => server.admin.post('entry/', { title, date: '2026-12-01', ...fields });
  await add('Silvester', { timeframe: true, end: '2026-12-31' });
  await add('Neujahr', { publish_date: '2027-01-01' });
  await add('Verborgen', { hidden: true });
  const teasers = async () => (await dataOf('/Neues')).view.blocks[0].teasers;

  const [old, ...others] = await teasers();
  expect([old.title, others]).toEqual(['Silvester', []]);
  expect(await visitor.get(old.href)).toContain('"@type":"NewsArticle"');
  now = '2026-12-31T23:00:00.000Z';
  expect((await teasers()).map(({ title }) => title)).toEqual(['Neujahr']);
  expect(await status(old.href)).toBe(404);
});

test('a cached page follows its component once that is published', async () => {
  const { _id } = await server.admin.post('component/', {
    title: 'Zeiten',
    blocks: words('Freitag'),
    live: words('Freitag'),
  });
  await publish({ title: 'Hof', path: '/Hof', blocks: [{ type: 'component', component: _id }] });
  await server.admin.put(`component/${_id}`, { blocks: words('Samstag') });
  expect(await visitor.get('/Hof')).not.toContain('Samstag');
  await server.admin.put(`component/${_id}`, { live: words('Samstag') });
  expect(await visitor.get('/Hof')).toContain('Samstag');
  const loop = await server.admin.send('PUT', `component/${_id}`, { live: [{ type: 'component', component: _id }] });
  expect(loop.status).toBe(400);
});

test('an event has a calendar file that another program reads, with its text as text', async () => {
  const title = 'Probe; Fass, Flasche\\END:VEVENT';
  const times = { start: '2027-03-28T10:00:00+02:00', end: '2027-03-28T12:00:00+02:00' };
  await server.admin.post('event/', {
    title,
    ...times,
    content: 'Eins\nEND:VCALENDAR',
    location: 'Im\vHof',
    cancelled: true,
  });
  await server.admin.post('event/', { title: 'Verborgen', ...times, hidden: true });
  const [only, ...others] = ICAL.Component.fromString(await visitor.get('/events.ics')).getAllSubcomponents('vevent');
  const { summary, description, startDate } = new ICAL.Event(only);
  expect([summary, description, startDate.toString(), others]).toEqual([
    title,
    'Eins\nEND:VCALENDAR',
    '2027-03-28T08:00:00Z',
    [],
  ]);
  expect(['status', 'location'].map((name) => only.getFirstPropertyValue(name))).toEqual(['CANCELLED', 'Im Hof']);

  const { view } = await dataOf(new URL(only.getFirstPropertyValue('url')).pathname);
  expect(view.when).toBe('28.03.2027, 10:00 – 12:00');
  expect(await visitor.get(view.calendarFile)).toContain('BEGIN:VEVENT');
});

test('the sitemap lists what may be indexed, and its addresses ignore the Host header', async () => {
  const wine = await server.admin.post('shop_product/', { title: 'Riesling', price: 990, available: 1 });
  await publish({ title: 'Hof', path: '/Hof' });
  await publish({ title: 'Intern', path: '/Intern', seo: { noindex: true } });
  const listed = async () =>
    [...(await visitor.get('/sitemap.xml')).matchAll(/<loc>(.*?)</g)].map(([, url]) => url.replace(server.url, ''));
  expect(await listed()).toEqual(expect.arrayContaining(['/', '/Hof', '/shop', `/shop/${wine.slug}`]));
  expect(await listed()).not.toContain('/Intern');
  expect(await visitor.get('/Intern')).toContain('content="noindex"');
  expect(await visitor.get(`/shop/${wine.slug}`)).toContain('"price":"9.90"');

  await settings({
    routes: [
      { route: '/shop', title: 'Wein kaufen' },
      { route: wine._id, noindex: true },
    ],
  });
  expect(await visitor.get('/shop')).toContain('<title>Wein kaufen</title>');
  expect(await listed()).not.toContain(`/shop/${wine.slug}`);
  expect(await visitor.get('/robots.txt')).toContain(`Sitemap: ${server.url}/sitemap.xml`);
});

test('in maintenance, visitors get a 503 and staff the site with their bar, which is never cached for others', async () => {
  expect(await server.admin.get('/')).toContain('Diese Seite bearbeiten');
  expect(await visitor.get('/')).not.toContain('staff-bar');
  await settings({ maintenance: { enabled: true, message: 'Wir füllen ab.' } });
  expect(await visitor.send('GET', '/shop')).toMatchObject({
    status: 503,
    body: expect.stringContaining('Wir füllen ab.'),
  });
  expect(await Promise.all(['/', '/cart', '/Login', '/Imprint', '/Datenschutz'].map(status))).toEqual([
    503, 503, 200, 200, 200,
  ]);
  expect(await Promise.all(['/Privacy', '/Impressum', '/home'].map(status))).toEqual([200, 200, 503]);
  expect(await server.admin.get('/shop')).toContain('Wartungsmodus');
});

test('the login page leads staff to the back office, and keeps the address after a wrong password', async () => {
  const { handle } = await server.user('member');
  const post = (password) =>
    visitor.send('POST', '/Login', new URLSearchParams({ handle, password }).toString(), {
      'content-type': 'application/x-www-form-urlencoded',
    });
  const refused = await post('not the password');
  expect([refused.status, refused.body.includes(handle), refused.body.includes('not the password')]).toEqual([
    401,
    true,
    false,
  ]);
  expect((await post(ADMIN.password)).headers.get('location')).toBe('/admincenter');
  expect(await visitor.get('/')).toContain('staff-bar');
  await visitor.send('POST', '/Logout');
  expect(await visitor.get('/')).not.toContain('staff-bar');
});
