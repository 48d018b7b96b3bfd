import { draft } from '@presshaus/shared/features/accounting/draft';
import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergeEdit } from './merge';
import { effectOf } from './operation';

const line = (uuid, fields = {}) => ({ uuid, title: uuid, vat_rate: 13, ...fields });
const body = (fields = {}) => draft.schema.parse({ items: [line('a'), line('b')], ...fields });
const merge = (stored, edited) => mergeEdit(draft, { base: body(), stored: body(stored), edited: body(edited) });
const at = (hour) => `2027-03-01T${hour}:00:00.000Z`;
const plan = (fields = {}) => productionPlan.schema.parse({ title: 'Füllen', start: at(10), end: at(14), ...fields });

describe('examples', () => {
  test('different fields, nested fields and fields of one line all merge', () => {
    const stored = { note: 'S', address: { city: 'Krems' }, items: [line('a', { price: 5 }), line('b')] };
    const edited = { reference: 'E', address: { zip: '3500' }, items: [line('a', { amount: 6 }), line('b')] };
    const items = [line('a', { price: 5, amount: 6 }), line('b')];
    const data = body({ note: 'S', reference: 'E', address: { city: 'Krems', zip: '3500' }, items });
    expect(merge(stored, edited)).toEqual({ data, clashes: [] });
  });

  test('in one field the stored value stands, and the rest of the edit is applied', () => {
    expect(merge({ note: 'S' }, { note: 'E', reference: 'E' })).toEqual({
      data: body({ note: 'S', reference: 'E' }),
      clashes: [{ path: ['note'], base: '', stored: 'S', edited: 'E' }],
    });
  });

  test('the same change on both sides is no clash', () => {
    const same = { note: 'same', items: [line('b'), line('c')] };
    expect(merge(same, same)).toEqual({ data: body(same), clashes: [] });
  });

  test('lines are added and removed on both sides', () => {
    const { data } = merge({ items: [line('b'), line('s')] }, { items: [line('a'), line('e')] });
    expect(data.items.map(({ uuid }) => uuid).sort()).toEqual(['e', 's']);
  });

  test('a removed line against a changed one is a clash, either way round', () => {
    const [removed, changed] = [{ items: [line('b')] }, { items: [line('a', { price: 5 }), line('b')] }];
    const path = ['items', { uuid: 'a' }];
    expect(merge(removed, changed)).toMatchObject({ data: body(removed), clashes: [{ path, edited: { price: 5 } }] });
    expect(merge(changed, removed)).toMatchObject({ data: body(changed), clashes: [{ path, edited: undefined }] });
  });

  test('start and end merge as one value, and so does a list without uuids', () => {
    const stored = plan({ start: at(11), resources: ['press'] });
    const edited = plan({ end: at(15), resources: ['tank'] });
    const { data, clashes } = mergeEdit(productionPlan, { base: plan(), stored, edited });
    expect(data).toEqual(stored);
    expect(clashes.map((clash) => clash.edited)).toEqual([['tank'], { start: at(10), end: at(15) }]);
  });

  test('two edits that break a rule together clash as a whole', () => {
    const [stored, edited] = [plan({ start: at(13) }), plan({ end: at(12), note: 'E' })];
    expect(mergeEdit({ ...productionPlan, together: [] }, { base: plan(), stored, edited })).toMatchObject({
      data: stored,
      clashes: [{ path: [], edited: { end: at(12), note: 'E' } }],
    });
  });

  test('an undo that meets a living record neither brings back its removed line nor reorders it', () => {
    const data = body({ items: [line('c'), line('b')] });
    const value = body({ items: [line('a'), line('b'), line('c')] });
    expect(effectOf(draft, { data, deleted: false }, { kind: 'save', base: null, value })).toMatchObject({
      next: { data },
      clashes: [{ path: ['items', { uuid: 'a' }], stored: undefined, edited: { uuid: 'a' } }],
    });
  });
});

describe('properties', () => {
  const word = fc.constantFrom('x', 'y', 'z');
  const anyLine = fc.record({ uuid: fc.constantFrom(...'abcde'), title: word, description: word });
  const version = fc
    .record({
      note: word,
      address: fc.record({ city: word, zip: word }),
      items: fc.uniqueArray(anyLine, { selector: ({ uuid }) => uuid }),
    })
    .map((fields) => body({ ...fields, items: fields.items.map((each) => line(each.uuid, each)) }));
  const forAll = (check) =>
    fc.assert(fc.property(fc.record({ base: version, stored: version, edited: version }), check), {
      seed: 3,
      numRuns: 500,
    });

  const leaves = ({ note, address, items }) => ({
    note,
    'address/city': address.city,
    'address/zip': address.zip,
    ...Object.fromEntries(
      items.flatMap((each) => ['title', 'description'].map((k) => [`items/${each.uuid}/${k}`, each[k]])),
    ),
  });

  test('the stored change stands, the edit is applied or in a clash, and nothing else changes', () => {
    forAll((versions) => {
      const { data, clashes } = mergeEdit(draft, versions);
      const [base, stored, edited, merged] = [versions.base, versions.stored, versions.edited, data].map(leaves);
      const clashing = clashes.map(({ path }) => path.map((step) => step.uuid ?? step).join('/'));
      for (const key of Object.keys({ ...base, ...stored, ...edited, ...merged })) {
        const isClash = clashing.some((path) => key.startsWith(path));
        if (stored[key] !== base[key]) expect(merged[key]).toBe(stored[key]);
        expect(merged[key]).toBe(isClash || edited[key] === base[key] ? stored[key] : edited[key]);
      }
    });
  });

  test('merging an edit a second time changes no value', () => {
    forAll((versions) => {
      const { data } = mergeEdit(draft, versions);
      expect(leaves(mergeEdit(draft, { ...versions, stored: data }).data)).toEqual(leaves(data));
    });
  });

  test('a side that changed nothing yields to the other', () => {
    forAll(({ base, stored: other }) => {
      expect(mergeEdit(draft, { base, stored: other, edited: base })).toEqual({ data: other, clashes: [] });
      expect(mergeEdit(draft, { base, stored: base, edited: other })).toEqual({ data: other, clashes: [] });
    });
  });
});
