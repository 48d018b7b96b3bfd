import { beforeEach, expect, test } from 'vitest';
import { PERSON, TestOffice } from '../../../accounting/testing/test-office';
import { openingItem } from '../../opening-item';
import { payment } from '../../payment';
import { bankTransaction } from '../bank-transaction';
import { Candidates } from './candidates';
import { suggest } from './suggest';

let office, first, second;
const invoice = (price, fields = {}) =>
  office.issue({ vat_type: 'inclusive', items: [{ title: 'Wein', amount: 1, price, vat_rate: 13 }], ...fields });

beforeEach(() => {
  office = new TestOffice();
  first = invoice(10_000, { terms: { days: 30, skonto_percent: 2, skonto_days: 10 } });
  second = invoice(4520, { address: { ...PERSON, first_name: 'Jörg', last_name: 'Müller' }, customer: 'joerg' });
});

function offers(amount, text, fields = {}) {
  office.store(bankTransaction, { date: '2026-06-20', currency: 'EUR', amount, text, ...fields }, 'line');
  return suggest(new Candidates(office.model), office.model.get(bankTransaction, 'line')).map((each) =>
    [each.isSure ? 'sure' : each.action, ...each.items.map(({ number }) => number), each.input.aside ?? []]
      .flat()
      .join(' '),
  );
}

test.each([
  'RE-2026-0001',
  're 2026 0001 danke',
  'RE20260001',
  'Rechnung 2026-0001',
  'RE-20\n26-00 01',
  'RE 2026/1',
  'RgNr.RE-2026-0001vom 15.06.2026',
])('%j names the invoice', (text) => expect(offers(10_000, text)).toEqual([`sure ${first.number}`]));

test('a longer number, a date and another kind of document do not', () => {
  const offer = office.issue({ type: 'offer' });
  for (const text of ['RE-2026-00019', '01.06.2026 1', offer.number])
    expect(offers(10_000, text)).toEqual([`book ${first.number}`]);
});

test('a part of a date names no invoice, in any spelling, but a number that looks like a date does', () => {
  const old = { name: 'Alt', date: '2025-12-01', due: '2025-12-15' };
  office.store(openingItem, { ...old, number: '12/2025', amount: 777 });
  office.store(openingItem, { ...old, number: '2025-11-03', amount: 888 });
  expect(offers(10_000, 'Wein vom 2026-01-15')).toEqual([`book ${first.number}`]);
  expect(offers(777, 'Wein vom 14/12/2025')).toEqual(['book 12/2025']);
  expect(offers(888, 'Re. 2025-11-03')).toEqual(['sure 2025-11-03']);
});

test('several numbers, also shortened, are one sure payment', () => {
  expect(offers(14_520, 'RE-2026-0001, 2026-0002')).toEqual([`sure ${first.number} ${second.number}`]);
  expect(offers(14_520, 'RE-2026-0001 + 2', { name: 'MUELLER JOERG' })).toEqual([
    `sure ${first.number} ${second.number}`,
  ]);
});

test('Skonto is sure only in time; any other difference is offered', () => {
  expect(offers(9800, first.number)).toEqual([`sure ${first.number}`]);
  expect(offers(9800, first.number, { date: '2026-07-20' })).toEqual([`book ${first.number}`]);
  expect(offers(10_001, first.number)).toEqual([`book ${first.number}`]);
});

test('without a number, a name is offered, and an IBAN from an earlier booking is sure unless two invoices fit', () => {
  const from = { name: 'Mag. Joerg Mueller', iban: 'AT483200000012345864' };
  expect(offers(4520, 'Wein', from)).toEqual([`book ${second.number}`]);
  office.store(bankTransaction, { ...from, date: '2026-01-05', currency: 'EUR', amount: 1 }, 'earlier');
  office.store(payment, { day: '2026-01-05', amount: 1, customer: 'joerg', transaction: 'earlier' });
  expect(offers(4520, 'Wein', from)).toEqual([`sure ${second.number}`]);
  const third = invoice(4520, { customer: 'joerg' });
  expect(offers(4520, 'Wein', from)).toEqual([`book ${second.number}`, `book ${third.number}`]);
});

test('an invoice of the old system is found by its number', () => {
  office.store(openingItem, { number: '25/0815', name: 'Alt', date: '2025-12-01', due: '2025-12-15', amount: 777 });
  expect(offers(777, 'Re. 25-0815')).toEqual(['sure 25/0815']);
});

test('what was recorded by hand is offered as a link, even where the rest of the invoice is the same amount', () => {
  office.store(payment, { day: '2026-06-21', amount: 5000, allocations: [{ item: first.id, amount: 5000 }] });
  expect(offers(5000, first.number)).toEqual([`link ${first.number}`, `book ${first.number}`]);
});

test('money for an invoice that was written off is offered, also beside a link', () => {
  office.store(payment, {
    day: '2026-06-19',
    amount: 9000,
    allocations: [{ item: first.id, amount: 9000, write_off: 1000 }],
  });
  expect(offers(1000, first.number)).toEqual([`link ${first.number}`, `book ${first.number}`]);
});

test('other currencies, payouts and debits are no payments', () => {
  expect(offers(10_000, first.number, { currency: 'CHF' })).toEqual(['setAside other']);
  expect(offers(10_000, 'Auszahlung', { name: 'Stripe Payments Europe' })).toEqual(['setAside payout']);
  expect(offers(-10_000, first.number)).toEqual(['setAside expense']);
});
