import ICAL from 'ical.js';
import { extractText } from 'unpdf';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BUYER } from '../../testing/fixtures';
import { TestServer } from '../../testing/test-server';

const ODD_TITLE = 'Füllen; Rosé, „süß“ \\ <b>';
const ODD_NOTE = 'Erste Zeile\r\nEND:VEVENT\rBEGIN:VEVENT\u0000 ' + 'sehr lang 🍷 '.repeat(20);

let server, admin, line, tank, order, filling;
beforeAll(async () => {
  server = await TestServer.start({}, { clock: () => '2027-03-24T10:00:00.000Z' });
  admin = server.admin;
  const hours = [{ weekdays: [1, 2, 3, 4, 5], from: '07:00', until: '17:00' }];
  line = await admin.post('resource/', { title: 'Füllanlage', division: 'Halle', availableDates: hours });
  tank = await admin.post('resource/', { title: 'Tank 4', division: 'Keller', order: 1 });
  const items = [{ title: 'Riesling', amount: 1200, unit: 'Fl.', price: 4711, vat_rate: 13 }];
  const issued = async (fields) =>
    admin.post('invoice/issue', { _id: (await admin.post('invoice/', { address: BUYER, items, ...fields }))._id });
  order = await issued({ type: 'order', delivery_date: '2027-03-25' });
  const finished = await issued({ type: 'order' });
  await admin.post('invoice/issue', {
    _id: (await admin.post('/api/v1/invoice/convert', { _id: finished._id, to: 'invoice' }))._id,
  });

  const add = (title, start, end, fields) => admin.post('production_plan/', { title, start, end, ...fields });
  filling = await add(ODD_TITLE, '2027-03-26T08:00:00+01:00', '2027-03-26T12:00:00+01:00', {
    ...{ resources: [line._id, tank._id], order: order._id, note: ODD_NOTE },
    steps: [{ uuid: 'rinse', title: 'Spülen' }, { title: 'Dämpfen' }],
  });
  await add('Sonntagsprobe', '2027-03-28T10:00:00+02:00', '2027-03-28T11:00:00+02:00', { resources: [line._id] });
  await add('Schon verrechnet', filling.start, filling.end, { resources: [line._id], order: finished._id });
  await add('Nach Mitternacht', '2027-03-29T00:00:00+02:00', '2027-03-29T01:00:00+02:00');
  await admin.post('production_entry/', { plan: filling._id, at: filling.end, kind: 'tick', step: 'rinse' });
});
afterAll(() => server.stop());

const titles = ({ plans }) => plans.map(({ title }) => title);

test('the calendar is this week’s in Vienna, with warnings and without the plans of complete orders', async () => {
  expect(await admin.get('invoice/getCalendarData')).toMatchObject({
    ...{ start: '2027-03-22', end: '2027-03-28', divisions: ['Halle', 'Keller'] },
    resources: [{ _id: line._id }, { _id: tank._id }],
    plans: [
      {
        ...{ _id: filling._id, done: false, steps: [{ done: true }, { done: false }] },
        order_summary: { number: order.number, items: [{ amount: 1200 }] },
        warnings: [{ kind: 'late' }],
      },
      { title: 'Sonntagsprobe', order_summary: null, warnings: [{ kind: 'unavailable', resource: line._id }] },
    ],
  });
});

test('a range and its filters are read from a body or a query, with days or instants', async () => {
  const range = (query) => admin.get(`invoice/getCalendarRange?start=2027-03-22&${query}`).then(titles);
  expect(await range('end=2027-03-28T22:00:00Z&type=none')).toEqual(['Sonntagsprobe', 'Nach Mitternacht']);
  expect(await range(`resources=${tank._id}`)).toEqual([ODD_TITLE]);
  expect(await range('finished=true&type=order')).toHaveLength(2);
  expect(titles(await admin.post('invoice/getCalendarRange/', { start: '2027-03-26', division: 'Keller' }))).toEqual([
    ODD_TITLE,
    'Nach Mitternacht',
  ]);
});

test.each([
  ['getCalendarRange', { start: '2027-03-22', end: '2027-03-21' }, /end: the end is before the start/],
  ['getCalendarRange', { start: '2027-02-30' }, /start/],
  ['getCalendarData', { start: '9999-12-31' }, /start/],
  ['ordersByResource', { start: '2027-01-01', end: '2029-01-01' }, /end.*366 days/],
  ['printProductionPlan', { start: '2027-01-01', end: '2027-06-01' }, /end.*42 days/],
])('%s refuses %j', async (call, body, message) => {
  expect(await admin.send('POST', `invoice/${call}`, body)).toMatchObject({
    status: 400,
    body: { message: expect.stringMatching(message) },
  });
});

