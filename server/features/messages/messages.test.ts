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
