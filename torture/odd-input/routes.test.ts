import { createHash } from 'node:crypto';
import { Socket } from 'node:net';
import { inspect } from 'node:util';
import { ACCESS_RULES_ID, accessRules, accessRulesOf } from '@presshaus/shared/features/identity/access-rules';
import { contentPath, handoverPath, storedFile } from '@presshaus/shared/features/files/stored-file';
import { SERVER } from '@presshaus/shared/kernel/actor';
import { versionOf } from '@presshaus/shared/kernel/entity';
import { newId, newSecret } from '@presshaus/shared/kernel/ids';
import { revokeDevice } from '@presshaus/shared/offline/device';
import { quarantinedWork, reviewQuarantined } from '@presshaus/shared/offline/quarantine';
import { registry } from '@presshaus/shared/registry';
import { formatOf, SYNC_PATH } from '@presshaus/sync/protocol/messages';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { allCalls } from '../../server/features/api/openapi/document';
import { jsonSchemaOf } from '../../server/features/api/openapi/json-schema';
import { recordSchemas } from '../../server/features/api/openapi/records';
import { verifyChains } from '../../server/features/books/verify';
import { photo, quarters } from '../../server/features/files/testing/samples';
import { pngUrl } from '../../server/features/accounting/testing/png';
import { ROUTES } from '../../server/testing/access-table';
import { BUYER } from '../../server/testing/fixtures';
import { TestServer } from '../../server/testing/test-server';
import { Random } from '../random';
import { Examples } from './examples';
import { asForm, damage, ODD_TEXTS, oddFor, ROUNDS, SEED, spoil } from './odd-values';

/** It only ends a request that hangs. */
const HANG_MS = 60_000;
const ENDLESS = /\/sync\/stream$/;
const ENDS_SESSION = /log(in|out)\b|signup|sessions|password|2FA|security|account\/data/i;

const random = new Random(SEED);
const own = [];
const faults = new Map();
let server, admin, buyer, passerBy, examples, device, logged, connecting;

beforeAll(async () => {
  server = await TestServer.start({ demo: true });
  const components = Object.fromEntries(recordSchemas(registry));
  examples = await Examples.of(server.platform, random, components);
  // They come after the examples, so that no call names them.
  [admin, buyer] = [await server.user('admin'), await server.user('user')];
  // An odd call may demote the first admin, who makes the test's further users.
  server.admin.cookie = admin.cookie;
  device = { id: newId(), user: admin.id, name: 'Probe', secret: newSecret() };
  logged = vi.spyOn(server.platform.log, 'error');
  own.push(...[server.url, process.env.TEST_COUCHDB].filter(Boolean).map((url) => new URL(url).host));
  connecting = keepAtHome();
});
afterAll(() => server.stop().finally(() => connecting.mockRestore()));
afterEach(async () => {
  const found = [...faults.values()];
  faults.clear();
  expect(found.join('\n\n')).toBe('');
  for (const client of [admin, buyer]) expect((await client.send('GET', 'auth/sessions')).status).toBe(200);
});

/** Whatever gets stored, no connection goes anywhere but to the test's own servers. */
function keepAtHome() {
  const { connect } = Socket.prototype;
  return vi.spyOn(Socket.prototype, 'connect').mockImplementation(function (...given) {
    const [{ host, port }] = given.flat();
    if (own.includes(`${host}:${port}`)) return connect.apply(this, given);
    process.nextTick(() => this.destroy(Object.assign(new Error('Kept at home'), { code: 'ECONNREFUSED' })));
    return this;
  });
}

/** In place of the admin or the buyer, where a call may log them out. */
async function standIn(path) {
  if (!/sessions|change|able2FA|verify2FA|account/i.test(path)) return server.guest();
  const isIn = passerBy && (await passerBy.send('GET', 'auth/sessions')).status === 200;
  return isIn ? passerBy : (passerBy = await server.user('user'));
}

