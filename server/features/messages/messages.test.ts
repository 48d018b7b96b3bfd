import { replyToMessage, visitorMessage } from '@presshaus/shared/features/messages/visitor-message';
import { SERVER } from '@presshaus/shared/kernel/actor';
import { afterEach, expect, test } from 'vitest';
import { answerTo } from '../../testing/captcha';
import { SHOP } from '../../testing/fixtures';
import { MailServer } from '../../testing/mail-server';
import { TestServer } from '../../testing/test-server';

let server, smtp, now;

async function start(changes = {}) {
  now = new Date().toISOString();
  smtp = await MailServer.start();
  server = await TestServer.start(
    { distDir: 'not-built', smtpUrl: new URL(smtp.url), ...changes },
    { clock: () => now },
  );
}
afterEach(async () => {
  await server.stop();
  await smtp.stop();
});

const FILLED = { name: 'Berta Probe', email: ' Berta@Example.com ', message: 'Haben Sie am Samstag offen?' };

async function solved() {
  const { captcha } = await server.guest().get('forms/contact');
  return { token: captcha.token, captcha: answerTo(captcha.question) };
}
const send = (fields, path = 'message/') => server.guest().send('POST', path, fields);
const problemsOf = ({ body }) =>
  Object.fromEntries(body.problems.toReversed().map(({ field, message }) => [field, message]));

test('a message is stored once, staff are told by mail, and their reply goes out', async () => {
  await start();
  const form = { ...FILLED, name: 'Berta\r\nBcc: x@example.com', read: true, ...(await solved()) };
  const [first, second] = await Promise.all([send(form), send(form)]);
  expect([first.status, second.body._id]).toEqual([201, first.body._id]);
  expect((await server.admin.get('message/')).items).toMatchObject([{ email: 'berta@example.com', read: false }]);
  expect((await server.guest().send('GET', `message/${first.body._id}`)).status).toBe(401);
  expect(problemsOf(await send({ ...form, message: 'Und noch etwas anderes.' }))).toHaveProperty('captcha');

  const input = { to: 'berta@example.com', subject: 'Ihre Anfrage', text: 'Ja, bis vier.' };
  await expect.poll(() => smtp.received.length).toBe(1);
  await server.platform.commands.run(replyToMessage, { actor: SERVER, subjectId: first.body._id, input });
  await expect.poll(() => smtp.received.map(({ recipients }) => recipients)).toEqual([[SHOP.info.email], [input.to]]);
  expect(smtp.received[0]).toMatchObject({
    replyTo: { text: input.to },
    text: expect.stringContaining(FILLED.message),
  });
});

test('a message whose mail a crash cut off is announced at the next start, and an open form survives it', async () => {
  await start();
  const open = await solved();
  await server.platform.records.step().create(visitorMessage, FILLED);
  await server.restart();
  await expect.poll(() => smtp.received.length).toBe(1);
  expect((await send({ ...FILLED, ...open })).status).toBe(201);
});

test('every mistake is named at its field, in the fields that the settings ask for', async () => {
  await start();
  const fields = [
    { uuid: 'a', label: 'Ab wann', kind: 'choice', choices: ['Herbst'], required: true },
    { uuid: 'b', label: 'Führerschein', kind: 'checkbox', required: true },
    { uuid: 'c', label: 'Telefon', kind: 'phone' },
  ];
  await server.admin.put('form_settings/form_settings', { job: { fields } });
  const wrong = {
    name: ' ',
    email: 'berta@',
    message: 'Hallo',
    'field-a': 'Winter',
    'field-b': false,
    'field-c': 'abc',
  };
  expect(problemsOf(await send({ ...wrong, ...(await solved()), captcha: '99' }, 'forms/jobs'))).toEqual({
    name: 'please enter your name',
    email: 'email not valid',
    message: expect.stringContaining('too short'),
    'field-a': 'please choose from the list',
    'field-b': 'please fill in this field',
    'field-c': 'this is not a phone number',
    captcha: 'wrong captcha answer',
  });
  const { body } = await send({ ...FILLED, 'field-a': 'Herbst', 'field-b': true, ...(await solved()) }, 'forms/jobs');
  expect(await server.admin.get(`message/${body._id}`)).toMatchObject({
    form: 'job',
    answers: [
      { label: 'Ab wann', value: 'Herbst' },
      { label: 'Führerschein', value: 'Ja' },
    ],
  });
});

