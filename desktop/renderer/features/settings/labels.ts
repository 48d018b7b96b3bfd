import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  allSettings: text('Alle Einstellungen', 'All settings'),
  business: text('Betrieb & Shop', 'Business & shop'),
  seller: text('Absender auf Rechnungen und im Impressum', 'The sender on invoices and in the imprint'),
  bank: text('Bankverbindung', 'Bank account'),
  shop: text('Shop', 'Shop'),
  shopOpen: text('Der Shop nimmt Bestellungen an', 'The shop takes orders'),
  prepayment: text('Vorauskasse anbieten', 'Offer prepayment'),
});

export const wizardLabels = defineLabels({
  title: text('Einrichtung', 'Set-up'),
  next: text('Weiter', 'Next'),
  finish: text('Fertig', 'Finish'),
  invoiceAt: text('Rechnung für Shop-Bestellungen automatisch ausstellen', 'Invoice shop orders automatically'),
  steps: {
    business: text('Betrieb', 'Business'),
    tax: text('Steuer', 'Tax'),
    bank: text('Bank', 'Bank'),
    mail: text('E-Mail', 'Email'),
  },
  hints: {
    business: text(
      'So steht Ihr Betrieb auf Rechnungen, im Impressum und in E-Mails.',
      'This is how your business appears on invoices, in the imprint and in emails.',
    ),
    tax: text(
      'Ihre Steuerberatung weiß, was für Sie gilt. Steuergruppen mit 13, 20 und 10 % und ein Pakettarif werden angelegt; beides können Sie später ändern.',
      'Your tax adviser knows what applies to you. VAT groups of 13, 20 and 10% and a parcel rate are made for you; you can change both later.',
    ),
    bank: text(
      'Auf dieses Konto zahlen Ihre Kunden. Es steht mit einem QR-Code auf jeder Rechnung.',
      'Your customers pay into this account. It appears with a QR code on every invoice.',
    ),
    mail: text(
      'Darüber gehen Bestellbestätigungen und Rechnungen hinaus. Sie können das auch später einrichten.',
      'Order confirmations and invoices go out through it. You can also set this up later.',
    ),
  },
});

export const generalLabels = defineLabels({
  languageHint: text(
    'Für Geräte, auf denen niemand eine andere gewählt hat.',
    'For devices on which nobody has chosen another.',
  ),
  unitsHint: text('Sie werden in Belegen und Artikeln vorgeschlagen.', 'They are suggested in documents and articles.'),
  cacheHint: text(
    'Nur zur Fehlersuche: Die Website wird dadurch langsamer.',
    'Only for finding a fault: it makes the website slower.',
  ),
  wizard: text('Einrichtung noch einmal durchgehen', 'Go through the set-up again'),
  areas: text('Bereiche', 'Areas'),
  areasHint: text(
    'Was Sie ausschalten, verschwindet aus Verwaltung und Website. Seine Daten bleiben auf dem Server.',
    'What you switch off leaves the back office and the website. Its data stays on the server.',
  ),
  retention: text('Aufbewahrung', 'Retention'),
  retentionHint: text(
    'Was älter ist, wird endgültig gelöscht. Belege und Bestellungen bleiben immer.',
    'Whatever is older is deleted for good. Documents and orders always stay.',
  ),
  forEver: text('unbegrenzt', 'for ever'),
});
