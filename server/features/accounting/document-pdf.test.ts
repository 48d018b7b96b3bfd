import { convert } from '@presshaus/shared/features/accounting/conversion';
import { documentBody } from '@presshaus/shared/features/accounting/draft';
import { Family } from '@presshaus/shared/features/accounting/family';
import { letterheadLogo } from '@presshaus/shared/features/accounting/letterhead-logo';
import { draftPdf, issuedPdf } from '@presshaus/shared/features/accounting/pdf/document-pdf';
import { settle } from '@presshaus/shared/features/accounting/settlement';
import { TestOffice } from '@presshaus/shared/features/accounting/testing/test-office';
import { config } from '@presshaus/shared/features/settings/config';
import { hashText } from '@presshaus/shared/kernel/hash';
import { getDocumentProxy } from 'unpdf';
import { describe, expect, test } from 'vitest';
import { renderPdf } from '../../platform/pdf';
import { BUYER, SHOP } from '../../testing/fixtures';
import { pngUrl } from './testing/png';

const SETTINGS = config.schema.parse({ shop: SHOP });
const WINE = { title: 'Veltliner', amount: 10, price: 1130, vat_rate: 13 };
const GLASSES = { title: 'Gläser', amount: 1, price: 6000, vat_rate: 20 };
const MM = 25.4 / 72;

const bodyOf = (fields) =>
  documentBody.parse({ address: BUYER, vat_type: 'inclusive', items: [WINE, GLASSES], ...fields });

function officeWith(changes = {}) {
  const office = new TestOffice(SETTINGS);
  office.configure(changes);
  office.now = '2026-12-31T23:30:00.000Z';
  return office;
}

const issued = (fields = {}, changes = {}, logo = undefined) =>
  issuedPdf(officeWith(changes).issue(bodyOf(fields)), logo);
const drafted = (body, settings) =>
  draftPdf(body, settle(new Family(officeWith().model), body, 'standard'), settings, '2026-12-01');
const printed = async (content) => (await read(issuedPdf(content))).text;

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
  expect([issued(), drafted(bodyOf({}), SETTINGS), refund].map(hasCode)).toEqual([true, false, false]);
});

test('a demo says so', async () => {
  expect((await read(issued({}, { ...SETTINGS, demo: true }))).text).toContain('Demo: Alle Angaben sind erfunden');
});

