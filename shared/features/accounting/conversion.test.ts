import { beforeEach, describe, expect, test } from 'vitest';
import { shopOrder } from '../sales/shop-order';
import { convert, copyOf, redraftOf } from './conversion';
import { documentTotals } from './document-totals';
import { GLASSES, PERSON, TestOffice, WINE } from './testing/test-office';

let office;
beforeEach(() => void (office = new TestOffice()));

const amounts = ({ items }) => items.filter(({ kind }) => kind === 'item').map(({ amount }) => amount);
const titles = ({ items }) => items.map(({ title }) => title);
const newOrder = (fields) => office.issue({ type: 'order', ...fields });

describe('an order', () => {
  test('is delivered in parts and invoiced together, and its status follows', async () => {
    const order = newOrder({ shipping: 990, discount_amount: 5000 });
    expect(office.status(order)).toBe('open');
    const first = await office.convert(order, 'delivery', [60.5, 0]);
    expect(office.status(order)).toBe('partial');
    office.now = '2026-06-20T10:00:00.000Z';
    const second = await office.convert(order, 'delivery');
    expect(amounts(second)).toEqual([39.5, 40]);

    const invoice = await office.convert([first, second], 'invoice');
    expect(invoice).toMatchObject({ totals: order.totals, delivery_from: '2026-06-15', delivery_date: '2026-06-20' });
    expect(titles(invoice)).toEqual([
      'Lieferschein LS-2026-0001',
      'Wein',
      'Lieferschein LS-2026-0002',
      'Wein',
      'Gläser',
    ]);
    expect([order, first, second].map((each) => office.status(each))).toEqual(['complete', 'complete', 'complete']);
    await expect(office.draft(order, 'invoice')).rejects.toThrow('Nothing of this is still open');
  });

  test('is invoiced for the days on which the billed goods went out, not for the day of the invoice', async () => {
    const period = ({ delivery_from, delivery_date }) => [delivery_from, delivery_date];
    const order = newOrder({ items: [WINE], delivery_date: '2026-06-01' });
    expect(period(await office.draft(order, 'invoice'))).toEqual([null, null]);
    const notes = [];
    for (const day of ['16', '18', '20']) {
      office.now = `2026-06-${day}T10:00:00.000Z`;
      notes.push(await office.convert(order, 'delivery', [30]));
    }
    office.now = '2026-07-05T10:00:00.000Z';
    expect(period(await office.draft(order, 'invoice', [90]))).toEqual(['2026-06-16', '2026-06-20']);
    expect(period(await office.draft(order, 'invoice'))).toEqual(['2026-06-16', null]);

    await office.convert(notes[1], 'invoice');
    expect(period(await office.convert(order, 'invoice', [30]))).toEqual([null, '2026-06-16']);
    expect(period(await office.convert(order, 'invoice', [30]))).toEqual([null, '2026-06-20']);
    expect(period(await office.convert(order, 'invoice'))).toEqual([null, '2026-07-05']);
  });

  test('refuses too much, a negative part, an unknown line and a way back', async () => {
    const order = newOrder();
    await expect(office.draft(order, 'delivery', [100.001])).rejects.toThrow('Only 100 of “Wein”');
    await expect(office.draft(order, 'delivery', [-1])).rejects.toThrow('items.0.amount');
    await expect(office.draft(order, 'delivery', [1, 1, 1])).rejects.toThrow('items.2.uuid');
    await expect(office.draft(order, 'offer')).rejects.toThrow('cannot be converted');
  });

  test('keeps all its headings when it is taken whole, and else those above a line', async () => {
    const heading = (title) => ({ kind: 'heading', title, vat_rate: 0 });
    const order = newOrder({ items: [heading('A'), heading('B'), WINE, heading('C'), GLASSES, heading('D')] });
    expect(titles(await office.draft(order, 'invoice'))).toEqual(titles(order));
    const part = await convert(office, [order.id], 'invoice', [{ uuid: order.items[4].uuid, amount: 1 }]);
    expect(titles(part)).toEqual(['C', 'Gläser']);
  });

  test('of the shop bills its shipping with the first part', async () => {
    const items = [{ ...WINE, item: 'wine', uuid: 'line', amount: 10, price: 1130 }];
    const totals = {
      items: 11_300,
      discount: 0,
      shipping: 990,
      vat: [],
      voucher_used: 0,
      voucher_rest: 0,
      total: 12_290,
    };
    const buyer = { owner: null, email: 'a@example.com', shippingAddress: PERSON, invoiceAddress: PERSON };
    const terms = { pickup: false, selectedPayment: 'advancepayment', vat_type: 'inclusive', exemption: null };
    office.store(shopOrder, { number: 'B-1', state: 'paid', items, totals, ...buyer, ...terms }, 'order');
    const order = { id: 'order', items };
    const half = await office.draft(order, 'invoice', [5]);
    expect(office.issue(half).totals.total).toBe(6640);
    expect(() => office.issue(half)).toThrow('shipping');
    expect((await office.convert(order, 'invoice')).totals.total).toBe(5650);
  });
});

