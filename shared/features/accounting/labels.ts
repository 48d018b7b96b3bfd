import { defineLabels, text } from '../../kernel/labels';

export const accountingLabels = defineLabels({
  draft: text('Entwurf', 'Draft'),
  issued: text('Ausgestellter Beleg', 'Issued document'),
  series: text('Nummernkreis', 'Number series'),
  flag: text('Beleg zur Prüfung', 'Document to review'),
  issue: text('Ausstellen', 'Issue'),
  grantSeries: text('Eigenen Nummernkreis geben', 'Give it a number series'),
  closeSeries: text('Nummernkreis schließen', 'Close the number series'),
  settleFlag: text('Als erledigt markieren', 'Mark as dealt with'),
  alreadyIssued: (number: string) =>
    text(
      `Der Beleg ist als ${number} ausgestellt und kann nicht mehr geändert werden.`,
      `The document has been issued as ${number} and can no longer be changed.`,
    ),
  nothingOpen: text('Davon ist nichts mehr offen.', 'Nothing of this is still open.'),
  moreThanOpen: (title: string, open: number) =>
    text(`Von „${title}“ sind nur noch ${open} offen.`, `Only ${open} of “${title}” are still open.`),
  shippingBilled: text(
    'Der Versand dieser Bestellung steht schon auf einer anderen Rechnung. Bitte entfernen Sie ihn hier.',
    'The shipping of this order is already on another invoice. Please remove it here.',
  ),
  orderCancelled: text('Die Bestellung ist storniert.', 'The order is cancelled.'),
  noLines: text('Der Beleg braucht mindestens eine Position.', 'the document needs at least one line'),
  zeroQuantity: text('Die Menge darf nicht 0 sein.', 'the quantity must not be 0'),
  buyerUidNeeded: text(
    'Über 10.000 € und bei steuerfreien EU-Lieferungen braucht es die UID-Nummer des Kunden.',
    'the buyer’s VAT id is needed above €10,000 and for exempt EU supplies',
  ),
  foreignUidNeeded: text(
    'Eine steuerfreie EU-Lieferung braucht die UID-Nummer eines anderen EU-Staats.',
    'an exempt EU supply needs a VAT id of another EU state',
  ),
  sellerIncomplete: text(
    'In den Einstellungen fehlen Name, Anschrift oder UID-Nummer des Betriebs.',
    'The settings lack the name, address or VAT id of the business.',
  ),
  tooMuchMoney: text('Die Summe ist zu hoch für einen Beleg.', 'the total is too high for one document'),
  notIssued: text('Das ist kein ausgestellter Beleg.', 'this is not an issued document'),
  unknownSeries: (code: string) =>
    text(`Den Nummernkreis ${code} hat kein Gerät bekommen.`, `No device was given the series ${code}.`),
  deviceRevoked: text('Dieses Gerät ist gesperrt.', 'This device is revoked.'),
});

export const documentTypeLabels = defineLabels({
  invoice: text('Rechnung', 'Invoice'),
});

export const documentFields = defineLabels({
  address: text('Empfänger', 'Recipient'),
  date: text('Datum', 'Date'),
  delivery_date: text('Lieferdatum', 'Delivery date'),
  language: text('Sprache', 'Language'),
  vat_type: text('Preise', 'Prices'),
  exemption: text('Steuerbefreiung', 'VAT exemption'),
  reference: text('Bezug', 'Reference'),
  items: text('Positionen', 'Lines'),
  title: text('Bezeichnung', 'Title'),
  description: text('Beschreibung', 'Description'),
  amount: text('Menge', 'Quantity'),
  price: text('Einzelpreis', 'Unit price'),
  vat_rate: text('USt. %', 'VAT %'),
  shipping: text('Versand', 'Shipping'),
  note: text('Schlusstext', 'Closing text'),
});

export const flagLabels = defineLabels({
  issued_twice: text(
    'Derselbe Entwurf wurde zweimal ausgestellt. Eine der beiden Rechnungen muss korrigiert werden.',
    'The same draft was issued twice. One of the two invoices must be corrected.',
  ),
  forked: text(
    'Eine Kopie des Geräts hat in diesem Nummernkreis ebenfalls Rechnungen ausgestellt. Der Nummernkreis ist geschlossen.',
    'A copy of the device also issued invoices in this series. The series is closed.',
  ),
  no_permission: text(
    'Ausgestellt, nachdem die Berechtigung entzogen, das Gerät gesperrt oder der Nummernkreis geschlossen war.',
    'Issued after the permission was withdrawn, the device revoked or the series closed.',
  ),
  foreign_series: text(
    'Ausgestellt in einem Nummernkreis, der nicht zu diesem Gerät gehört.',
    'Issued in a series that does not belong to this device.',
  ),
  draft_changed: text(
    'Der Entwurf wurde gleichzeitig von jemand anderem geändert. Die Änderung steht nicht auf der Rechnung.',
    'Someone else changed the draft at the same time. Their change is not on the invoice.',
  ),
  over_invoiced: text(
    'Zusammen mit anderen Rechnungen ist mehr verrechnet, als bestellt wurde.',
    'Together with other invoices, more is billed than was ordered.',
  ),
  failed_check: text(
    'Pflichtangaben fehlen, oder Summen, Nummer oder Prüfsumme stimmen nicht.',
    'Required details are missing, or its totals, number or checksum are wrong.',
  ),
  wrong_date: text(
    'Die Uhr des Geräts ging vor: Die Rechnung ist in der Zukunft ausgestellt.',
    'The device’s clock was ahead: the invoice was issued in the future.',
  ),
  number_reused: text(
    'Nach dem Zurückspielen einer Sicherung wurde diese Nummer ein zweites Mal vergeben.',
    'After a backup was restored, this number was given out a second time.',
  ),
});

export const vatTypeLabels = defineLabels({
  exclusive: text('Netto, zuzüglich USt.', 'Net, plus VAT'),
  inclusive: text('Brutto, inklusive USt.', 'Gross, including VAT'),
});

export const exemptionLabels = defineLabels({
  eu_supply: text('Innergemeinschaftliche Lieferung', 'Intra-Community supply'),
  export: text('Ausfuhr', 'Export'),
});
