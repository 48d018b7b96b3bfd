import { expect, test } from 'vitest';
import { documentTotals } from './document-totals';
import { documentBody } from './draft';

const line = (amount, price, vat_rate = 13) => ({ amount, price, vat_rate });
const RUSH = {
  type: 'percent',
  tiers: [
    { from: 100, value: 10 },
    { from: 0, value: 25 },
  ],
};
const SETUP = { type: 'flat', tiers: [{ from: 0, value: 5000 }] };

test.each([
  ['VAT is rounded once per rate', { items: [line(1, 104), line(1, 104), line(1, 104)] }, [312, 41, 353]],
  [
    'a gross price is not made net per bottle',
    { vat_type: 'inclusive', items: [line(12, 990)] },
    [10_513, 1367, 11_880],
  ],
  ['half a cent rounds up', { items: [line(1.005, 100, 20)] }, [101, 20, 121]],
  ['and down below zero', { items: [line(-1.005, 100, 20)] }, [-101, -20, -121]],
  [
    'shipping shares the rates',
    { vat_type: 'inclusive', shipping: 990, items: [line(10, 1130), line(1, 6000, 20)] },
    [15_859, 1374, 1057, 18_290],
  ],
  [
    'an exempt gross price loses its VAT',
    { vat_type: 'inclusive', exemption: 'export', items: [line(10, 1130)] },
    [10_000, 10_000],
  ],
  ['a gross total is not rebuilt from net', { vat_type: 'inclusive', items: [line(1, 1004)] }, [888, 116, 1004]],
  ['a line discount is not rounded per bottle', { items: [{ ...line(60, 895, 0), discount: 10 }] }, [48_330, 48_330]],
  [
    'factors take their tier, and come before the discount',
    { items: [{ ...line(100, 100, 0), discount: 10, factors: [RUSH, SETUP] }] },
    [14_400, 14_400],
  ],
  [
    'a part keeps its tier, and its share of a flat factor',
    { items: [{ ...line(10, 100, 0), factor_basis: 100, factors: [RUSH, SETUP] }] },
    [1600, 1600],
  ],
  [
    'the document’s discount is spread over the rates',
    { discount_percent: 10, items: [line(100, 1000), line(40, 500, 20)] },
    [108_000, 11_700, 3600, 123_300],
  ],
  ['a discount never exceeds the goods', { discount_amount: 5000, items: [line(1, 1000)] }, [0, 0]],
  ['nothing comes to nothing', {}, [0, 0]],
])('%s', (_name, body, figures) => {
  const { net, vat, total } = documentTotals(documentBody.parse(body));
  expect([net, ...vat.map(({ amount }) => amount), total]).toEqual(figures);
});