/** Turning this rule on would shut the admin out of all further calls. */
async function allowPasswordsAlone() {
  const { records } = server.platform;
  if (!accessRulesOf(records.model).require_two_factor) return;
  await records.step().update(accessRules, ACCESS_RULES_ID, (rules) => ({ ...rules, require_two_factor: false }));
}

async function send(sender, method, path, body, headers = {}) {
  const client = (method !== 'GET' && ENDS_SESSION.test(path)) || /logout/i.test(path) ? await standIn(path) : sender;
  const isRaw = body instanceof URLSearchParams || body instanceof Uint8Array;
  const options = {
    ...{ method, redirect: 'manual', signal: AbortSignal.timeout(HANG_MS) },
    headers: { cookie: client.cookie, ...(!isRaw && { 'content-type': 'application/json' }), ...headers },
    body: isRaw ? body : JSON.stringify(body),
  };
  const { status, text } = await fetch(server.url + path, options)
    .then(async (response) => ({ status: response.status, text: await response.text() }))
    .catch((error) => ({ status: 599, text: String(error) }));
  await allowPasswordsAlone();
  // A step of a sync or of a job fails without a 500. An outside service that is away is no fault.
  const errors = logged.mock.calls
    .splice(0)
    .filter(([{ err }]) => !inspect(err, { depth: 6 }).includes('Kept at home'));
  if (errors.length > 0 || (status >= 500 && status !== 503)) {
    const cause = errors[0]?.[0].err?.stack?.split('\n').slice(0, 6).join('\n') ?? `${path} ${text}`;
    const sent = inspect(body?.operations ?? body, {
      depth: 6,
      maxStringLength: 60,
      breakLength: Infinity,
      compact: true,
    });
    faults.set(cause, `${status} ${method} ${path.slice(0, 300)} ${sent.slice(-1200)}\n${errors[0]?.[1]}: ${cause}`);
  }
  return { status, text };
}

const times = (count, items) => Array.from({ length: count * ROUNDS }, () => items).flat();
const mostlySpoilt = (value) => (random.chance(0.75) ? spoil(value, random) : value);

/** Mostly one that the schema lets through, since the rules behind it are the least tried. */
function passing(schema, make) {
  let value = make();
  for (let tries = random.chance(0.8) ? 20 : 0; tries > 0 && schema && !schema.safeParse(value).success; tries--)
    value = make();
  return value;
}

function fill(pattern, subject = examples.subjectOf(pattern)) {
  return pattern
    .replace(/\{(.*?)\}/g, (_all, part) => (random.chance(0.5) ? part : ''))
    .replace(/[:*](\w+)/g, (_all, name) => {
      if (random.chance(0.1)) return random.pick([...ODD_TEXTS.map(inPath), '%', '%ff']);
      return inPath(String((name === 'id' ? subject?.id : examples.valueOf(name)) ?? 'x'));
    });
}
const inPath = (text) => encodeURIComponent(text.toWellFormed().slice(0, 1000));

async function fillCart() {
  const orderInfo = { email: 'berta@example.com', shippingAddress: BUYER, selectedPayment: 'advancepayment' };
  const items = [{ item: examples.rowOf('shop_product').id, amount: 6 }];
  await send(buyer, 'PUT', '/api/v0/shop/cart', { items, orderInfo });
}

const unescaped = (html) => html.replaceAll('&amp;', '&');
const attribute = (tag, name) => new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1];

function filledIn(field, name) {
  if (attribute(field, 'type') === 'checkbox') return 'on';
  return BUYER[name] ?? (/ required| type="email"/.test(field) ? (examples.valueOf(name) ?? 'Probe') : '');
}

function formsIn(path, html) {
  return [...html.matchAll(/(<form[^>]*>)(.*?)<\/form>/gs)].map(([, tag, inside]) => {
    const fields = [...inside.matchAll(/<(?:input|select|textarea|button)[^>]* name="([^"]*)"[^>]*>/g)].map(
      ([field, name]) => [name, attribute(field, 'value') || filledIn(field, name.split('.').at(-1))],
    );
    const method = attribute(tag, 'method')?.toUpperCase() ?? 'GET';
    return { method, action: unescaped(attribute(tag, 'action') ?? path), fields: Object.fromEntries(fields) };
  });
}

