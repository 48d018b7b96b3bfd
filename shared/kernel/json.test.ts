import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalJson, isNestedDeeperThan, mergeObjects, sameJson } from './json';

test('two values are the same exactly if their canonical bytes are', () => {
  const keys = fc.constantFrom('a', 'b', 'constructor', '__proto__');
  const leaf = fc.constantFrom(1, '1', null, [], {});
  const value = fc.dictionary(keys, leaf, { maxKeys: 2 }).map((each) => JSON.parse(JSON.stringify(each)));
  const property = fc.property(value, value, (a, b) => {
    expect(sameJson(a, b)).toBe(canonicalJson(a) === canonicalJson(b));
    expect(sameJson(a, JSON.parse(canonicalJson(a)))).toBe(true);
  });
  fc.assert(property, { seed: 3481, numRuns: 1000 });
});

test('canonical bytes are fixed, because hashes rest on them', () => {
  expect(canonicalJson({ b: [2, undefined], a: { d: 'ö', c: undefined } })).toBe('{"a":{"d":"ö"},"b":[2,null]}');
  expect(sameJson({ a: undefined }, { b: undefined })).toBe(true);
});

test('objects merge, and arrays replace', () => {
  const merged = mergeObjects({ info: { a: 1, b: 2 }, list: [1, 2] }, { info: { b: 3 }, list: [9] });
  expect(merged).toEqual({ info: { a: 1, b: 3 }, list: [9] });
});

test('nesting is measured without following it to its end', () => {
  const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
  expect([3, 4, 100_000].map((depth) => isNestedDeeperThan(3, nested(depth)))).toEqual([false, true, true]);
});
