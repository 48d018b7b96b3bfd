import { expect, test } from 'vitest';
import { openSource } from '../../tables/import-source';
import { customerImporter } from './customers/customer-importer';
import { invoiceImporter } from './invoices/invoice-importer';
import { productImporter } from './products/product-importer';

const read = async (importer, table) => (await openSource([importer], Buffer.from(table))).read();

test.each([
  ['Gewicht', '1300', 1300],
  ['Gewicht', '1,3', 1300],
  ['Gewicht', '2 kg', 2000],
  ['Versandgewicht (kg)', '2', 2000],
  ['Gewicht (kg)', '750 g', 750],
  ['Gewicht in Gramm', '20', 20],
  ['Variant Grams', '20', 20],
  ['Weight (lbs)', '1.5', 680],
])('under “%s”, %s is %i grams', async (heading, cell, grams) => {
  const { records } = await read(productImporter, `Titel;Preis;${heading}\nZweigelt;9;${cell}`);
  expect(records[0].record.weight).toBe(grams);
});

test('a weight that may be grams or kilograms is not guessed', async () => {
  const { records, problems } = await read(productImporter, 'Titel;Preis;Gewicht\nZweigelt;9;2');
  expect([records, problems[0].text.en]).toEqual([[], expect.stringContaining('may be grams or kilograms')]);
});

test.each(['1.001', '1,001', '1 001', '1001.0'])('the customer number %s is 1001', async (cell) => {
  const customers = await read(customerImporter, `Kundennummer;Nachname\n${cell};Berger`);
  const table = `Rechnungsnummer;Kundennummer;Kunde;Datum;Offen\n26.001;${cell};Berger;14.10.2026;59,40`;
  expect(customers.records[0].record.number).toBe('1001');
  expect((await read(invoiceImporter, table)).records[0].record).toMatchObject({
    number: '26.001',
    customer_number: '1001',
  });
});