/** One page of each kind that a buyer can reach, and the forms on them. */
async function browse() {
  const kindOf = (path) => path.replace(/^(\/(?:en\/)?\w+\/)(?:[\w%]*-|.*\d)[^?]*/, '$1*').replace(/=[^&]*/g, '');
  const pages = new Map(['/', '/cart', '/account', '/booking', '/checkout/summary'].map((path) => [path, path]));
  for (const step of ['details', 'delivery', 'payment']) pages.set(step, `/checkout/${step}`);
  const forms = new Map();
  for (const path of pages.values()) {
    const { text } = await send(buyer, 'GET', path);
    for (const [, link] of text.matchAll(/<a [^>]*href="(\/(?!en\b|api\/)[^"#]*)/g)) {
      if (!pages.has(kindOf(link)) && pages.size < 32 && !link.endsWith('.pdf'))
        pages.set(kindOf(link), unescaped(link));
    }
    for (const form of formsIn(path, text)) forms.set(kindOf(form.action) + Object.keys(form.fields), form);
  }
  return { pages: [...pages.values()], forms: [...forms.values()] };
}

let counter = 0;

async function operationOn(entity, kind, rest, id = examples.rowOf(entity.type)?.id ?? newId()) {
  const base = (await server.platform.records.get(entity, id))?.data ?? {};
  const common = { id: newId(), counter: ++counter, at: new Date().toISOString(), v: versionOf(entity) };
  return { ...common, kind, type: entity.type, record: id, base, ...rest(base) };
}

const post = (route, body) => send(admin, 'POST', `${SYNC_PATH}/${route}`, body);

/** Of a device that has everything, so that answers are short. */
function exchange(operations, sender = device) {
  const cursor = { low: 0, high: server.platform.records.model.log.head };
  const cursors = Object.fromEntries(registry.entities.map(({ type }) => [type, cursor]));
  return { format: formatOf(registry), device: sender, operations, cursors, backlog: 0, horizon: null };
}

async function push(operation, sender) {
  const { status, text } = await post('exchange', exchange([operation], sender));
  return (status === 200 && JSON.parse(text).results?.[operation.id]?.outcome) || text.slice(0, 200);
}

// It comes first, since a later test may leave an odd quota behind.
test('a device’s file may be damaged, and its record may say anything about it', async () => {
  const png = Buffer.from(pngUrl().split(',')[1], 'base64');
  const samples = Object.entries({ jpg: await photo(40, 30), png, svg: Buffer.from(quarters(40, 30)) });
  const statuses = [];
  for (const [ending, whole] of times(2, samples)) {
    const isFirst = statuses.length === 0;
    const bytes = !isFirst && random.chance(0.7) ? damage(whole, random) : whole;
    const hash = createHash('sha256').update(bytes).digest('hex');
    const facts = storedFile.schema.parse({ name: `Lese.${ending}`, size: bytes.length || 1, hash });
    const value = isFirst ? facts : passing(storedFile.schema, () => mostlySpoilt(facts));
    await push(await operationOn(storedFile, 'save', () => ({ base: null, value }), newId()));
    statuses.push((await send(admin, 'PUT', random.pick([contentPath, handoverPath])(hash), bytes)).status);
    for (const path of [contentPath(hash), `${contentPath(hash)}/320`]) await send(admin, 'GET', path);
    await send(admin, 'POST', `/api/v1/file/upload?name=Lese.${ending}`, damage(whole, random));
  }
  // The first was sound, to show that the others get as far as their bytes.
  expect(statuses[0]).toBe(200);
});

test('the site’s forms and links take odd values', async () => {
  await fillCart();
  const { pages, forms } = await browse();
  expect(forms.length).toBeGreaterThan(10);
  for (const { method, action, fields } of times(1, forms)) {
    if (action.includes('/checkout')) await fillCart();
    const form = asForm(mostlySpoilt(fields));
    await (method === 'GET'
      ? send(buyer, method, `${action.split('?')[0]}?${form}`)
      : send(buyer, method, action, form));
  }
  for (const [path, query] of times(1, pages).map((page) => page.split('?'))) {
    await send(
      buyer,
      'GET',
      `${path}?${asForm(spoil(Object.fromEntries(new URLSearchParams(query ?? 'page=1')), random))}`,
    );
  }
});

test('every route takes odd fields and headers', async () => {
  const names = 'id _id key token code email handle password page q limit from to next format item action'.split(' ');
  const headers = ['accept-language', 'range', 'if-none-match', 'content-type', 'authorization', 'referer'];
  for (const [route, who] of times(1, Object.entries(ROUTES))) {
    const [method, pattern] = route.split(' ');
    if (ENDLESS.test(pattern)) continue;
    const client = ['all', 'users'].includes(who) ? buyer : admin;
    const fields = Object.fromEntries(names.filter(() => random.chance(0.5)).map((name) => [name, oddFor('', random)]));
    const query = method === 'GET' || random.chance(0.2) ? `?${asForm(fields).toString().slice(0, 8000)}` : '';
    const body = pattern.startsWith('/api') ? mostlySpoilt(fields) : asForm(fields);
    const odd = random.chance(0.2)
      ? { [random.pick(headers)]: random.pick([';', '*;q=x', 'bytes=9-1', 'ä', 'Bearer %']) }
      : {};
    await send(client, method, fill(pattern) + query, method === 'GET' ? undefined : body, odd);
  }
});

// One address for each call that has several.
const calls = [...new Map(allCalls(registry).map((call) => [`${call.method} ${call.does}`, call])).values()]
  .filter(({ answer }) => answer)
  .map((call) => ({ ...call, schema: call.input ? jsonSchemaOf(call.input, 'input') : { type: 'object' } }));

async function sendCall({ method, path, schema, input: rules, access, upload }, change) {
  const subject = examples.subjectOf(path);
  const input = passing(rules, () => change(examples.fitting(schema, subject)));
  const client = ['buyer', 'user'].includes(access) ? buyer : admin;
  if (method !== 'GET' && !upload)
    return send(client, method, fill(path, subject), input, { 'idempotency-key': newId() });
  const address = `${fill(path, subject)}?${asForm(input).toString().slice(0, 8000)}`;
  return send(client, method, address, upload && random.pick(ODD_TEXTS), upload && { 'content-type': upload });
}

test('every described call takes input that is right but for one value', async () => {
  const statuses = [];
  // What is removed is out of reach of the other calls, so the last test does that.
  for (const call of times(
    1,
    calls.filter(({ method }) => method !== 'DELETE'),
  ))
    statuses.push((await sendCall(call, mostlySpoilt)).status);
  // Or only the outermost checks would have been tried.
  expect(statuses.filter((status) => status < 300).length).toBeGreaterThan(statuses.length / 5);
});

test('every sync call takes odd records, commands and envelopes', async () => {
  const outcomes = [];
  for (const { name, subject, input } of times(1, registry.commands)) {
    const schema = jsonSchemaOf(input, 'input');
    const given = (data) => ({ name, input: passing(input, () => mostlySpoilt(examples.fitting(schema, { data }))) });
    outcomes.push(await push(await operationOn(subject, 'command', given)));
  }
  for (const entity of times(1, registry.entities)) {
    const save = await operationOn(entity, 'save', (base) => ({
      value: passing(entity.schema, () => spoil(base, random)),
    }));
    const others = [
      { base: spoil(save.base, random) },
      { base: null, record: newId() },
      { kind: 'handover' },
      { kind: 'remove', base: save.value },
    ];
    outcomes.push(await push({ ...save, ...(random.chance(0.4) && random.pick(others)) }));
  }
  expect(outcomes.filter((outcome) => outcome === 'done').length, outcomes[0]).toBeGreaterThan(10);

  for (const entity of times(10, [undefined]).map(() => random.pick(registry.entities))) {
    const operation = await operationOn(entity, 'save', (value) => ({ value }));
    await push(spoil(operation, random) ?? {});
    await post('exchange', spoil(exchange([]), random));
    await post('lock', spoil({ type: entity.type, record: operation.record, tab: newId(), action: 'take' }, random));
    const [stored] = await server.platform.records.journal.load([operation.record]);
    await post('return', { device, records: [spoil({ ...stored, id: newId() }, random)] });
  }
});

test('a pull from odd places in the history comes to its end', async () => {
  const { head } = server.platform.records.model.log;
  const place = () => random.pick([0, 1, head - random.below(50), head + 1, 2 ** 31, 2 ** 53 - 1]);
  const { epoch } = server.platform.records.journal.history;
  for (const { type } of times(10, [undefined]).map(() => random.pick(registry.entities))) {
    const request = exchange([]);
    for (const name of [type, random.pick(ODD_TEXTS)])
      request.cursors = { ...request.cursors, [name]: { low: place(), high: place() } };
    request.horizon = { epoch: mostlySpoilt(epoch), seq: place() };
    if (random.chance(0.7)) request.horizon = null;
    if (random.chance(0.3)) request.format = spoil(request.format, random);
    for (let pages = 0, remaining = 1; remaining > 0; pages++) {
      expect(pages, JSON.stringify(request.cursors[type])).toBeLessThan(30);
      const answer = JSON.parse((await post('exchange', request)).text);
      [remaining, request.cursors] = [answer.remaining, answer.cursors];
    }
  }
});

test('the event stream opens whatever its query and headers', async () => {
  for (const name of times(1, ['last-event-id', 'accept', 'accept-encoding', 'accept-language', 'range'])) {
    const query = asForm(spoil({ since: '1', channels: ['customer'] }, random))
      .toString()
      .slice(0, 8000);
    const headers = { cookie: admin.cookie, [name]: random.pick([';', '*;q=x', 'bytes=9-1', 'ä', '-1']) };
    const { status, body } = await fetch(`${server.url}${SYNC_PATH}/stream?${query}`, { headers });
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    expect([status, (await reader.read()).value]).toEqual([200, 'data: changed\n\n']);
    await reader.cancel();
  }
});

test('the odd work of a revoked device can be held and accepted', async () => {
  const { records, commands } = server.platform;
  const owner = await server.user('admin');
  const lost = { ...device, id: newId(), user: owner.id };
  await send(owner, 'POST', `${SYNC_PATH}/exchange`, exchange([], lost));
  await commands.run(revokeDevice, { actor: SERVER, subjectId: lost.id, input: {} });
  const editable = registry.entities.filter(({ policy }) => policy !== 'server');
  for (const entity of times(12, [undefined]).map(() => random.pick(editable))) {
    const kind = random.pick(['save', 'save', 'handover']);
    await push(await operationOn(entity, kind, (base) => ({ value: spoil(base, random) })), lost);
  }
  const held = records.model.find(quarantinedWork, 'device', lost.id);
  expect(held.length).toBeGreaterThan(2);
  const accept = () => ({ name: reviewQuarantined.name, input: { accept: true } });
  for (const { id } of held) await push(await operationOn(quarantinedWork, 'command', accept, id));
});

test('all that was stored is whole, and can be shown, removed and started on', async () => {
  for (const call of calls.filter(({ method }) => method === 'GET')) await sendCall(call, (input) => input);
  for (const call of calls.filter(({ method }) => method === 'DELETE')) await sendCall(call, mostlySpoilt);
  await browse();

  await server.restart();
  own.push(new URL(server.url).host);
  const { records } = server.platform;
  for (const entity of registry.entities) {
    const ids = records.model.all(entity).map(({ id }) => id);
    for (const { id, data } of await records.getMany(entity, ids))
      expect(entity.schema.safeParse(data).error, `${entity.type} ${id}`).toBeUndefined();
  }
  expect((await verifyChains(server.platform)).flatMap((chain) => chain.faults)).toEqual([]);
  expect({}.isPolluted).toBeUndefined();
});
