import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { camt } from '@presshaus/shared/features/books/bank/testing/camt';
import { parsePosition } from '@presshaus/shared/features/content/place';
import { productImporter } from '@presshaus/shared/features/imports/products/product-importer';
import { parseDay } from '@presshaus/shared/kernel/dates';
import { AppError } from '@presshaus/shared/kernel/errors';
import { day } from '@presshaus/shared/kernel/fields';
import { parseNumber } from '@presshaus/shared/kernel/numbers';
import { openSource } from '@presshaus/shared/tables/import-source';
import { quoted } from '@presshaus/shared/tables/write-csv';
import { rowsXml, workbook } from '@presshaus/shared/tables/testing/workbook';
import { strToU8, zipSync } from 'fflate';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { readArchive } from '../../server/features/backup/archive/read-archive';
import { backupsOf } from '../../server/features/backup/backups';
import { OPERATOR } from '../../server/features/backup/control';
import { importKinds } from '../../server/features/imports/kinds';
import { StartError } from '../../server/platform/start-error';
import { TestServer } from '../../server/testing/test-server';
import { Random } from '../random';
import { damage, ODD_TEXTS, ROUNDS, SEED } from './odd-values';

/** They only end a reader that has run away. Each input is read in milliseconds and a few megabytes. */
const CAP = { milliseconds: 20_000, bytes: 500e6 };

const random = new Random(SEED);
const faults = new Map();
const PIECES = [
  ...ODD_TEXTS,
  ...'0 1 . , ; " \n \t - + : ( ) < > </ & &# &#x110000; ]]> <a> e € 31.12. 9999 Mai x'.split(' '),
  ' ',
];

afterEach(() => {
  const found = [...faults.values()];
  faults.clear();
  expect(found.join('\n\n')).toBe('');
});

/** A long run of one piece finds a pattern that backtracks. */
function piece() {
  const text = random.pick(PIECES);
  return random.chance(0.03) ? text.slice(0, 4).repeat(20_000) : text;
}

function mangled(text) {
  let result = text;
  for (let edits = 1 + random.below(3); edits > 0; edits--) {
    const from = random.below(result.length + 1);
    const to = from + random.pick([0, 0, 1, 3, 20, result.length]);
    result =
      result.slice(0, from) + random.pick([piece(), piece(), '', result.slice(from, to).repeat(2)]) + result.slice(to);
  }
  return result;
}

const damaged = (bytes) => damage(bytes, random);

/** Reading ends with a result or a refusal. Answers how many were read. */
async function survive(count, make, read) {
  let taken = 0;
  for (let turn = 0; turn < count * ROUNDS; turn++) {
    const input = await make();
    const [began, memory] = [process.cpuUsage(), process.memoryUsage.rss()];
    const note = (what) => {
      const text = (typeof input === 'string' ? input : Buffer.from(input).toString()).replace(
        /(.{1,4}?)\1{30,}/gs,
        '$1…',
      );
      faults.set(what, `${JSON.stringify(text).slice(0, 700)}\n${what}`);
    };
    try {
      await read(input);
      taken++;
    } catch (error) {
      if (!(error instanceof AppError || error instanceof StartError))
        note(error.stack.split('\n').slice(0, 4).join('\n'));
    }
    const milliseconds = process.cpuUsage(began).user / 1000;
    if (milliseconds > CAP.milliseconds) note(`It took ${milliseconds} ms`);
    if (process.memoryUsage.rss() - memory > CAP.bytes) note('It took too much memory');
  }
  return taken;
}

test('typed numbers, days and positions give a value that is whole, or a problem', async () => {
  const samples = ['1.234,50', '-12.5', '€ 1 234,-', '31.12.2027', '3.5.', '2027-02-28', '+14', '48.43, 15.82'];
  await survive(
    600,
    () => mangled(random.pick(samples)),
    (typed) => {
      const { value: number = 0 } = parseNumber(typed, random.below(4), random.pick(['de', 'en']));
      const { value: date = '2027-01-01' } = parseDay(typed, '2027-05-03');
      const { value: position = {} } = parsePosition(typed);
      expect([number, ...Object.values(position)].every(Number.isFinite)).toBe(true);
      day.parse(date);
    },
  );
});

