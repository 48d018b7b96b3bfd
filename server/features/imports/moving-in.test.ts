import { randomUUID } from 'node:crypto';
import { customer } from '@presshaus/shared/features/accounting/master-data/customer';
import { numberOf } from '@presshaus/shared/features/accounting/master-data/running-number';
import { openingItem } from '@presshaus/shared/features/books/opening-item';
import { catalogOf } from '@presshaus/shared/features/catalog/catalog';
import { product } from '@presshaus/shared/features/catalog/product';
import { productGroup } from '@presshaus/shared/features/catalog/product-group';
import { customerSheet } from '@presshaus/shared/features/imports/customers/customer-sheet';
import { invoiceSheet } from '@presshaus/shared/features/imports/invoices/invoice-importer';
import { productSheet } from '@presshaus/shared/features/imports/products/product-sheet';
import { mailingList, subscriber } from '@presshaus/shared/features/newsletter/subscriber';
import { SERVER } from '@presshaus/shared/kernel/actor';
import { openSource } from '@presshaus/shared/tables/import-source';
import { csvOfSheet } from '@presshaus/shared/tables/sheet-columns';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { stockOf } from '../catalog/stock';
import { Winery } from '../identity/testing/winery';
import { currentConfig } from '../settings/settings';
import { importKinds } from './kinds';
import { productImport } from './products/product-import';

const winery = new Winery();
const model = () => winery.server.platform.records.model;
const titled = (start) =>
  model()
    .all(product)
    .filter(({ data }) => data.title.startsWith(start));
const stock = (id) => stockOf(winery.server.platform).available(id);
const undo = ({ run }) => winery.server.admin.post('/api/v1/import/undo', { run });

/** The kind is recognised, as on the screen. */
async function load(content, options = {}) {
  const source = await openSource(
    importKinds.slice(0, 4).map(({ importer }) => importer),
    Buffer.from(content),
  );
  const { records, problems, questions = [] } = source.read();
  const [run, list] = [randomUUID(), records.map(({ record }) => record)];
  const { results } = await winery.server.admin.post(`/api/v1/import/${source.kind}`, {
    records: list,
    options,
    run: { id: run },
  });
  return {
    run,
    source: source.name,
    questions,
    results,
    problems: problems.map(({ row }) => row),
    outcomes: results.map(({ outcome }) => outcome),
  };
}

test('prices are read as people write them, and a bad row fails alone', async () => {
  const { problems } = await load('Name;Preis\nP1;"12,90"\nP2;€ 1.234,50\nP3;1,234.50\nP4;gratis\nP5;$ 3.00\nP1;1');
  expect([titled('P').map(({ data }) => data.price), problems]).toEqual([
    [1290, 123_450, 123_450],
    [5, 6, 7],
  ]);
  expect((await load('Name;Preis\nQ;1.234')).questions).toEqual([{ topic: 'decimal', row: 2, cell: '1.234' }]);
});

test('WooCommerce: variants find their product, a second import updates, and undoing says what it leaves', async () => {
  const file = (
    price,
  ) => `ID,Type,SKU,Name,Published,Description,Regular price,Stock,Categories,Parent,Attribute 1 name,Attribute 1 value(s)
3,variation,,Woo Rot - 2023,1,,${price},7,,id:1,Jahrgang,2023
1,variable,rot,Woo Rot,1,<p>Fein &amp; w&uuml;rzig</p>,,,Weine > Rotwein,,Jahrgang,"2022, 2023"
2,variation,r22,Woo Rot - 2022,1,,9.9,5,,rot,Jahrgang,2022
4,simple,glas,Woo Glas,0,,4,,Zubehör,,,`;
  const first = await load(file(11));
  const [parent, young, old, glass] = ['Woo Rot', 'Woo Rot - 2023', 'Woo Rot - 2022', 'Woo Glas'].map((title) =>
    titled(title).find(({ data }) => data.title === title),
  );
  expect([first.source, parent.data.description, glass.data.offline, stock(old.id)]).toEqual([
    'WooCommerce',
    'Fein & würzig',
    true,
    5,
  ]);
  expect(young.data).toMatchObject({ parent: parent.id, price: 1100, wine: { vintage: 2023 } });

  const second = await load(file(12));
  expect([second.outcomes, titled('Woo').length]).toEqual([['updated', 'unchanged'], 4]);
  expect(await undo(second)).toMatchObject({ restored: 1, left: [] });
  await winery.server.admin.put(`shop_product/${glass.id}`, { price: 500 });
  const { left } = await undo(first);
  expect(left.map(({ title, why }) => `${title}: ${why.en}`)).toEqual([
    'Woo Glas: Was changed since',
    'Zubehör: Is in use by now',
  ]);
  expect([titled('Woo').length, stock(old.id), model().all(productGroup).length]).toEqual([1, 0, 1]);
  await load(file(11));
  expect([titled('Woo').length, stock(old.id)]).toEqual([4, 5]);
});

test('Shopify: the rows of a handle are one product, and pictures are fetched only on request', async () => {
  const file = `Handle,Title,Type,Option1 Name,Option1 Value,Variant Price,Image Src,Status
shirt,Sh Shirt,Textil,Größe,S,20.00,https://shop.example/a.png,active
shirt,,,,L,22.00,,
shirt,,,,,,https://shop.example/b.txt,
korb,Sh Korb,,Title,Default Title,5.00,,draft`;
  expect((await load(file)).source).toBe('Shopify');
  expect(
    titled('Sh')
      .map(({ data }) => [data.title, data.price, data.media.images.length])
      .sort(),
  ).toEqual(
    [
      ['Sh Korb', 500, 0],
      ['Sh Shirt L', 2200, 0],
      ['Sh Shirt S', 2000, 0],
      ['Sh Shirt', 2000, 0],
    ].sort(),
  );

  const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const kind = productImport(async (link) => (link.endsWith('png') ? png : Buffer.from('words')));
  const records = (await openSource([kind.importer], Buffer.from(file))).read().records.map(({ record }) => record);
  const [shirt] = await kind.store(winery.server.platform, SERVER, { records, options: { pictures: true } });
  expect([shirt.outcome, shirt.note.en]).toEqual(['updated', expect.stringContaining('b.txt: That is not a picture')]);
  expect(titled('Sh').flatMap(({ data }) => data.media.images)).toHaveLength(1);
});

