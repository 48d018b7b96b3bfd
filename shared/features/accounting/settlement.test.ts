import { beforeEach, describe, expect, test } from 'vitest';
import { depositFor, redraftOf } from './conversion';
import { GLASSES, PERSON, TestOffice, WINE } from './testing/test-office';

let office;
beforeEach(() => void (office = new TestOffice()));

const figures = ({ totals }) => [totals.total, ...totals.vat.map(({ amount }) => amount)];
const SETUP = { title: 'Rüsten', type: 'flat', tiers: [{ from: 0, value: 5000 }] };

describe('a correction', () => {
  test('takes a discount back with the goods', async () => {
    const invoice = office.issue({ items: [{ ...WINE, amount: 10 }], discount_amount: 1000 });
    expect(figures(await office.convert(invoice, 'correction'))).toEqual([-10_170, -1170]);
    expect(office.status(invoice)).toBe('closed');
  });

  test('that is the last takes the cent that the others left', async () => {
    const invoice = office.issue({ items: [{ ...WINE, amount: 3, price: 104 }] });
    const parts = [];
    for (let count = 0; count < 3; count++) parts.push(await office.convert(invoice, 'correction', [1]));
    expect(parts.map(({ totals, rounding }) => [totals.total, rounding])).toEqual([
      [-118, 0],
      [-118, 0],
      [-117, 1],
    ]);
  });

  test('has the share of a flat discount that its lines had, beside a credit line too', async () => {
    const items = [
      { ...WINE, amount: 10 },
      { ...WINE, amount: -5 },
    ];
    const invoice = office.issue({ items, discount_amount: 1000 });
    expect((await office.convert(invoice, 'correction', [10])).totals.net).toBe(-8000);
    expect(await office.convert(invoice, 'correction')).toMatchObject({ totals: { net: 4000 }, rounding: 0 });
  });

  test('gives shipping back at the rates at which it was billed', async () => {
    const items = [
      { ...WINE, amount: 10, price: 1130 },
      { ...GLASSES, amount: 1, price: 6000 },
    ];
    const invoice = office.issue({ items, vat_type: 'inclusive', shipping: 990 });
    const glasses = await office.draft(invoice, 'correction', [0, 1]);
    expect(figures(office.issue({ ...glasses, shipping: -990 }))).toEqual([-6990, -74, -1057]);
  });

  test('cannot take the last line and leave shipping behind', async () => {
    const half = await office.draft(office.issue({ items: [WINE], shipping: 990 }), 'correction', [50]);
    office.issue(half);
    expect(() => office.issue(half)).toThrow('goes back with its last lines');
  });

  test('keeps the regime of its invoice', async () => {
    const invoice = office.issue();
    office.configure({ shop: { vat: { regime: 'small_business' } } });
    expect(figures(await office.convert(invoice, 'correction', [10]))).toEqual([-11_300, -1300]);
    expect(figures(office.issue())).toEqual([120_000]);
  });

  test.each([
    ['address', { address: { ...PERSON, last_name: 'Andere' } }],
    ['kind of prices', { vat_type: 'inclusive' }],
    ['exemption', { exemption: 'export' }],
    ['discount rate', { discount_percent: 0 }],
    ['flat discount', { discount_amount: 0 }],
    ['basis of the flat discount', { discount_basis: null }],
    ['shipping', { shipping: -1 }],
    ['price', {}, { price: 1001 }],
    ['rate', {}, { vat_rate: 20 }],
    ['line discount', {}, { discount: 0 }],
    ['factors', {}, { factors: [] }],
    ['basis of the factors', {}, { factor_basis: null }],
    ['origin', {}, { sources: [] }],
  ])('cannot change the %s', async (_name, changes, lineChanges = {}) => {
    const items = [{ ...WINE, discount: 5, factors: [SETUP] }];
    const body = await office.draft(
      office.issue({ items, discount_percent: 2, discount_amount: 500 }),
      'correction',
      [10],
    );
    const changed = { ...body, ...changes, items: [{ ...body.items[0], ...lineChanges }] };
    expect(() => office.issue(changed)).toThrow('A correction takes back');
    expect(office.issue(body).number).toBe('RE-2026-0002');
  });
});

describe('a deposit', () => {
  let order;
  beforeEach(() => void (order = office.issue({ type: 'order' })));

  test('carries VAT per rate, and the final invoice deducts it even if drafted before', async () => {
    const final = await office.draft(order, 'invoice');
    expect(figures(order)).toEqual([137_000, 13_000, 4000]);
    expect(figures(await office.deposit(order, 30))).toEqual([41_100, 3900, 1200]);
    expect(figures(office.issue(final))).toEqual([95_900, 9100, 2800]);
    await expect(office.deposit(order, 10)).rejects.toThrow('Nothing of this');
  });

  test('is deducted once: by the last part, or by the one that is marked as final', async () => {
    await office.deposit(order, 10);
    const parts = [
      await office.convert(order, 'invoice', [10]),
      office.issue({ ...(await office.draft(order, 'invoice', [50])), is_final: true }),
      await office.convert(order, 'invoice'),
    ];
    expect(parts.map(({ deductions }) => deductions.length)).toEqual([0, 1, 0]);
  });

  test('never lifts what is billed above the order', async () => {
    const body = await depositFor(office, order.id, 60);
    office.issue(body);
    expect(() => office.issue(body)).toThrow('more than the order');
    await office.convert(order, 'invoice', [40]);
    await expect(office.deposit(order, 10)).rejects.toThrow('more than the order');
  });

  test('is an amount, and covers no lines', async () => {
    await expect(office.deposit(order, 0)).rejects.toThrow('above 0');
    const body = await office.draft(order, 'invoice', [10]);
    expect(() => office.issue({ ...body, deposit_percent: 10 })).toThrow('not lines');
  });

  test.each([{ vat_type: 'inclusive' }, { exemption: 'export' }])('binds the invoices against %j', async (change) => {
    const deposit = await depositFor(office, order.id, 30);
    expect(() => office.issue({ ...deposit, ...change })).toThrow('those of AB-2026-0001');
    office.issue(deposit);
    const final = await office.draft(await office.convert(order, 'delivery'), 'invoice');
    expect(() => office.issue({ ...final, ...change })).toThrow('those of RE-2026-0001');
  });

  test('can be cancelled only while no final invoice deducts it', async () => {
    const deposit = await office.deposit(order, 30);
    const final = await office.convert(order, 'invoice');
    await expect(office.convert(deposit, 'correction')).rejects.toThrow('Cancel the final invoice first');
    expect(figures(await office.convert(final, 'correction'))).toEqual([-95_900, -9100, -2800]);

    const again = office.issue(redraftOf(final));
    expect(figures(again)).toEqual([95_900, 9100, 2800]);
    await office.convert(again, 'correction');
    expect(figures(await office.convert(deposit, 'correction'))).toEqual([-41_100, -3900, -1200]);
    expect(figures(await office.convert(order, 'invoice'))).toEqual([137_000, 13_000, 4000]);
  });
});
