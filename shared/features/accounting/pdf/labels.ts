import { defineLabels, text } from '../../../kernel/labels';

export const pdfLabels = defineLabels({
  draftNotice: text('Dieser Entwurf ist keine gültige Rechnung.', 'This draft is not a valid invoice.'),
  demoNotice: text(
    'Demo: Alle Angaben sind erfunden. Bitte nicht bezahlen.',
    'Demo: all details are invented. Do not pay.',
  ),
  page: (page: number, pages: number) => text(`Seite ${page} von ${pages}`, `Page ${page} of ${pages}`),
  sellerUid: (uid: string) => text(`UID ${uid}`, `VAT id ${uid}`),
  number: text('Rechnungsnummer', 'Invoice number'),
  date: text('Rechnungsdatum', 'Invoice date'),
  order: text('Bestellung', 'Order'),
  buyerUid: text('Ihre UID', 'Your VAT id'),

  position: text('Pos.', 'No.'),
  title: text('Bezeichnung', 'Description'),
  vat: text('USt.', 'VAT'),
  lineTotal: text('Betrag', 'Amount'),
  percent: (rate: string) => text(`${rate}\u00a0%`, `${rate}%`),
  prices: {
    inclusive: text('Preise in Euro, inklusive Umsatzsteuer.', 'Prices in euros, including VAT.'),
    exclusive: text('Preise in Euro, zuzüglich Umsatzsteuer.', 'Prices in euros, excluding VAT.'),
    exempt: text('Preise in Euro.', 'Prices in euros.'),
  },

  subtotal: text('Summe der Positionen', 'Subtotal'),
  addedVat: text('Umsatzsteuer', 'VAT'),
  exemptDeduction: text('Abzug, da steuerfrei', 'Deduction, as exempt'),
  total: text('Gesamtbetrag', 'Total'),
  rate: text('Steuersatz', 'VAT rate'),
  net: text('Netto', 'Net'),
  gross: text('Brutto', 'Gross'),
  untaxed: text('ohne USt.', 'no VAT'),

  exemption: {
    eu_supply: text(
      'Steuerfreie innergemeinschaftliche Lieferung (Art. 6 Abs. 1 in Verbindung mit Art. 7 UStG).',
      'VAT-exempt intra-Community supply (Steuerfreie innergemeinschaftliche Lieferung), Art. 138 of Directive 2006/112/EC.',
    ),
    export: text(
      'Steuerfreie Ausfuhrlieferung (§ 6 Abs. 1 Z 1 in Verbindung mit § 7 UStG).',
      'VAT-exempt export (Steuerfreie Ausfuhrlieferung), Art. 146 of Directive 2006/112/EC.',
    ),
  },
  ourUid: text('Unsere UID', 'Our VAT id'),

  // A shop order is usually paid before it is invoiced, and the invoice does not know.
  pleasePay: (amount: string) =>
    text(
      `Falls noch nicht bezahlt, überweisen Sie bitte ${amount} auf dieses Konto:`,
      `Unless already paid, please transfer ${amount} to this account:`,
    ),
  payee: text('Empfänger', 'Payee'),
  iban: text('IBAN', 'IBAN'),
  bic: text('BIC', 'BIC'),
  paymentReference: text('Verwendungszweck', 'Payment reference'),
  scanToPay: text('Zahlen mit Code', 'Scan to pay'),
});