test('only staff may call', async () => {
  const clients = [server.guest(), await server.user('user'), await server.user('member', ['cellar'])];
  for (const path of ['invoice/getCalendarData', 'invoice/printProductionPlan', `/api/v1/resource/${line._id}/feed`]) {
    const answers = await Promise.all(clients.map((client) => client.send('GET', path)));
    expect(answers.map(({ status }) => status)).toEqual([401, 403, 200]);
  }
});

test('each resource has its orders and its load', async () => {
  expect((await admin.post('invoice/ordersByResource', {})).items).toMatchObject([
    { resource: { _id: line._id }, orders: [{ number: order.number }], planned_minutes: 300, available_minutes: 3000 },
    {
      resource: { _id: tank._id },
      orders: [{ number: order.number }],
      planned_minutes: 240,
      available_minutes: 167 * 60,
    },
  ]);
});

describe('the PDF', () => {
  const printed = async (body) => {
    const pdf = await admin.post('invoice/printProductionPlan', body, { 'accept-language': 'de' });
    return (await extractText(pdf, { mergePages: true })).text.replace(/\s+/g, ' ');
  };

  test('says what, how much and where, and names no price or customer', async () => {
    const text = await printed({});
    expect(text).toMatch(/Freitag, 26\.03\.2027.*08:00 – 12:00 Füllen; Rosé, „süß“ \\ <b> 1\.200 Fl\. Riesling/);
    expect(text).toMatch(
      /Endet nach dem Liefertermin.*Füllanlage Tank 4 Spülen Dämpfen.*Sonntag, 28\.03\.2027.*10:00 – 11:00/,
    );
    expect(text).not.toMatch(/47,11|Probe|Krems|Schon verrechnet/);
    expect(await printed({ start: '2027-01-04' })).toContain('nichts geplant');
  });

  test('loses nothing of a full day, nor of a plan that is longer than a page', async () => {
    const numbered = (word, count) => Array.from({ length: count }, (_, index) => `${word}${index}x`);
    const [plans, steps, notes] = [numbered('Termin', 25), numbered('Schritt', 50), numbered('Zeile', 60)];
    const on = (day) => ({ start: `${day}T06:00:00Z`, end: `${day}T07:00:00Z` });
    await Promise.all(plans.map((title) => admin.post('production_plan/', { title, ...on('2027-05-03') })));
    const long = { title: 'Lese', steps: steps.map((title) => ({ title })), note: notes.join('\n') };
    await admin.post('production_plan/', { ...long, ...on('2027-05-04') });
    const text = await printed({ start: '2027-05-03' });
    expect([...plans, ...steps, ...notes].filter((word) => !text.includes(word))).toEqual([]);
  });
});

describe('the feed of a resource', () => {
  const manage = (method, { _id } = line) => admin.call(method, `/api/v1/resource/${_id}/feed`);
  const fetchFeed = (path) => server.guest().send('GET', path);

  test('opens in a calendar without a login, with its texts as they were typed', async () => {
    expect(await manage('GET')).toEqual({ path: null });
    const { headers, body } = await fetchFeed((await manage('POST')).path);
    const events = new ICAL.Component(ICAL.parse(body))
      .getAllSubcomponents('vevent')
      .map((each) => new ICAL.Event(each));
    expect(headers.get('content-type')).toBe('text/calendar; charset=utf-8');
    expect(events.map(({ summary, startDate }) => [summary, startDate.toJSDate().toISOString()])).toEqual([
      [ODD_TITLE, '2027-03-26T07:00:00.000Z'],
      ['Sonntagsprobe', '2027-03-28T08:00:00.000Z'],
    ]);
    expect(events[0].uid).toBe(`${filling._id}@presshaus`);
    expect(events[0].description).toMatch(
      /^1,200 Fl\. Riesling\n.*Erste Zeile\nEND:VEVENT\nBEGIN:VEVENT +(sehr lang 🍷 ){20}/su,
    );
    expect(body).not.toMatch(/Probe\b|Krems/);
  });

  test('needs its own secret, and stops when it is renewed or ended, or the resource deleted', async () => {
    const spare = await admin.post('resource/', { title: 'Ersatz' });
    const [old, renewed, others] = [await manage('POST'), await manage('POST'), await manage('POST', spare)];
    const statuses = (...paths) => Promise.all(paths.map(async (path) => (await fetchFeed(path)).status));
    expect(await manage('GET')).toEqual(renewed);
    expect(await statuses(renewed.path, others.path, old.path, others.path.replace(spare._id, line._id))).toEqual([
      200, 200, 404, 404,
    ]);
    await manage('DELETE');
    await admin.call('DELETE', `resource/${spare._id}`);
    expect(await statuses(renewed.path, others.path)).toEqual([404, 404]);
  });
});
