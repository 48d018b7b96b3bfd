import { expect, test } from 'vitest';
import { documentTotals } from './document-totals';
import { documentBody } from './draft';

const line = (amount, price, vat_rate = 13) => ({ amount, price, vat_rate });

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
  ['nothing comes to nothing', {}, [0, 0]],
])('%s', (_name, body, figures) => {
  const { net, vat, total } = documentTotals(documentBody.parse(body));
  expect([net, ...vat.map(({ amount }) => amount), total]).toEqual(figures);
});