describe('nothing is covered twice', () => {
  test('by two drafts of the same quantity', async () => {
    const part = await office.draft(newOrder(), 'invoice', [60]);
    office.issue(part);
    expect(() => office.issue(part)).toThrow('Only 40 of “Wein”');
  });

  test('by an offer that becomes an order and also an invoice', async () => {
    const offer = office.issue({ type: 'offer' });
    const [order, invoice] = [await office.draft(offer, 'order'), await office.draft(offer, 'invoice')];
    office.issue(order);
    expect(() => office.issue(invoice)).toThrow('Only 0 of “Wein”');
    expect(() => office.issue(order)).toThrow('Only 0 of “Wein”');
    await expect(office.draft(offer, 'delivery')).rejects.toThrow('Nothing of this');
  });

  test('though an order may be larger than its offer', async () => {
    const body = await office.draft(office.issue({ type: 'offer', items: [WINE] }), 'order');
    const order = office.issue({ ...body, items: [{ ...body.items[0], amount: 120 }] });
    expect(amounts(await office.convert(await office.convert(order, 'delivery'), 'invoice'))).toEqual([120]);
  });

  test('by a collective invoice over deliveries whose order was partly invoiced', async () => {
    const order = newOrder({ items: [WINE] });
    const deliveries = [await office.convert(order, 'delivery', [50]), await office.convert(order, 'delivery')];
    await office.convert(order, 'invoice', [30]);
    expect(amounts(await office.convert(deliveries, 'invoice'))).toEqual([50, 20]);
  });

  test('by deliveries that both carry the order’s shipping', async () => {
    const half = await office.draft(newOrder({ shipping: 990 }), 'delivery', [50, 20]);
    expect((await office.convert([office.issue(half), office.issue(half)], 'invoice')).shipping).toBe(990);
  });

  test('by a line that hides its order, or offsets an excess', async () => {
    const body = await office.draft(await office.convert(newOrder({ items: [WINE] }), 'delivery'), 'invoice');
    const [line] = body.items;
    expect(() => office.issue({ ...body, items: [{ ...line, sources: line.sources.slice(0, 1) }] })).toThrow('items');
    expect(() => office.issue({ ...body, parents: [] })).toThrow('items');
    const offset = [-50, 150].map((amount) => ({ ...line, uuid: undefined, amount }));
    expect(() => office.issue({ ...body, items: offset })).toThrow('Only 100');
  });

  test('by restoring a cancelled invoice twice, however far down the succession', async () => {
    const invoice = office.issue();
    expect(() => office.issue(redraftOf(invoice))).toThrow('RE-2026-0001 already stands');
    await office.convert(invoice, 'correction');
    const second = office.issue(redraftOf(invoice));
    expect(() => office.issue(redraftOf(invoice))).toThrow('RE-2026-0003 already stands');
    await office.convert(second, 'correction');
    office.issue(redraftOf(second));
    expect(() => office.issue(redraftOf(invoice))).toThrow('RE-2026-0005 already stands');
    expect(office.issue(copyOf(second, 'invoice')).replaces).toBeNull();
  });
});

test('shipping that the order does not have may be added to each part', async () => {
  const half = { ...(await office.draft(newOrder(), 'invoice', [50])), shipping: 990 };
  expect([office.issue(half).shipping, office.issue(half).shipping]).toEqual([990, 990]);
});

test('a copy of a part has that part’s discount, and a copy of a correction is positive', async () => {
  const invoice = await office.convert(newOrder({ items: [WINE], discount_amount: 10_000 }), 'invoice', [25]);
  const correction = await office.convert(invoice, 'correction');
  for (const source of [invoice, correction]) expect(documentTotals(copyOf(source, 'offer')).net).toBe(22_500);
});

describe('states', () => {
  test('cancelling waits for the descendants, and restoring for open quantities', async () => {
    const order = newOrder();
    const delivery = await office.convert(order, 'delivery');
    const invoice = await office.convert(delivery, 'invoice');
    expect(() => office.move(order, 'cancelled')).toThrow('LS-2026-0001, RE-2026-0001');
    expect(() => office.move(invoice, 'cancelled')).toThrow('by a correction');
    await office.convert(invoice, 'correction');
    office.move(delivery, 'cancelled');
    expect([office.status(delivery), office.status(order)]).toEqual(['closed', 'open']);

    const other = await office.convert(order, 'delivery', [1]);
    expect(() => office.move(delivery, 'active')).toThrow('quantities of AB-2026-0001');
    office.move(other, 'cancelled');
    office.move(order, 'cancelled');
    expect(() => office.move(delivery, 'active')).toThrow('AB-2026-0001 is cancelled');
    office.move(order, 'active');
    office.move(delivery, 'active');
    expect(office.status(order)).toBe('partial');
  });

  test('a closed order takes nothing more, but its delivery is still invoiced', async () => {
    const order = newOrder();
    const [delivery, late] = [await office.convert(order, 'delivery', [10]), await office.draft(order, 'delivery')];
    office.move(order, 'closed');
    expect(() => office.issue(late)).toThrow('cancelled or closed');
    expect(() => office.move(order, 'cancelled')).toThrow('Restore it first');
    expect(amounts(await office.convert(delivery, 'invoice'))).toEqual([10]);
  });
});
