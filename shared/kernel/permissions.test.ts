import { expect, test } from 'vitest';
import { GUEST, SERVER } from './actor';
import { denial, mayRead, mayRun, mayWrite } from './permissions';

const person = (id, role, profiles = []) => ({ id, name: id, roles: [role], profiles });
const actors = [
  GUEST,
  person('customer', 'user', ['office']),
  person('internal', 'internal'),
  person('member', 'member'),
  person('office', 'member', ['office']),
  person('cellar', 'member', ['cellar']),
  person('both', 'member', ['office', 'cellar']),
  person('admin', 'admin', ['cellar']),
  SERVER,
];
const who = (may) => actors.filter(may).map(({ id }) => id);
const andAdmins = (names) => [...names.split(' ').filter(Boolean), 'admin', 'system'];
const madeBy = (by) => ({ id: 'record', data: {}, created: { by }, updated: { by } });

const goods = { area: 'catalog', audience: 'office' };
const drafts = { area: 'accounting', audience: 'office', isDraft: true };
const plans = { area: 'production', audience: 'cellar' };
const settings = { area: 'settings', audience: 'office', adminsWrite: true };
const users = { area: 'identity', audience: 'admin' };

test.each([
  // The entity; who reads; who creates and removes; who updates what `member` made.
  ['goods', goods, 'member office both', 'member office both', 'office both'],
  ['drafts', drafts, 'member office both', 'member office both', 'member office both'],
  ['plans', plans, 'member office cellar both', 'member office cellar both', 'office cellar both'],
  ['vouchers', { ...goods, needsProfile: true }, 'member office both', 'office both', 'office both'],
  ['settings', settings, 'member office both', '', ''],
  ['users', users, '', '', ''],
])('who may do what with %s', (_name, entity, read, create, update) => {
  expect(who((actor) => mayRead(actor, entity, {}))).toEqual(andAdmins(read));
  expect(who((actor) => mayWrite(actor, 'create', entity))).toEqual(andAdmins(create));
  expect(who((actor) => mayWrite(actor, 'remove', entity, madeBy('admin')))).toEqual(andAdmins(create));
  expect(who((actor) => mayWrite(actor, 'update', entity, madeBy('member')))).toEqual(andAdmins(update));
});

test.each(['admin', 'cellar', 'customer'])('a draft by %s is open only to the office', (author) => {
  expect(who((actor) => mayWrite(actor, 'update', drafts, madeBy(author)))).toEqual(andAdmins('office both'));
});

test('a record that is open to all can be read by all, and written by no more than before', () => {
  const entity = { ...goods, alsoReadableBy: (_actor, { online }) => online };
  expect(who((actor) => mayRead(actor, entity, { online: true }))).toHaveLength(actors.length);
  expect(mayRead(GUEST, entity, { online: false })).toBe(false);
  expect(mayWrite(GUEST, 'create', entity)).toBe(false);
});

test('a command needs the right to update its subject, or its own rule and the right to read', () => {
  const runners = (command) => who((actor) => mayRun(actor, command, madeBy('admin')));
  expect(runners({ subject: goods })).toEqual(andAdmins('office both'));
  expect(runners({ subject: goods, allowed: () => true })).toEqual(andAdmins('member office both'));
  expect(runners({ subject: goods, allowed: () => false })).toEqual([]);
});

test('a guest is asked to log in, and anyone else is told no', () => {
  expect(denial(GUEST).status).toBe(401);
  expect(denial(actors[1])).toMatchObject({ status: 403, code: 'C100' });
});
