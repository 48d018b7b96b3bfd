import { expect, test } from 'vitest';
import { hashText } from '../../kernel/hash';
import { config } from '../settings/config';
import { documentBody } from './draft';
import { contentOf, issuedDocument } from './issued-document';
import { endOfChain, freeze, issueProblems, requireIssuable } from './issuing';

const PERSON = { last_name: 'Probe', address: 'Marktgasse 7', zip: '3500', city: 'Krems' };
const LINE = { title: 'Wein', price: 1000, vat_rate: 13 };
const bodyOf = (fields) => documentBody.parse({ address: PERSON, vat_type: 'inclusive', items: [LINE], ...fields });
const sale = (price, buyer) => ({ address: { ...PERSON, ...buyer }, items: [{ ...LINE, price }] });

test.each([
  ['a complete draft', {}, []],
  [
    'an empty draft',
    { address: {}, items: [] },
    ['address.last_name', 'address.address', 'address.zip', 'address.city', 'items'],
  ],
  ['a blank line', { items: [LINE, { amount: 0, vat_rate: 13 }] }, ['items.1.title', 'items.1.amount']],
  ['10,000.00 to a company', sale(1_000_000, { company: 'Wirt' }), []],
  ['10,000.01 to a company', sale(1_000_001, { company: 'Wirt' }), ['address.uid']],
  ['10,000.01 to a sole trader', sale(1_000_001, { type: 'company' }), ['address.uid']],
  ['10,000.01 to a consumer', sale(1_000_001, {}), []],
  ['an EU supply without a VAT id', { exemption: 'eu_supply' }, ['address.uid']],
  [
    'an EU supply to an Austrian VAT id',
    { exemption: 'eu_supply', ...sale(1, { uid: 'ATU12345675' }) },
    ['address.uid'],
  ],
  ['an EU supply to a German VAT id', { exemption: 'eu_supply', ...sale(1, { uid: 'DE123456789' }) }, []],
  ['an absurd total', { items: [{ ...LINE, amount: 1_000_000, price: 1_000_000_000 }] }, ['items']],
])('the problems of %s', (_name, fields, expected) => {
  expect(issueProblems(bodyOf(fields)).map(({ field }) => field)).toEqual(expected);
});

test('nothing is issued before the seller’s details are set', async () => {
  const reader = { get: async () => ({ data: config.schema.parse({}) }) };
  await expect(requireIssuable(reader, bodyOf({}))).rejects.toMatchObject({ code: 'conflict' });
});

test('freezing takes the next place in the chain, and hashes the bytes that it keeps', () => {
  const last = endOfChain([
    { count: 9, hash: 'a' },
    { count: 41, hash: 'b' },
    { count: 10, hash: 'c' },
  ]);
  const draft = { id: 'draft', data: bodyOf({}) };
  const { id, data } = freeze({
    draft,
    settings: config.schema.parse({}),
    series: 'RE',
    last,
    now: '2026-12-31T23:30:00.000Z',
  });
  expect([id, data.hash]).toEqual(['issued:RE:2027:42', hashText(data.bytes)]);
  expect(contentOf(data)).toMatchObject({
    number: 'RE-2027-0042',
    previous: 'b',
    date: '2027-01-01',
    delivery_date: '2027-01-01',
  });

  const withoutNote = JSON.stringify({ ...contentOf(data), note: undefined });
  const isValid = (bytes) => issuedDocument.schema.safeParse({ ...data, bytes }).success;
  expect([data.bytes, withoutNote, '{'].map(isValid)).toEqual([true, false, false]);
});
