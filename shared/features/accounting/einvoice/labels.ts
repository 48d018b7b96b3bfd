import { defineLabels, text, type Text } from '../../../kernel/labels';

export const formatLabels = defineLabels({
  facturx: text('ZUGFeRD / Factur-X (PDF)', 'ZUGFeRD / Factur-X (PDF)'),
  xrechnung: text('XRechnung (XML)', 'XRechnung (XML)'),
  ebinterface: text('ebInterface (XML)', 'ebInterface (XML)'),
  cii: text('EN 16931, CII (XML)', 'EN 16931, CII (XML)'),
});

export const einvoiceFields = defineLabels({
  format: text('Form der Rechnung', 'Form of invoices'),
  buyer_reference: text('Auftragsreferenz oder Leitweg-ID', 'Buyer reference'),
  supplier_number: text('Unsere Lieferantennummer', 'Our supplier number'),
  is_public: text('Öffentlicher Auftraggeber in Österreich', 'Austrian public buyer'),
  tax_number: text('Steuernummer', 'Tax number'),
});

export const einvoiceLabels = defineLabels({
  onlyInvoices: text(
    'Eine E-Rechnung gibt es nur zu ausgestellten Rechnungen und Rechnungskorrekturen.',
    'Only issued invoices and corrections have an e-invoice.',
  ),
  lacks: (format: Text, fields: readonly Text[]) =>
    text(
      `Für ${format.de} fehlt: ${fields.map(({ de }) => de).join('; ')}.`,
      `${format.en} still needs: ${fields.map(({ en }) => en).join('; ')}.`,
    ),
  sentPlain: (number: string, reason: Text) =>
    text(`${number} wurde nur als PDF versendet. ${reason.de}`, `${number} was sent as a plain PDF. ${reason.en}`),
  voucherReason: text('Wertgutschein, nicht steuerbar.', 'Value voucher, outside the scope of VAT.'),
  unit: (unit: string) => text(`Einheit: ${unit}`, `Unit: ${unit}`),
  deposit: (number: string, date: string) =>
    text(`Anzahlungsrechnung ${number} vom ${date}`, `Deposit invoice ${number} dated ${date}`),
});

/** Each names a field, and where it is entered. */
export const lackLabels = defineLabels({
  buyerReference: text(
    'die Auftragsreferenz oder Leitweg-ID (beim Kunden oder bei dieser Rechnung)',
    'the buyer reference (at the customer, or at this invoice)',
  ),
  supplierNumber: text('unsere Lieferantennummer (beim Kunden)', 'our supplier number (at the customer)'),
  buyerAddress: text('die Anschrift des Kunden auf dieser Rechnung', 'the customer’s address on this invoice'),
  buyerEmail: text('die E-Mail-Adresse des Kunden', 'the customer’s email address'),
  sellerEmail: text('die E-Mail-Adresse des Betriebs (Einstellungen)', 'the business’s email address (settings)'),
  sellerPhone: text('die Telefonnummer des Betriebs (Einstellungen)', 'the business’s phone number (settings)'),
  iban: text('die IBAN des Betriebs (Einstellungen)', 'the business’s IBAN (settings)'),
  taxNumber: text(
    'die Steuernummer des Betriebs, da die Rechnung keine UID nennt (Einstellungen der Belege)',
    'the business’s tax number, since the invoice names no VAT id (document settings)',
  ),
  foreignAddress: text(
    'eine Anschrift im Bestimmungsland, da die Lieferung steuerfrei ist',
    'an address in the country of destination, since the supply is exempt',
  ),
});
