import { documentBody } from '@presshaus/shared/features/accounting/draft';
import { contentOf } from '@presshaus/shared/features/accounting/issued-document';
import { freeze } from '@presshaus/shared/features/accounting/issuing';
import { draftPdf, issuedPdf } from '@presshaus/shared/features/accounting/pdf/document-pdf';
import { config } from '@presshaus/shared/features/settings/config';
import { getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { renderPdf } from '../../platform/pdf';
import { BUYER, SHOP } from '../../testing/fixtures';

const SETTINGS = config.schema.parse({ shop: SHOP });
const WINE = { title: 'Veltliner', amount: 10, price: 1130, vat_rate: 13 };
const GLASSES = { title: 'Gläser', amount: 1, price: 6000, vat_rate: 20 };
const MM = 25.4 / 72;

const bodyOf = (fields) =>
  documentBody.parse({ address: BUYER, vat_type: 'inclusive', items: [WINE, GLASSES], ...fields });

function issued(fields = {}, settings = SETTINGS) {
  const draft = { id: 'draft', data: bodyOf(fields) };
  return issuedPdf(contentOf(freeze({ draft, settings, series: 'RE', now: '2026-12-31T23:30:00.000Z' }).data));
}

/** The text, and for each page its pieces with their boxes in millimetres from the top left. */
async function read(layout) {
  const pdf = await getDocumentProxy(await renderPdf(layout));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    pages.push(
      items
        .filter(({ str }) => str.trim())
        .map(({ str, width, height, transform: [, , , , x, y] }) => ({
          str,
          left: x * MM,
          right: (x + width) * MM,
          top: 297 - (y + height) * MM,
          bottom: 297 - y * MM,
        })),
    );
  }
  return { pages, text: pages.map(textOf).join(' ') };
}

const textOf = (page) =>
  page
    .map(({ str }) => str)
    .join(' ')
    .replace(/\s+/g, ' ');

