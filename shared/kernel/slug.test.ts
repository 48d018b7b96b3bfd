import { expect, test } from 'vitest';
import { keyInSlug, slugKeyOf, slugOf } from './slug';

test.each([
  ['Grüner Veltliner „Süß“ 2025', 'gruener-veltliner-suess-2025-'],
  ['Gru\u0308ner', 'gruener-'],
  ['Rosé / Cuvée?', 'rose-cuvee-'],
  ['赤ワイン', ''],
])('%s', (title, words) => {
  expect(slugOf('a', title)).toBe(words + slugKeyOf('a'));
  expect(keyInSlug(slugOf('a', title))).toBe(slugKeyOf('a'));
});

test('the key of an id never changes, because addresses are printed and linked', () => {
  expect(slugKeyOf('abc')).toBe('ba7816bf');
});