const CELLS = [
  '',
  '',
  '',
  '1',
  '12,50',
  '1.234',
  '03.05.2027',
  'Riesling',
  'berta@example.com',
  'AT',
  'ja',
  '0,75 l',
  'RE-1',
];
const FITTING = [
  [/mail/, 'berta@example.com'],
  [/date|day|_at$|due/, '03.05.2027'],
  [/price|amount|total|gross|open/, '12,50'],
  [/title|name|company|customer|number/, 'Probe'],
];

/** With the columns that it needs and a few others, and an odd cell here and there. */
function tableFor({ columns }) {
  const fields = Object.entries(columns).filter(([, { required }]) => required || random.chance(0.2));
  const cellOf = ([field]) => {
    const cell =
      FITTING.find(([pattern]) => pattern.test(field))?.[1] ?? (random.chance(0.3) ? random.pick(CELLS) : '');
    return random.chance(0.5 / fields.length) ? mangled(cell) : cell;
  };
  return [fields.map(([, { label }]) => label.de), ...Array.from({ length: 4 }, () => fields.map(cellOf))];
}

const csvOf = (rows) => rows.map((cells) => cells.map(quoted).join(';')).join('\n');

/** What is read is what the server will be sent, so it must be taken there. */
async function readAs({ importer, batch }, input) {
  const source = await openSource([importer], typeof input === 'string' ? strToU8(input) : input);
  const { records } = source.read(undefined, { decimal: 'comma' });
  for (const { record } of records) batch.shape.records.element.parse(JSON.parse(JSON.stringify(record)));
}

test.each(importKinds.map((kind) => [kind.importer.kind, kind]))('a table of %s', async (_name, kind) => {
  const rows = () => tableFor(kind.importer);
  const read = (input) => readAs(kind, input);
  expect(await survive(24, () => csvOf(rows()), read)).toBeGreaterThan(5);
  await survive(10, () => mangled(csvOf(rows())), read);
  await survive(5, () => damaged(Buffer.from(`\ufeff${csvOf(rows())}`, random.pick(['utf16le', 'utf8']))), read);
  await survive(5, () => workbook(mangled(rowsXml(rows()))), read);
  await survive(5, () => damaged(workbook(rowsXml(rows()))), read);
});

test('a camt statement, alone and in an archive', async () => {
  const paid = { amount: '10.00', name: 'Jörg Probe', iban: 'AT483200000012345864', text: 'RE-2027-0012' };
  const statement = camt(paid, { amount: '-30.00', reference: 'A', batch: [paid, { amount: '20.00' }] });
  const read = (input) =>
    readAs(
      importKinds.find(({ importer }) => importer.kind === 'bank'),
      input,
    );
  const withOddText = () => statement.replace(/(?<=>)[^<\n]+/g, (text) => (random.chance(0.05) ? mangled(text) : text));
  expect(await survive(80, withOddText, read)).toBeGreaterThan(5);
  await survive(50, () => mangled(statement), read);
  await survive(20, () => damaged(zipSync({ 'a.xml': strToU8(statement) })), read);
});

test('a damaged backup is refused, or gives exactly what was written', async () => {
  const server = await TestServer.start();
  onTestFinished(() => server.stop());
  const { path } = await backupsOf(server.platform).make(OPERATOR);
  const packed = readFileSync(path);
  const read = async (bytes) => {
    const docs = [];
    writeFileSync(path, bytes);
    await readArchive({ path }, { docs: async (_database, part) => void docs.push(part) });
    return docs;
  };
  const written = await read(packed);
  const readSame = async (bytes) => expect(await read(bytes)).toEqual(written);
  await survive(10, () => damaged(packed), readSame);
  await survive(30, () => gzipSync(damaged(gunzipSync(packed))), readSame);
});

test('long runs of one sign do not hold a reader up', async () => {
  const gap = ' '.repeat(100_000);
  expect(parsePosition(`48${gap}x`)).toHaveProperty('problem');
  expect(parsePosition(`48,5${gap}15,5`)).toEqual({ value: { lat: 48.5, lng: 15.5 } });
  const links = `https://a.example/1.jpg ,${gap}https://a.example/2.jpg`;
  const table = strToU8(
    csvOf([
      ['Name', 'Preis', 'Bild'],
      ['Riesling', '9,50', links],
    ]),
  );
  const [{ record }] = (await openSource([productImporter], table)).read().records;
  expect(record.pictures).toEqual(['https://a.example/1.jpg', 'https://a.example/2.jpg']);
});