function expectTidy(pages) {
  const overlap = (a, b) => a.left < b.right - 0.1 && b.left < a.right - 0.1 && a.top < b.bottom && b.top < a.bottom;
  for (const page of pages) {
    expect(page.filter(({ right }) => right > 190.5)).toEqual([]);
    expect(page.filter((a) => page.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  }
}

test('an invoice shows all that the law asks for', async () => {
  const { text, pages } = await read(issued({ shipping: 990, delivery_date: '2026-12-28', note: 'Prost!' }));
  for (const part of [
    'Weingut Testlage · Hohlweg 3 · 3481 Fels am Wagram',
    'UID ATU12345675',
    'Berta Probe Marktgasse 7 3500 Krems',
    'Rechnungsnummer RE-2027-0001 Rechnungsdatum 01.01.2027 Lieferdatum 28.12.2026',
    '1 Veltliner 10 11,30 13 % 113,00',
    '13 % 105,73 13,74 119,47 20 % 52,86 10,57 63,43',
    'Versand 9,90 Gesamtbetrag € 182,90',
    'Prost!',
    'AT61 1904 3002 3457 3201',
  ]) {
    expect(text).toContain(part);
  }
  expect(text).not.toMatch(/Entwurf|Demo/);
  expect(pages).toHaveLength(1);
});

test('the envelope’s window shows the sender’s line and the whole address, and nothing else', async () => {
  const { pages } = await read(issued({ address: { ...BUYER, company: 'Víno Dvořák', country: 'cz' } }));
  const shown = pages[0].filter(({ left, right, top, bottom }) => left > 20 && right < 110 && top > 45 && bottom < 90);
  expect(textOf(shown)).toBe(
    'Weingut Testlage · Hohlweg 3 · 3481 Fels am Wagram · Österreich Víno Dvořák Berta Probe Marktgasse 7 3500 Krems Tschechien',
  );
});

test('net prices gain their VAT, in English too, and untaxed lines have their row', async () => {
  const { text } = await read(
    issued({ language: 'en', vat_type: 'exclusive', items: [WINE, { ...GLASSES, vat_rate: 0 }] }),
  );
  expect(text).toContain('Invoice RE-2027-0001');
  expect(text).toContain('no VAT 60.00 0.00 60.00 13% 113.00 14.69 127.69');
  expect(text).toContain('Subtotal 173.00 VAT 14.69 Total € 187.69');
});

test.each([
  ['eu_supply', 'Steuerfreie innergemeinschaftliche Lieferung'],
  ['export', 'Steuerfreie Ausfuhrlieferung'],
])('an exempt %s has its note and both VAT ids, names no rate, and adds up', async (exemption, note) => {
  const { text } = await read(issued({ exemption, address: { ...BUYER, uid: 'DE123456789' } }));
  expect(text).toContain(note);
  expect(text).toContain('Unsere UID: ATU12345675 · Ihre UID: DE123456789');
  expect(text).toContain('173,00 Abzug, da steuerfrei -23,00 Gesamtbetrag € 150,00');
  expect(text).not.toContain('%');
});

test('only an issued invoice with something to pay has a payment code', () => {
  const hasCode = (layout) => JSON.stringify(layout).includes('"qr"');
  const refund = issued({ items: [{ ...WINE, amount: -1 }] });
  expect([issued(), draftPdf(bodyOf({}), SETTINGS, '2026-12-01'), refund].map(hasCode)).toEqual([true, false, false]);
});

test('a demo says so', async () => {
  expect((await read(issued({}, { ...SETTINGS, demo: true }))).text).toContain('Demo: Alle Angaben sind erfunden');
});

test.each([
  ['de', 'Rechnung – Entwurf'],
  ['en', 'Invoice – Draft'],
])('an empty draft renders with empty settings, in %s', async (language, heading) => {
  for (const items of [[], [{ vat_rate: 0 }]]) {
    const { text } = await read(
      draftPdf(documentBody.parse({ language, items }), config.schema.parse({}), '2026-12-01'),
    );
    expect(text).toContain(heading);
    expect(text).not.toMatch(/nummer|number|undefined|null/);
  }
});

test('the same content gives the same bytes', async () => {
  expect(await renderPdf(issued())).toEqual(await renderPdf(issued()));
});

test('120 items of two lines are all readable, under a head on every page', async () => {
  const items = Array.from({ length: 120 }, (_, index) => ({
    ...WINE,
    title: `Wein ${index}.`,
    description: `Los ${index}.`,
  }));
  const { pages, text } = await read(issued({ items }));
  for (const { title, description } of items)
    expect(pages.some((page) => textOf(page).includes(`${title} ${description}`))).toBe(true);
  for (const [index, page] of pages.map(textOf).entries()) {
    expect(page).toContain(`Seite ${index + 1} von ${pages.length}`);
    expect(page.includes('Pos. Bezeichnung Menge')).toBe(page.includes('Los '));
  }
  expect(text).toContain('Gesamtbetrag € 13.560,00');
  expectTidy(pages);
});

test('overlong words wrap, and lose no letter', async () => {
  const [title, description, company, reference, note] = [...'WMQXY'].map((letter) => letter.repeat(200));
  const seller = { ...SETTINGS.shop.info, title: 'Ö'.repeat(200) };
  const body = { address: { ...BUYER, company }, reference, note, items: [{ ...WINE, title, description }] };
  const { pages, text } = await read(issued(body, { ...SETTINGS, shop: { ...SETTINGS.shop, info: seller } }));
  for (const word of [title, description, company, reference, note]) expect(text.replaceAll(' ', '')).toContain(word);
  expectTidy(pages);
});

test('a description that is taller than a page is not lost', async () => {
  const lines = Array.from({ length: 200 }, (_, index) => `Z${index}.`);
  const { text } = await read(issued({ items: [{ ...WINE, description: lines.join('\n') }] }));
  expect(text.match(/Z\d+\./g)).toEqual(lines);
});