test.each([
  ['de', 'Rechnung – Entwurf'],
  ['en', 'Invoice – Draft'],
])('an empty draft renders with empty settings, in %s', async (language, heading) => {
  for (const items of [[], [{ vat_rate: 0 }]]) {
    const { text } = await read(drafted(documentBody.parse({ language, items }), config.schema.parse({})));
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
  const footer = Array.from({ length: 6 }, (_, index) => `Fußzeile ${index}.`);
  const { pages, text } = await read(issued({ items }, { accounting: { pdf: { footer: footer.join('\n') } } }));
  for (const { title, description } of items)
    expect(pages.some((page) => textOf(page).includes(`${title} ${description}`))).toBe(true);
  for (const [index, page] of pages.map(textOf).entries()) {
    expect(page).toContain(`Seite ${index + 1} von ${pages.length}`);
    expect(page).toContain(footer.join(' '));
    expect(page.includes('Pos. Bezeichnung Menge')).toBe(page.includes('Los '));
  }
  expect(text).toContain('Gesamtbetrag € 13.560,00');
  expectTidy(pages);
});

test('overlong words wrap, and lose no letter', async () => {
  const [title, description, company, reference, note, subject, intro, name, footer] = [...'WMQXYHKDO'].map((letter) =>
    letter.repeat(200),
  );
  const seller = { ...SETTINGS.shop.info, title: 'Ö'.repeat(200) };
  const body = {
    address: { ...BUYER, company },
    reference,
    note,
    subject,
    intro,
    contact: { name },
    items: [{ ...WINE, title, description }],
  };
  const { pages, text } = await read(
    issued(body, { shop: { info: seller }, accounting: { pdf: { footer: footer + footer } } }),
  );
  for (const word of [title, description, company, reference, note, subject, intro, name, footer + footer])
    expect(text.replaceAll(' ', '')).toContain(word);
  expectTidy(pages);
});

test('a description that is taller than a page is not lost', async () => {
  const lines = Array.from({ length: 200 }, (_, index) => `Z${index}.`);
  const { text } = await read(issued({ items: [{ ...WINE, description: lines.join('\n') }] }));
  expect(text.match(/Z\d+\./g)).toEqual(lines);
});

const RICH = {
  subject: 'Weihnachtskarte',
  contact: { name: 'Herrn Koch' },
  intro: 'Danke für Ihre Anfrage.',
  note: 'Prost!',
  vat_type: 'exclusive',
  address: { ...BUYER, first_name: '', last_name: '', company: 'Wirtshaus' },
  items: [
    { kind: 'heading', title: 'Weine', description: 'Jahrgang 2025', vat_rate: 0 },
    { ...WINE, amount: 100, price: 1000, unit: 'Fl.', discount: 5, description: 'trocken' },
    {
      ...GLASSES,
      amount: 40,
      price: 500,
      factors: [
        { title: 'Eilig', type: 'percent', tiers: [{ from: 0, value: 10 }] },
        { title: 'Gravur', type: 'flat', tiers: [{ from: 0, value: 3000 }] },
      ],
    },
  ],
  discount_percent: 10,
  shipping: 1000,
  terms: { days: 30, skonto_percent: 2, skonto_days: 10 },
};

test('an invoice explains each line, its discount and its terms', async () => {
  const { text, pages } = await read(issued({ ...RICH, delivery_from: '2026-12-01', delivery_date: '2026-12-28' }));
  for (const part of [
    'Wirtshaus z. H. Herrn Koch Marktgasse 7',
    'Lieferzeitraum 01.12.2026 – 28.12.2026',
    'Rechnung RE-2027-0001 Weihnachtskarte Danke für Ihre Anfrage.',
    'Weine Jahrgang 2025 1 Veltliner trocken abzüglich 5 % Rabatt 100 Fl. 10,00 13 % 950,00',
    '2 Gläser zuzüglich Eilig: 10 % zuzüglich Gravur: € 30,00 40 5,00 20 % 250,00',
    '1.200,00 Rabatt 10 % -120,00 Versand 10,00 Umsatzsteuer 157,60 Gesamtbetrag € 1.247,60',
    'Zahlbar bis 31.01.2027 ohne Abzug. Bei Zahlung bis 11.01.2027 mit 2 % Skonto: € 1.222,65.',
  ]) {
    expect(text).toContain(part);
  }
  expectTidy(pages);
});

test.each([
  ['offer', 'Angebot AN-2027-0001'],
  ['order', 'Auftragsbestätigung AB-2027-0001'],
])('an %s names its terms, but asks for no payment', async (type, heading) => {
  const { text } = await read(issued({ ...RICH, type }));
  for (const part of [heading, '€ 1.247,60', 'innerhalb von 30 Tagen ab Rechnungsdatum']) expect(text).toContain(part);
  expect(text).not.toMatch(/IBAN|überweisen/);
});

test('a delivery note shows quantities, and no money', async () => {
  const { text } = await read(issued({ ...RICH, type: 'delivery' }));
  expect(text).toMatch(
    /Lieferschein-Nr\. LS-2027-0001.*Lieferschein LS-2027-0001.*1 Veltliner trocken 100 Fl\. 2 Gläser 40 Prost! Ware übernommen/,
  );
  expect(text).not.toMatch(/€|%|\d,\d\d|IBAN|Zahlbar/);
});

test('a small business names no rate, and a flat-rate farmer the scheme', async () => {
  const under = async (regime) => (await read(issued({}, { shop: { vat: { regime } } }))).text;
  const small = await under('small_business');
  expect(small).toMatch(/Gesamtbetrag € 173,00 Umsatzsteuerfrei aufgrund der Kleinunternehmerregelung/);
  expect(small).not.toMatch(/%|inklusive/);
  expect(await under('flat_rate_farmer')).toMatch(/13 % 100,00 13,00.*Durchschnittssteuersatz/);
});

describe('corrections and deposits', () => {
  const net = (fields) => bodyOf({ vat_type: 'exclusive', ...fields });

  test('a correction names its invoice, takes the discount back too, and asks for nothing', async () => {
    const office = officeWith();
    const invoice = office.issue(net({ items: [{ ...WINE, price: 1000 }], discount_amount: 1000, terms: {} }));
    const text = await printed(await office.convert(invoice, 'correction'));
    expect(text).toContain('Rechnungskorrektur RE-2027-0002 zur Rechnung RE-2027-0001 vom 01.01.2027');
    expect(text).toContain('-100,00 Rabatt 10,00 Umsatzsteuer -11,70 Gesamtbetrag -€ 101,70');
    expect(text).not.toMatch(/Gutschrift|IBAN|Zahlbar/);
  });

  test('the last correction shows its rounding', async () => {
    const office = officeWith();
    const invoice = office.issue(bodyOf({ items: [{ ...WINE, amount: 1, price: 101 }] }));
    await office.convert(invoice, 'correction', [0.5]);
    expect(await printed(await office.convert(invoice, 'correction'))).toContain(
      '-0,51 Rundungsausgleich 0,01 Gesamtbetrag -€ 0,50',
    );
  });

  test('a deposit shows its VAT, and the final invoice deducts it per rate', async () => {
    const office = officeWith();
    const items = [
      { ...WINE, amount: 100, price: 1000 },
      { ...GLASSES, amount: 40, price: 500 },
    ];
    const order = office.issue(net({ type: 'order', items }));
    expect(await printed(await office.deposit(order, 30))).toMatch(
      /Anzahlungsrechnung RE-2027-0001.*13 % 300,00 39,00 339,00 20 % 60,00 12,00 72,00.*Gesamtbetrag € 411,00/,
    );
    const final = await office.convert(order, 'invoice');
    const text = await printed(final);
    for (const part of [
      'Schlussrechnung RE-2027-0002',
      'Umsatzsteuer 170,00 Gesamtbetrag € 1.370,00',
      'RE-2027-0001 vom 01.01.2027 13 % -300,00 -39,00 -339,00 20 % -60,00 -12,00 -72,00',
      '13 % 700,00 91,00 791,00 20 % 140,00 28,00 168,00',
      'Anzahlungen -411,00 Restbetrag € 959,00',
      'überweisen Sie bitte € 959,00',
    ]) {
      expect(text).toContain(part);
    }
    expect(await printed(await office.convert(final, 'correction'))).toContain(
      'Gesamtbetrag -1.370,00 Anzahlungen 411,00 Restbetrag -€ 959,00',
    );
  });
});

describe('a logo', () => {
  const hasImage = async (logo) => Buffer.from(await renderPdf(issued({}, {}, logo))).includes('/Subtype /Image');
  const isAccepted = (image) => letterheadLogo.schema.safeParse({ image }).success;

  test('is printed', async () => {
    expect([isAccepted(pngUrl()), await hasImage(pngUrl())]).toEqual([true, true]);
  });

  test.each([
    ['is no image', 'data:image/png;base64,AAAA'],
    ['names a file', 'logo.png'],
    ['is cut off', pngUrl().slice(0, -40)],
    ['is a JPEG without a frame', 'data:image/jpeg;base64,/9j/2Q=='],
    ['cannot be unpacked', pngUrl({ packed: (bytes) => bytes.fill(0xff, 2, 6) })],
    ['has a wrong checksum', pngUrl({ packed: (bytes) => bytes.fill(0, bytes.length - 4) })],
    ['has an unknown filter', pngUrl({ rows: (bytes) => bytes.fill(9, 0, 1) })],
    ['has too few rows', pngUrl({ rows: (bytes) => bytes.subarray(0, 20) })],
  ])('that %s is refused, and would be left out', async (_name, image) => {
    expect([isAccepted(image), await hasImage(image)]).toEqual([false, false]);
  });
});

// Devices print issued documents anew from their content. If this fails, keep layout 1 as it is and add a layout 2.
test.each([
  ['de', '3d09a5f8dd949bc9'],
  ['en', '713e78cdf45d958c'],
])('layout 1 never changes, in %s', async (language, pinned) => {
  const office = officeWith({ accounting: { pdf: { color: '#225544', footer: 'Gerichtsstand Tulln' } } });
  const offer = office.issue(bodyOf({ ...RICH, language, type: 'offer', delivery_date: '2027-01-20' }));
  const order = await office.convert(offer, 'order');
  const all = [offer, order, await office.deposit(order, 30), await office.convert(order, 'delivery')];
  const final = await office.convert(order, 'invoice');
  const part = await convert(office, [final.id], 'correction', [{ uuid: final.items[2].uuid, amount: 7 }]);
  all.push(final, office.issue(part), await office.convert(final, 'correction'));
  const abroad = { language, address: { ...BUYER, country: 'de', uid: 'DE123456789' } };
  for (const exemption of ['eu_supply', 'export']) all.push(office.issue(bodyOf({ ...abroad, exemption })));
  for (const regime of ['small_business', 'flat_rate_farmer']) {
    office.configure({ demo: true, shop: { vat: { regime } } });
    all.push(office.issue(bodyOf({ language, delivery_from: '2026-12-01', terms: { days: 0 } })));
  }

  const described = [];
  for (const content of all) {
    const layout = () => issuedPdf(content, pngUrl());
    const { pages } = await read(layout());
    const places = pages.flat().map(({ str, left, bottom }) => [str, left.toFixed(1), bottom.toFixed(1)]);
    described.push(places, layout());
  }
  expect(hashText(JSON.stringify(described).replaceAll(pngUrl(), '')).slice(0, 16)).toBe(pinned);
});
