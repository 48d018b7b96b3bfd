import { expect, test } from 'vitest';
import { invoiceFromOrder, requireStillOpen } from './conversion';

const ORDER = {
  number: 'B-1001',
  state: 'paid',
  invoiceAddress: { last_name: 'Probe' },
  vat_type: 'inclusive',
  exemption: null,
  items: [
    { uuid: 'wine', title: 'Wein', amount: 10, price: 1130, vat_rate: 13 },
    { uuid: 'glasses', title: 'Gläser', amount: 1, price: 6000, vat_rate: 20 },
  ],
  totals: { shipping: 990 },
};

function booksWith(invoices, order = ORDER) {
  const row = { id: 'order', data: order };
  const reader = {
    get: async (_entity, id) => (id === row.id ? row : undefined),
    find: async () => invoices.map((body) => ({ data: { bytes: JSON.stringify(body) } })),
  };
  return { convert: (parts) => invoiceFromOrder(reader, row, parts), check: (body) => requireStillOpen(reader, body) };
}

const wine = (amount) => ({ uuid: 'wine', amount });
const amounts = ({ items }) => items.map(({ source_line, amount }) => [source_line, amount]);

test('the rest of an order is what no invoice covers', async () => {
  const first = await booksWith([]).convert([wine(2.2), wine(1.1)]);
  const rest = await booksWith([first]).convert();
  expect([amounts(first), first.shipping]).toEqual([[['wine', 3.3]], 990]);
  expect([amounts(rest), rest.shipping]).toEqual([
    [
      ['wine', 6.7],
      ['glasses', 1],
    ],
    0,
  ]);
  await expect(booksWith([first, rest]).convert()).rejects.toThrow('Nothing of this is still open');
});

test('too much, an unknown line and a cancelled order are refused', async () => {
  await expect(booksWith([]).convert([wine(6), wine(5)])).rejects.toThrow('Only 10 of “Wein”');
  await expect(booksWith([]).convert([{ uuid: 'beer', amount: 1 }])).rejects.toThrow('items.0.uuid');
  await expect(booksWith([], { ...ORDER, state: 'cancelled' }).convert()).rejects.toThrow('cancelled');
});

test('a draft cannot be issued once its quantities are taken, or its order is cancelled or unknown', async () => {
  const body = await booksWith([]).convert([wine(6)]);
  await expect(booksWith([body]).check(body)).rejects.toThrow('Only 4 of “Wein”');
  await expect(booksWith([], { ...ORDER, state: 'cancelled' }).check(body)).rejects.toThrow('cancelled');
  await expect(booksWith([]).check({ ...body, parent: 'other' })).rejects.toThrow('parent');
});

test('two parts that were drafted side by side do not both bill the shipping', async () => {
  const half = await booksWith([]).convert([wine(5)]);
  await expect(booksWith([half]).check(half)).rejects.toThrow('shipping');
  await expect(booksWith([half]).check({ ...half, shipping: 0 })).resolves.toBeUndefined();
  await expect(booksWith([]).check({ ...half, shipping: 1990 })).resolves.toBeUndefined();
});
