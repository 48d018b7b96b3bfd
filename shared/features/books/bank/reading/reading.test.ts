import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { openSource } from '../../../../tables/import-source';
import { camt, OWN_IBAN } from '../testing/camt';
import { bankImporter } from './bank-importer';

const open = (content) => openSource([bankImporter], typeof content === 'string' ? strToU8(content) : content);
const read = async (content, answers?) => (await open(content)).read(undefined, answers);
const lines = async (content, answers?) => (await read(content, answers)).records.map(({ record }) => record);
const amounts = async (content, answers?) => (await lines(content, answers)).map(({ amount }) => amount);

const IBAN = 'AT483200000012345864';
const PAID = { amount: '1234.50', name: 'Jörg Probe', iban: IBAN, text: 'RE-2027-0012' };

describe('camt.053', () => {
  test('a batch is split, a reversal keeps its payer, and only booked entries count', async () => {
    const { records, problems } = await read(
      camt(
        { amount: '30.00', reference: 'A', batch: [{ ...PAID, amount: '10' }, { amount: '20.000' }] },
        { ...PAID, amount: '-10.00', reversal: true },
        { amount: '5.00', status: 'PDNG' },
        { amount: '7.00', batch: [{ amount: '3.00' }, { amount: '3.00' }] },
        { amount: '9.00', currency: 'CHF' },
      ),
    );
    expect(records.map(({ record }) => record)).toMatchObject([
      { amount: 1000, name: 'Jörg Probe', text: 'RE-2027-0012', reference: 'A/1', account: OWN_IBAN },
      { amount: 2000, reference: 'A/2' },
      { amount: -1000, iban: IBAN, reversal: true },
      { amount: 700 },
      { amount: 900, currency: 'CHF' },
    ]);
    expect(problems.map(({ row }) => row)).toEqual([5, 6]);
  });

  test('prefixes, UTF-16 and an archive of overlapping files give the same', async () => {
    const [one, two] = [camt(PAID), camt(PAID, PAID)];
    expect(await lines(two.replace(/<(\/?)(?=[A-Z])/g, '<$1c:'))).toEqual(await lines(two));
    expect(await lines(Buffer.from(`\ufeff${two}`, 'utf16le'))).toEqual(await lines(two));
    const archive = zipSync({ 'a.xml': strToU8(one), 'b/b.XML': strToU8(two), '__MACOSX/._a.xml': strToU8('\0') });
    expect((await lines(archive)).map(({ occurrence }) => occurrence)).toEqual([1, 2]);
  });

  test.each(
    [
      [camt(PAID, { amount: '12,90' }), 'Line 4: “12,90” is not a valid amount'],
      [camt({ amount: '1.005' }), 'Line 3: “1.005” is not a valid amount'],
      [camt({ amount: '1', date: '2027-02-30' }), 'Line 3: The entry lacks a valid “BookgDt”'],
      [camt(PAID).replace('CRDT', 'constructor'), 'Line 3: The entry lacks a valid “CdtDbtInd”'],
      [camt(PAID, PAID).slice(0, -60), 'Line 4: The XML is damaged or cut off'],
      [
        camt({ ...PAID, name: '&a;' }).replace('\n', '\n<!DOCTYPE d [<!ENTITY a "x">]>'),
        'Line 2: The file has a DOCTYPE',
      ],
      [camt({ ...PAID, name: '&a;' }), 'undefined entity'],
      [camt(PAID).replaceAll('BkToCstmrStmt', 'BkToCstmrAcctRpt'), 'This is “camt.052”'],
      [`<Document><BkToCstmrStmt>${'<a>'.repeat(100)}`, 'nested too deeply'],
      [':20:STARTUMS\n:25:123', 'MT940'],
      [zipSync({ 'a.xml': strToU8(camt(PAID)), 'b.xml': strToU8('<html/>') }), 'b.xml: Line 1: This is “html”'],
      [zipSync({ 'a.xml': strToU8(camt(PAID)) }).slice(0, 200), 'damaged or cut off'],
      [new Uint8Array(50 * 2 ** 20 + 1), 'larger than 50 MB'],
    ].map(([content, cause]) => [cause, content]),
  )('refuses: %s', async (cause, content) => {
    await expect(read(content)).rejects.toThrow(cause);
  });
});

