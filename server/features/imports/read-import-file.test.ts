import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { productImporter } from '@presshaus/shared/features/imports/products/product-importer';
import { openSource } from '@presshaus/shared/tables/import-source';
import { expect, onTestFinished, test } from 'vitest';
import { readImportFile } from './read-import-file';

const SAMPLE = fileURLToPath(new URL('../../../../shared/samples/products/sample_products.csv', import.meta.url));

test('the command line names the flag that answers a question, and takes a column by its heading', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'presshaus-import-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'list.csv');
  writeFileSync(file, 'Name;Preis;Gastro\nFass;1.234;9,50');
  const price = async (flags) => (await readImportFile(productImporter, file, flags)).records[0].record.price;
  await expect(price({})).rejects.toThrow(/Row 2 has “1.234”.*--decimal comma or --decimal point/);
  expect([await price({ decimal: 'comma' }), await price({ column: ['price=gastro'] })]).toEqual([123_400, 950]);
  await expect(price({ column: ['cost=Gastro'] })).rejects.toThrow('names no field');
});

test.skipIf(!existsSync(SAMPLE))('WooCommerce’s sample has 16 products that we can sell, with 7 variants', async () => {
  const { records, problems } = await readImportFile(productImporter, SAMPLE, {});
  expect([records.length, records.flatMap(({ record }) => record.variants).length]).toEqual([16, 7]);
  expect(problems.map(({ row }) => row)).toEqual([null, 24, 25]);
});

test.each(['v1;Grüner Veltliner', `;${'lang '.repeat(50)}`])(
  'a variant whose product cannot be made fails alone',
  async (cells) => {
    const table = `Name;Preis;Presshaus-ID;Variante von\nMagnum;30;${cells}\nRiesling;9;;`;
    const { records, problems } = (await openSource([productImporter], Buffer.from(table))).read();
    expect([records.map(({ record }) => record.title), problems.map(({ row }) => row)]).toEqual([['Riesling'], [2]]);
  },
);
