import { expect, test } from 'vitest';
import { business } from '../../settings/config';
import { paymentCode } from './payment-code';

const SELLER = business.parse({ title: 'Weingut Lösshöhe', iban: 'AT61 1904 3002 3457 3201', bic: 'BKAUATWW' });
const linesOf = (changes, amount = 1230) => paymentCode({ ...SELLER, ...changes }, amount, 'RE-2026-0001')?.split('\n');

test('the lines follow the EPC standard', () => {
  expect(linesOf({}).join('|')).toBe(
    'BCD|002|1|SCT|BKAUATWW|Weingut Lösshöhe|AT611904300234573201|EUR12.30|||RE-2026-0001',
  );
});

test('a name stays on its line and within 70 characters, and a malformed BIC is left out', () => {
  expect(linesOf({ title: `Gut\n${'x'.repeat(100)}`, bic: 'BKAU' }).slice(4, 7)).toEqual([
    '',
    `Gut ${'x'.repeat(66)}`,
    SELLER.iban,
  ]);
});

test('there is no code for what the standard cannot express', () => {
  const codes = [
    linesOf({ iban: '' }),
    linesOf({}, 0),
    linesOf({}, 100_000_000_000),
    linesOf({ title: '🍇'.repeat(70) }),
  ];
  expect(codes).toEqual([undefined, undefined, undefined, undefined]);
});
