import { beforeEach, expect, test } from 'vitest';
import { PERSON, TestOffice, WINE } from '../testing/test-office';
import { revenueOf } from './revenue';

let office;
beforeEach(() => void (office = new TestOffice()));

const ranks = (ranking) => ranking.map(({ name, net, amount }) => [name, net, amount]);
const byMonth = ({ months }) => Object.fromEntries(months.map((net, at) => [at + 1, net]).filter(([, net]) => net));

test('invoices count in their month and year, less corrections, and other documents do not', async () => {
  const [offer, invoice] = [office.issue({ type: 'offer' }), office.issue()];
  office.now = '2026-12-31T10:00:00.000Z';
  const correction = await office.convert(invoice, 'correction', [6, 40]);
  office.now = '2026-12-31T23:30:00.000Z';
  const documents = [offer, invoice, correction, office.issue({ items: [WINE] })];

  const revenue = revenueOf(documents, 2026);
  expect(byMonth(revenue)).toEqual({ 6: 120_000, 12: -26_000 });
  expect(revenue.customers).toMatchObject([{ name: 'Probe', net: 94_000 }]);
  expect(ranks(revenue.items)).toEqual([['Wein', 94_000, 94]]);
  expect(byMonth(revenueOf(documents, 2027))).toEqual({ 1: 100_000 });
});

test('a deposit counts in its own month, and its goods once', async () => {
  const order = office.issue({ type: 'order', items: [WINE] });
  const deposit = await office.deposit(order, 30);
  office.now = '2026-08-01T10:00:00.000Z';
  const revenue = revenueOf([order, deposit, await office.convert(order, 'invoice')], 2026);
  expect(byMonth(revenue)).toEqual({ 6: 30_000, 8: 70_000 });
  expect(ranks(revenue.items)).toEqual([['Wein', 100_000, 100]]);
});

test('a deposit that was taken back leaves nothing behind', async () => {
  const deposit = await office.deposit(office.issue({ type: 'order' }), 30);
  const revenue = revenueOf([deposit, await office.convert(deposit, 'correction')], 2026);
  expect(revenue).toEqual({ months: Array(12).fill(0), customers: [], items: [] });
});

test('gross prices are ranked without their VAT, which a small business does not have', () => {
  const gross = { vat_type: 'inclusive', items: [{ ...WINE, amount: 10, price: 1130 }] };
  expect(ranks(revenueOf([office.issue(gross)], 2026).items)).toEqual([['Wein', 10_000, 10]]);
  office.configure({ shop: { vat: { regime: 'small_business' } } });
  expect(ranks(revenueOf([office.issue(gross)], 2026).items)).toEqual([['Wein', 11_300, 10]]);
});

test('merged customers are one, namesakes in two places are two, and the largest comes first', () => {
  const sale = (amount, fields) => office.issue({ items: [{ ...WINE, amount }], ...fields });
  const documents = [
    sale(1, {}),
    sale(2, { address: { ...PERSON, zip: '1010' } }),
    sale(3, { customer: 'merged' }),
    sale(4, { customer: 'kept' }),
  ];
  const { customers } = revenueOf(documents, 2026, () => 'kept');
  expect(customers.map(({ net }) => net)).toEqual([7000, 2000, 1000]);
});

test('a wine is ranked once, whether it was picked, renamed or typed freely', () => {
  const lines = [WINE, { ...WINE, article: 'wine', title: 'Wein, alt' }, { ...WINE, article: 'wine' }];
  const documents = lines.map((line) => office.issue({ items: [line] }));
  expect(ranks(revenueOf(documents, 2026).items)).toEqual([['Wein', 300_000, 300]]);
});
