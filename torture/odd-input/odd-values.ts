import { isObject } from '@presshaus/shared/kernel/json';
import type { Random } from '../random';

/** `ODD_SEED` gives other choices, and `ODD_ROUNDS` more of them. */
export const SEED = Number(process.env.ODD_SEED ?? 1);
export const ROUNDS = Number(process.env.ODD_ROUNDS ?? 1);

/** None of them names a host. */
export const ODD_TEXTS = [
  ...[
    '',
    ' ',
    '\0',
    'a\r\nb: c',
    '\ud800',
    '🍷',
    'İß\u202e\u0301',
    '%',
    '%00',
    '..',
    '/',
    '\\',
    '(',
    '[a-',
    '$&',
    '"\'<b>&',
  ],
  ...[
    '__proto__',
    'constructor',
    'toString',
    '_design/x',
    '_local/x',
    '=1+1',
    '{{x}}',
    'x'.repeat(199),
    'ä '.repeat(3000),
  ],
  ...['0', '-1', '1e309', 'NaN', '0.0001', '1.234,5', '9'.repeat(20), '24:00', 'null', '[]'],
];
const ODD_DAYS = ['0000-01-01', '0001-01-01', '1899-12-31', '2027-02-30', '2028-02-29', '2027-03-28', '9999-12-31'];
const ODD_NUMBERS = [0, -1, 1, 0.001, 0.5, 100, 999_999, 2 ** 31, 1e11, -1e11, 2 ** 53 - 1, 1e308, 5e-324];
const ODD_SHAPES = [
  ...[null, true, false, [], {}, [[]], [null], ['a', 'a'], { length: 1e9 }, { toString: 1 }],
  JSON.parse('{"__proto__":{"isPolluted":true},"constructor":{"prototype":{"isPolluted":true}}}') as unknown,
];

/** Mostly of the same kind, since that gets past a schema and reaches the rules behind it. */
export function oddFor(value: unknown, random: Random): unknown {
  if (random.chance(0.25)) return random.pick([undefined, ...ODD_SHAPES, ...ODD_NUMBERS.slice(0, 3), 'x']);
  if (typeof value === 'number') return random.pick(ODD_NUMBERS);
  if (typeof value === 'boolean') return !value;
  if (Array.isArray(value)) return random.pick([[], [value, value].flat(), value.toReversed()]);
  if (typeof value === 'string' && /^\d{4}-\d\d-\d\d/.test(value)) return `${random.pick(ODD_DAYS)}${value.slice(10)}`;
  return random.pick(value === null ? [...ODD_TEXTS, ...ODD_DAYS, ...ODD_NUMBERS] : ODD_TEXTS);
}

/** A copy with one odd value somewhere in it. A `host` stays as it is, because the server would look it up. */
export function spoil(value: unknown, random: Random): unknown {
  const keys = typeof value === 'object' && value ? Object.keys(value).filter((key) => key !== 'host') : [];
  const key = random.pick(keys);
  if (key === undefined || random.chance(0.08)) return oddFor(value, random);
  if (Array.isArray(value)) return value.with(Number(key), spoil(value[Number(key)], random));
  return isObject(value) ? { ...value, [key]: spoil(value[key], random) } : value;
}

/** A copy with a few bytes overwritten, and sometimes cut short. */
export function damage(bytes: Uint8Array, random: Random): Uint8Array {
  const copy = Uint8Array.from(bytes);
  for (let edits = 1 + random.below(3); edits > 0; edits--) {
    const at = random.below(copy.length);
    copy.fill(random.pick([0, 0x7f, 0xff, random.below(256)]) ?? 0, at, at + (random.pick([1, 2, 4]) ?? 1));
  }
  return random.chance(0.1) ? copy.subarray(0, random.below(copy.length)) : copy;
}

/** As a query or a form, where a list is a repeated field and an object has brackets. */
export function asForm(fields: unknown): URLSearchParams {
  const text = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value ?? null));
  const pairs = Object.entries(isObject(fields) ? fields : {}).flatMap(([name, value]): [string, string][] => {
    if (isObject(value)) return Object.entries(value).map(([key, each]) => [`${name}[${key}]`, text(each)]);
    return value === undefined ? [] : [value].flat().map((each) => [name, text(each)]);
  });
  return new URLSearchParams(pairs);
}
