import { expect, test } from 'vitest';
import { hashText } from '../../kernel/hash';
import { documentBody } from './draft';
import { obstacleTo } from './einvoice/einvoice';
import { routingOf } from './einvoice/routing';
import { contentOf, issuedDocument } from './issued-document';
import { issueProblems } from './issuing';
import { PERSON, TestOffice } from './testing/test-office';

const LINE = { title: 'Wein', price: 1000, vat_rate: 13 };
const NOWHERE = { address: '', zip: '', city: '' };
const POSTAL = ['address.address', 'address.zip', 'address.city'];
const bodyOf = (fields) => documentBody.parse({ address: PERSON, vat_type: 'inclusive', items: [LINE], ...fields });
const sale = (price, buyer) => ({ address: { ...PERSON, ...buyer }, items: [{ ...LINE, price }] });

test.each([
  ['a complete draft', {}, []],
  [
    'an empty draft',
    { address: {}, items: [] },
    ['address.last_name', 'address.address', 'address.zip', 'address.city', 'items'],
  ],
  ['400.00 without an address', sale(40_000, NOWHERE), []],
  ['400.01 without an address', sale(40_001, NOWHERE), POSTAL],
  ['400.00 abroad without an address', sale(40_000, { ...NOWHERE, country: 'de' }), POSTAL],
  ['a part of an order without an address', { ...sale(100, NOWHERE), parents: ['order'] }, POSTAL],
  ['half an address', sale(100, { zip: '' }), ['address.zip']],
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
  ['a mistyped year', { date: '2062-06-15' }, ['date']],
  ['a period that runs backwards', { delivery_from: '2026-06-16' }, ['delivery_from']],
  ['a template', { type: 'template' }, ['type']],
  ['an absurd total', { items: [{ ...LINE, amount: 1_000_000, price: 1_000_000_000 }] }, ['items']],
])('the problems of %s', (_name, fields, expected) => {
  expect(issueProblems(bodyOf(fields), 'standard', '2026-06-15').map(({ field }) => field)).toEqual(expected);
});

test('only the standard regime needs the seller’s VAT id, and knows exempt EU supplies', () => {
  const office = new TestOffice({ shop: { info: { uid: '' } } });
  expect(() => office.issue()).toThrow('The settings lack');
  office.configure({ shop: { vat: { regime: 'flat_rate_farmer' } } });
  expect(office.issue().totals.total).toBe(137_000);
  expect(() => office.issue({ exemption: 'eu_supply', ...sale(1, { uid: 'DE123456789' }) })).toThrow('standard tax');
});

test('freezing links the chain, hashes the bytes that it keeps, and dates by Vienna’s clock', async () => {
  const office = new TestOffice();
  const first = await office.get(issuedDocument, office.issue().id);
  office.now = '2026-12-31T23:30:00.000Z';
  const { id, data } = await office.get(issuedDocument, office.issue().id);
  expect([id, data.hash]).toEqual(['issued:MAIN:invoice:2', hashText(data.bytes)]);
  expect(contentOf(data)).toMatchObject({
    number: 'RE-2027-0001',
    previous: first.data.hash,
    date: '2027-01-01',
    delivery_date: '2027-01-01',
  });

  const withoutNote = JSON.stringify({ ...contentOf(data), note: undefined });
  const isValid = (bytes) => issuedDocument.schema.safeParse({ ...data, bytes }).success;
  expect([data.bytes, withoutNote, '{'].map(isValid)).toEqual([true, false, false]);
});

test('an invoice in the short form can be corrected, and has no e-invoice', async () => {
  const office = new TestOffice();
  const invoice = office.issue({ vat_type: 'inclusive', ...sale(12_000, NOWHERE) });
  expect((await office.convert(invoice, 'correction')).totals.total).toBe(-12_000);
  expect(obstacleTo(invoice, routingOf(office.model, invoice), 'cii').message).toContain('the customer’s address');
});
