import { expect, test } from 'vitest';
import { RecordTable } from '../../../kernel/record-table';
import { aliasesOf, customer, lookAlikes, mergedCustomer, survivorOf } from './customer';

function modelOf(records) {
  const table = new RecordTable();
  for (const [id, input] of Object.entries(records)) {
    const data = customer.schema.parse(input);
    table.set({ id, data }, customer.indexes(data));
  }
  return { get: (_entity, id) => table.get(id), find: (_entity, index, key) => table.find(index, key) };
}

test.each([
  [{ company: 'Mueller Gasthaus' }, '', true],
  [{ company: 'GASTHAUS MÜLLER Ges.m.b.H.' }, '', true],
  [{ company: 'Ganz anders', uid: 'ATU12345675' }, '', true],
  [{ company: 'Ganz anders' }, ' Wirt@Example.com', true],
  [{ company: 'Gasthaus Maier' }, '', false],
  [{ company: 'GmbH' }, '', false],
])('%j with %j looks like a known customer: %s', (address, email, expected) => {
  const model = modelOf({
    known: { address: { company: 'Gasthaus Müller GmbH', uid: 'ATU 1234 5675' }, email: 'wirt@example.com' },
  });
  expect(lookAlikes(model, customer.schema.parse({ address }).address, email).length > 0).toBe(expected);
});

test('merging keeps every address, contact and email of both', () => {
  const model = modelOf({
    a: {
      address: { company: 'Rebe', address: 'Platz 1', zip: '3470' },
      email: 'a@example.com',
      contacts: [{ uuid: 'first', name: 'Anna' }],
    },
    b: {
      address: { company: 'Zur Rebe', address: 'Lager 2', zip: '3430', city: 'Tulln', uid: 'ATU12345675' },
      email: 'b@example.com',
      group: 'Gastro',
      contacts: [{ uuid: 'first', name: 'Bert' }],
    },
  });
  expect(customer.schema.parse(mergedCustomer(model.get(customer, 'a').data, model.get(customer, 'b')))).toMatchObject({
    address: { company: 'Rebe', address: 'Platz 1', city: '', uid: 'ATU12345675' },
    addresses: [{ address: 'Lager 2', city: 'Tulln' }],
    contacts: [{ name: 'Anna' }, { name: 'Bert' }, { email: 'b@example.com' }],
    email: 'a@example.com',
    group: 'Gastro',
  });
});

test('merges are followed, also when two devices merged a pair both ways', () => {
  const into = (merged_into) => ({ address: { company: 'x' }, merged_into });
  const model = modelOf({ a: into('b'), b: into('c'), c: into(null), x: into('y'), y: into('x') });
  expect(['a', 'b', 'c', 'x', 'y'].map((id) => survivorOf(model, id))).toEqual(['c', 'c', 'c', 'x', 'x']);
  expect([aliasesOf(model, 'c'), aliasesOf(model, 'x')]).toEqual([
    ['c', 'b', 'a'],
    ['x', 'y'],
  ]);
});