describe('CSV', () => {
  test.each([
    [
      'George',
      `"Buchungsdatum","Partnername","Partner IBAN","Betrag","Währung","Buchungs-Details"\n"03.05.2027","Jörg Probe","${IBAN}","1.234,50","EUR","RE-2027-0012"`,
    ],
    [
      'Raiffeisen ELBA',
      `03.05.2027;"Auftraggeber: Jörg Probe Zahlungsreferenz: RE-2027-0012 IBAN Auftraggeber: ${IBAN} BIC Auftraggeber: RLNWATWW";04.05.2027;1234,50;EUR;03.05.2027 08:55:55:943`,
    ],
    [
      'BAWAG, easybank',
      `${OWN_IBAN};Gutschrift FE/000000703|RLNWATWWXXX ${IBAN} Jörg Probe|RE-2027-0012;03.05.2027;04.05.2027;+1.234,50;EUR`,
    ],
    [
      'Bank Austria',
      `Buchungsdatum;Valutadatum;Buchungstext ;Interne Notiz;Währung;Betrag;Belegdaten;Auftraggebername;Auftraggeberkonto;Empfängername;Empfängerkonto;Zahlungsgrund\n03.05.2027;04.05.2027;SEPA;;EUR;1234,50;;Jörg Probe;${IBAN};Weingut;${OWN_IBAN};RE-2027-0012`,
    ],
    [
      'Sparkasse',
      `Auftragskonto;Buchungstag;Verwendungszweck;Beguenstigter/Zahlungspflichtiger;Kontonummer/IBAN;Betrag;Waehrung;Info\n${OWN_IBAN};04.05.27;x;y;;5,00;EUR;Umsatz vorgemerkt\n${OWN_IBAN};03.05.27;RE-2027-0012;Jörg Probe;${IBAN};1234,50;EUR;Umsatz gebucht`,
    ],
    [
      'N26',
      `"Booking Date","Partner Name","Partner Iban","Payment Reference","Amount (EUR)","Original Currency"\n2027-05-03,"Jörg Probe",${IBAN},RE-2027-0012,1234.5,CHF`,
    ],
    [
      undefined,
      `Umsätze im Mai\n\nDatum;Name;IBAN;Text;Soll;Haben\n3. Mai 2027;Jörg Probe;${IBAN};RE-2027-0012;;1 234,50\n;Endsaldo;;;;9,00`,
    ],
  ])('as %s writes it', async (source, content) => {
    expect((await open(content)).name).toBe(source);
    expect(await lines(content)).toMatchObject([
      {
        date: '2027-05-03',
        amount: 123_450,
        currency: 'EUR',
        name: 'Jörg Probe',
        iban: IBAN,
        text: expect.stringContaining('RE-2027-0012'),
      },
    ]);
  });

  test('a debit is negative however it is marked', async () => {
    expect(await amounts('Datum;Betrag\n3.5.2027;-1,00\n3.5.2027;2,00-\n3.5.2027;3,00 S\n3.5.2027;(4,00)')).toEqual([
      -100, -200, -300, -400,
    ]);
    expect(await amounts('Datum;Umsatz;S/H\n3.5.2027;1,00;S\n3.5.2027;2,00;H')).toEqual([-100, 200]);
    expect(await amounts('Datum;Soll;Haben\n3.5.2027;1,00;0,00\n3.5.2027;-2,00;')).toEqual([-100, -200]);
  });

  test.each([
    'Datum;Betrag (CHF)\n3.5.2027;1,00',
    'Datum;Betrag\n3.5.2027;CHF 1,00',
    'Währung: CHF\nDatum;Betrag\n3.5.2027;1,00',
  ])('another currency is seen in %j', async (content) =>
    expect(await lines(content)).toMatchObject([{ currency: 'CHF', amount: 100 }]),
  );

  test('what is ambiguous is asked, unless another cell settles it', async () => {
    const content = 'Datum;Betrag\n03/05/2027;1.234';
    expect((await read(content)).questions.map(({ topic }) => topic)).toEqual(['dates', 'decimal']);
    expect(await lines(content, { dates: 'mdy', decimal: 'comma' })).toMatchObject([
      { date: '2027-03-05', amount: 123_400 },
    ]);
    expect(await read(`${content}\n13/05/2027;2,50`)).toMatchObject({
      questions: [],
      records: [{ record: { date: '2027-05-03', amount: 123_400 } }, {}],
    });
  });

  test.each([
    ['Datum;Betrag\n3.5.2027;1,00\n31.4.2027;1,00', 'Line 3: “31.4.2027” is not a date'],
    ['Datum;Betrag\n3.5.2027;zwölf', 'Line 2: “zwölf” is not a number'],
    ['Datum;Betrag\n3.5.2027;#DIV/0!', 'Line 2: “#DIV/0!” is not a number'],
    ['Datum;Betrag;Text\n3.5.2027;1,00;a\n3.5.2027;12', 'Line 3: The file breaks off'],
    ['Datum,Betrag\n3.5.2027,1,50', 'Line 2: The row has more cells'],
    ['Titel;Preis\nZweigelt;9,90', 'The column “Booking date” is missing'],
  ])('%j is refused whole', async (content, cause) => {
    await expect(read(content)).rejects.toThrow(cause);
  });
});
