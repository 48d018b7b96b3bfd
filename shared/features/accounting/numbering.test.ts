import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { isRefusal } from '../../kernel/errors';
import { hashText } from '../../kernel/hash';
import { chainFaults } from './chain-check';
import { issuedDocument } from './issued-document';
import { TestOffice, WINE } from './testing/test-office';

let office;
beforeEach(() => void (office = new TestOffice()));

const number = (fields, series) => office.issue({ items: [WINE], ...fields }, series).number;
const pattern = (numbering, book = 'invoice') => office.configure({ accounting: { numbers: { [book]: numbering } } });
const enter = (year) => (office.now = `${year}-01-05T10:00:00.000Z`);
const stored = (documents) => Promise.all(documents.map(async ({ id }) => (await office.get(issuedDocument, id)).data));

test('a correction counts with the invoices, and other books and devices apart', async () => {
  pattern({ start: { year: 2026, number: 57 } });
  const invoice = office.issue();
  const correction = await office.convert(invoice, 'correction');
  expect([invoice.number, correction.number, number({ type: 'offer' }), number({}, 'G1'), number()]).toEqual([
    'RE-2026-0057',
    'RE-2026-0058',
    'AN-2026-0001',
    'RE-2026-G1-0001',
    'RE-2026-0059',
  ]);
});

test('a start number holds for its year, and only before the first document', () => {
  pattern({ start: { year: 2026, number: 42 } });
  number();
  pattern({ start: { year: 2026, number: 7 } });
  expect(number()).toBe('RE-2026-0043');
  enter(2027);
  expect([number(), number({ date: '2026-12-31' })]).toEqual(['RE-2027-0001', 'RE-2026-0044']);
});

test('switching the yearly reset off and on skips nothing', () => {
  for (let count = 0; count < 5; count++) number();
  enter(2027);
  number();
  pattern({ yearly: false });
  expect(number()).toBe('RE-2027-0002');
  enter(2028);
  expect(number()).toBe('RE-2028-0003');
  pattern({ yearly: true });
  expect(number()).toBe('RE-2028-0004');
  enter(2029);
  expect(number()).toBe('RE-2029-0001');
});

test('a pattern that another book or a device has is refused, and one that it once had stops at its numbers', () => {
  expect(() => pattern({ prefix: 'an-{YYYY}-' })).toThrow('a pattern of its own');
  expect(() => pattern({ prefix: 'RE-{YYYY}-G1-' })).toThrow('series of devices');
  number({ type: 'offer' });
  pattern({ prefix: 'O{YY}-' }, 'offer');
  pattern({ prefix: 'AN-{YYYY}-' });
  expect(() => number()).toThrow('AN-2026-0001 has been given before');
  pattern({ prefix: 'R{YY}{MM}/', digits: 2 });
  expect(number()).toBe('R2606/01');
});

test('numbers never repeat or skip, whatever is changed between them', async () => {
  const book = fc.constantFrom('offer', 'invoice');
  const numbering = fc.record({
    prefix: fc.constantFrom('A-', 'A-1', 'A-{YY}-', 'A-26-', 'A-{YYYY}-', 'B{YY}{MM}', 'B{YY}'),
    digits: fc.integer({ min: 1, max: 2 }),
    yearly: fc.boolean(),
    start: fc.option(
      fc.record({ year: fc.integer({ min: 2026, max: 2028 }), number: fc.integer({ min: 1, max: 12 }) }),
    ),
  });
  const step = fc.record({ book, change: fc.option(numbering, { freq: 2 }), when: fc.constantFrom(0, 0, 0, 0, -1, 1) });

  const play = async (steps) => {
    office = new TestOffice();
    const issued = [];
    let year = 2026;
    for (const { book, change, when } of steps) {
      enter((year += Math.max(0, when)));
      try {
        if (change) pattern(change, book);
        const document = office.issue({ type: book, items: [WINE], date: when < 0 ? `${year - 1}-12-30` : null });
        const earlier = issued.filter(({ type }) => type === book);
        const { start, yearly } = office.settings.accounting.numbers[book];
        const isFirst = !earlier.some(({ date }) => !yearly || date.slice(0, 4) === document.date.slice(0, 4));
        const expected = isFirst ? [1, start?.number] : earlier.map(({ serial }) => serial + 1);
        expect(expected).toContain(document.serial);
        issued.push(document);
      } catch (error) {
        if (!isRefusal(error)) throw error;
      }
    }
    expect(new Set(issued.map(({ number }) => number)).size).toBe(issued.length);
    for (const book of ['offer', 'invoice'])
      expect(chainFaults(await stored(issued.filter(({ type }) => type === book)))).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 25 }), play), { seed: 4, numRuns: 80 });
});

test('the check of a chain finds what was removed, doubled, altered or rewritten', async () => {
  const [first, second, third] = await stored([office.issue(), office.issue(), office.issue()]);
  const faults = (...chain) => chainFaults(chain).map(({ kind, number }) => `${kind} ${number.at(-1)}`);
  const rewritten = ({ bytes }, from, to) => ({
    bytes: bytes.replace(from, to),
    hash: hashText(bytes.replace(from, to)),
  });
  const cheaper = rewritten(second, '"price":1000', '"price":1');
  expect(faults(third, first, second)).toEqual([]);
  expect([faults(first, third), faults(second, third)]).toEqual([['missing 3'], ['missing 2']]);
  expect(faults(first, second, second, third)).toEqual(['repeated 2']);
  expect(faults(first, { ...cheaper, hash: second.hash }, third)).toEqual(['altered 2']);
  expect(faults(first, cheaper, third)).toEqual(['unlinked 3']);
  expect(faults(first, second, rewritten(third, '"serial":3', '"serial":4'))).toEqual(['skipped 3']);
});