test('a spreadsheet: vintages become variants, also of a wine that stood alone, and stock changes only on request', async () => {
  const head = 'Wein;Jahrgang;Inhalt;Preis;Bestand;MwSt\n';
  await load(`${head}Zweigelt;2022;0,75 l;9,90;10;13 %`);
  const [{ id }] = titled('Zweigelt');
  const both = `${head}Zweigelt;2022;0,75 l;9,90;12;13 %\nZweigelt;2023;1,5 l;21;3;20 %`;
  await load(both);
  expect(
    titled('Zweigelt')
      .map(({ data }) => data.title)
      .sort(),
  ).toEqual(['Zweigelt', 'Zweigelt 2022', 'Zweigelt 2023 1,5 l']);
  expect([model().get(product, id).data, stock(id)]).toMatchObject([
    { title: 'Zweigelt 2022', vat_groups: ['own-wine'], wine: { style: 'red' } },
    10,
  ]);
  const stocked = await load(both, { stock: true });
  expect([stock(id), titled('Zweigelt').length]).toEqual([12, 3]);

  winery.wait(1);
  await winery.server.admin.post('stock_movement/', { product: id, reason: 'count', counted: 9 });
  await expect.poll(() => stock(id)).toBe(9);
  winery.wait(1);
  expect([(await undo(stocked)).left.length, stock(id)]).toEqual([1, 9]);
});

test('customers keep their numbers and zeros, and open invoices find them', async () => {
  const file =
    'Kundennr;Name;PLZ;Ort;Land\nK10001;Berger, Anna;1067;Dresden;Deutschland\n;=1+1;D-01067;Dresden;\n77;"Müller; Söhne GmbH";3500;Krems;A\n78;Fern;1;X;Atlantis';
  expect((await load(file)).problems).toEqual([5]);
  await expect
    .poll(() =>
      model()
        .all(customer)
        .map(({ id, data }) => [numberOf(model(), id), customer.title(data), data.address.zip].join())
        .sort(),
    )
    .toEqual(['77,Müller; Söhne GmbH,3500', 'K10001,Anna Berger,01067', 'K10002,=1+1,01067']);
  expect((await load(file)).outcomes).toEqual(['unchanged', 'unchanged', 'unchanged']);

  const invoices = await load(
    'Rechnung;Kundennr;Datum;Betrag;Bezahlt\n26/1;77.0;3.11.2026;100,00;40\n26/2;77;4.11.2026;5;5',
  );
  const [item] = model().all(openingItem);
  expect([item.data, invoices.problems]).toMatchObject([
    { name: 'Müller; Söhne GmbH', amount: 6000, due: '2026-11-17' },
    [3],
  ]);
  const corrected = await load('Rechnung;Kundennr;Datum;Betrag\n26/1;77;3.11.2026;70,00');
  await winery.server.admin.post('payment/', {
    day: '2027-03-01',
    amount: 100,
    allocations: [{ item: item.id, amount: 100 }],
  });
  expect([(await undo(corrected)).left.length, model().get(openingItem, item.id).data.amount]).toEqual([1, 7000]);
  expect((await undo(invoices)).left).toHaveLength(1);
});

test.each(['de', 'en'])('our own exports in %s import again unchanged', async (language) => {
  const { admin, platform } = winery.server;
  await admin.post('shop_product/', {
    title: '=1+1',
    price: 5,
    description: '- a\r\n<b>"b"</b>; ',
    tags: ['a,b'],
    wine: { alcohol: 12.5, nutrition: { salt: 1.125 } },
    available: 1000,
  });
  await admin.post('customer/', {
    address: { last_name: 'Plus', phone: '+43 1 234' },
    terms: { days: 30 },
    note: 'a\nb',
  });
  await admin.post('opening_item/', {
    number: `0${language}`,
    name: '@Gast',
    date: '2026-01-02',
    due: '2026-01-03',
    amount: -150,
  });
  const shelf = {
    catalog: catalogOf(model()),
    shop: currentConfig(platform).shop,
    stockOf: stock,
    stored: (id) => model().get(product, id).data,
  };
  for (const [entity, sheet] of [
    [product, productSheet(shelf, language)],
    [customer, customerSheet(model(), language)],
    [openingItem, invoiceSheet(model())],
  ]) {
    const before = model().all(entity);
    const { source, problems, questions, outcomes } = await load(csvOfSheet(before, sheet, language), { stock: true });
    expect([source, problems, questions, new Set(outcomes)]).toEqual(['Presshaus', [], [], new Set(['unchanged'])]);
    expect(model().all(entity)).toBe(before);
  }
});

test('subscribers come with their lists and their basis', async () => {
  const file =
    'E-Mail;Grundlage der Einwilligung;Status;Verteiler\nanna@example.com;Hoffest;Bestätigt;Club, Rot\\, Weiß';
  expect([(await load(file)).outcomes, (await load(file)).outcomes]).toEqual([['added'], ['unchanged']]);
  const [{ data }] = model().all(subscriber);
  expect([data.basis, data.lists.map((id) => model().get(mailingList, id).data.title)]).toEqual([
    'Hoffest',
    ['Club', 'Rot, Weiß'],
  ]);
});