test('an application brings its papers, which only staff can fetch, and a refused form keeps its text', async () => {
  await start();
  const blocks = [{ type: 'form', form: 'job', uuid: 'f' }];
  const { _id } = await server.admin.post('page/', { title: 'Jobs', path: '/Jobs', blocks });
  await server.admin.post(`page/${_id}/publish`, {});
  async function apply(files, fields, path = '/Jobs') {
    const body = new FormData();
    const values = { ...FILLED, 'field-position': 'Lese', block: 'f', form: 'job', ...(await solved()), ...fields };
    for (const [name, value] of Object.entries(values)) body.append(name, value);
    for (const [name, content] of files) body.append('field-documents', new Blob([content]), name);
    const response = await fetch(server.url + path, { method: 'POST', body, redirect: 'manual' });
    return [response.status, await response.text()];
  }
  const cv = ['Lebenslauf Müller.pdf', '%PDF-1.7 Berta'];
  const refusals = [
    [[['cv.pdf', 'MZ a program']], {}, '„cv.pdf“ ist kein PDF'],
    [[['leer.pdf', '']], {}, '„leer.pdf“ ist kein PDF'],
    [[['scan.pdf', '%PDF-1.7'.padEnd(10_000_001)]], {}, 'höchstens 5 Dateien'],
    [Array(6).fill(cv), {}, 'höchstens 5 Dateien'],
    [[cv], { captcha: '99' }, 'noch einmal: Lebenslauf Müller.pdf'],
  ];
  for (const [files, fields, words] of refusals) {
    const [status, html] = await apply(files, fields);
    expect([status, html.includes(words), html.includes(`>${FILLED.message}<`)], words).toEqual([400, true, true]);
  }
  expect((await apply(Array(100).fill(cv)))[0]).toBe(413);
  await server.admin.put('quota/', { total: 5 });
  expect(await apply([cv])).toEqual([400, expect.stringContaining('gerade keine Dateien')]);
  await server.admin.put('quota/', { total: 1000 });
  expect((await server.admin.get('message/')).numItems).toBe(0);

  const question = await solved();
  for (let clicks = 0; clicks < 2; clicks++)
    expect((await apply([cv, ['Zeugnis.html', '%PDF-1.7 Gut']], question))[0]).toBe(303);
  const [message] = (await server.admin.get('message/')).items;
  const { items } = await server.admin.get('file/');
  expect(items.map(({ name, subject }) => [name, subject]).sort()).toEqual([
    [cv[0], message._id],
    ['Zeugnis.html.pdf', message._id],
  ]);
  expect((await server.guest().send('GET', `download/${items[0]._id}`)).status).toBe(404);
  expect((await apply([['', '']]))[0]).toBe(303);
  expect((await apply([cv], {}, '/api/v0/forms/jobs'))[0]).toBe(201);
  expect((await server.admin.get('file/')).numItems).toBe(3);
});

test('the captcha takes a number in words, and no token that is old, changed or missing', async () => {
  await start();
  const words =
    'null eins zwei drei vier Fuenf sechs sieben acht neun zehn elf ZWÖLF dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn';
  const first = await solved();
  expect((await send({ ...FILLED, ...first, captcha: ` ${words.split(' ')[first.captcha]}.` })).status).toBe(201);
  const { token, captcha } = await solved();
  for (const changed of [token.replace('.1', '.2'), '', undefined])
    expect(problemsOf(await send({ ...FILLED, captcha, token: changed }))).toHaveProperty('captcha');
  now = new Date(Date.parse(now) + 25 * 3_600_000).toISOString();
  expect(problemsOf(await send({ ...FILLED, captcha, token })).captcha).toContain('expired');
});

test('the eleventh try is refused with the text still in the form, and a form that is switched off takes nothing', async () => {
  await start({ rateLimit: true });
  const { _id } = await server.admin.post('page/', {
    title: 'Kontakt',
    path: '/Kontakt',
    blocks: [{ type: 'form', uuid: 'f' }],
  });
  await server.admin.post(`page/${_id}/publish`, {});
  await server.admin.put('site_settings/site_settings', { privacy: { contact_form: false } });
  expect(await server.guest().get('/Kontakt')).not.toContain('<form');
  expect((await send({ ...FILLED, ...(await solved()) })).status).toBe(409);

  await server.admin.put('site_settings/site_settings', { privacy: {} });
  for (let tries = 1; tries < 10; tries++) expect((await send(FILLED)).status).toBe(400);
  const posted = new URLSearchParams({ ...FILLED, ...(await solved()), block: 'f', form: 'contact' }).toString();
  expect(
    await server.guest().send('POST', '/Kontakt', posted, { 'content-type': 'application/x-www-form-urlencoded' }),
  ).toMatchObject({
    status: 429,
    body: expect.stringContaining(`>${FILLED.message}</textarea>`),
  });
  expect((await server.admin.get('message/')).numItems).toBe(0);
});
