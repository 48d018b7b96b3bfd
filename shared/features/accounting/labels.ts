import { defineLabels, text, type Text } from '../../kernel/labels';
import { formatNumber } from '../../kernel/numbers';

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
  issueFirst: text('Das ist noch ein Entwurf. Stellen Sie ihn zuerst aus.', 'This is still a draft. Issue it first.'),
  nothingOpen: text('Davon ist nichts mehr offen.', 'Nothing of this is still open.'),
  moreThanOpen: (title: string, open: number) =>
    text(
      `Von „${title}“ sind nur noch ${formatNumber(open, 'de')} offen.`,
      `Only ${formatNumber(open, 'en')} of “${title}” are still open.`,
    ),
  shippingBilled: text(
    'Dieser Versand steht schon auf einem anderen Beleg. Bitte entfernen Sie ihn hier.',
    'This shipping is already on another document. Please remove it here.',
  ),
  notActive: (number: string) =>
    text(`${number} ist storniert oder abgeschlossen.`, `${number} is cancelled or closed.`),
  cannotBecome: (from: Text, to: Text) =>
    text(
      `Umwandeln von „${from.de}“ in „${to.de}“ ist nicht möglich.`,
      `“${from.en}” cannot be converted to “${to.en}”.`,
    ),
  onlyInvoicesCollect: text(
    'Nur eine Rechnung kann mehrere Belege zusammenfassen.',
    'Only an invoice can collect several documents.',
  ),
  notAlike: (first: string, other: string) =>
    text(
      `${first} und ${other} passen nicht auf eine Rechnung: Kunde, Preisart, Steuerbefreiung und Rabattsatz müssen gleich sein.`,
      `${first} and ${other} do not fit on one invoice: customer, kind of prices, VAT exemption and discount rate must be the same.`,
    ),
  mirrorOnly: text(
    'Eine Rechnungskorrektur nimmt Mengen und Versand einer Rechnung zurück, mit deren Anschrift, Preisen, Rabatten und Steuer. Für andere Angaben stornieren Sie die Rechnung und stellen sie neu aus.',
    'A correction takes back quantities and shipping of one invoice, with its address, prices, discounts and VAT. For other details, cancel the invoice and issue it anew.',
  ),
  shippingGoesBack: text(
    'Mit den letzten Positionen einer Rechnung geht auch ihr restlicher Versand zurück. Bitte legen Sie die Korrektur neu an.',
    'The rest of an invoice’s shipping goes back with its last lines. Please make the correction anew.',
  ),
  alreadyRestored: (number: string) =>
    text(`An der Stelle dieser Rechnung steht schon ${number}.`, `${number} already stands in this invoice’s place.`),
  unlikeDeposit: (number: string) =>
    text(
      `Preisart und Steuerbefreiung müssen dieselben sein wie auf ${number}, sonst stimmt der Abzug der Anzahlung nicht.`,
      `The kind of prices and the VAT exemption must be those of ${number}, or the deposit is deducted wrongly.`,
    ),
  depositIsAmount: text(
    'Eine Anzahlungsrechnung verrechnet einen Betrag über 0, keine Positionen des Auftrags.',
    'A deposit invoice bills an amount above 0, not lines of the order.',
  ),
  hasNoState: text(
    'Eine Rechnung wird durch eine Rechnungskorrektur storniert, und eine Korrektur bleibt bestehen.',
    'An invoice is cancelled by a correction, and a correction stays as it is.',
  ),
  impossibleState: text(
    'Der Beleg ist storniert oder abgeschlossen. Stellen Sie ihn zuerst wieder her.',
    'The document is cancelled or closed. Restore it first.',
  ),
  descendantsStand: (numbers: string) =>
    text(`Stornieren Sie zuerst, was daraus entstanden ist: ${numbers}.`, `First cancel what came of it: ${numbers}.`),
  noLongerOpen: (number: string) =>
    text(
      `Versand oder Mengen von ${number} stehen inzwischen auf anderen Belegen.`,
      `The shipping or quantities of ${number} are on other documents by now.`,
    ),
  numberTaken: (number: string) =>
    text(
      `Die Nummer ${number} ist schon vergeben. Bitte ändern Sie das Nummernmuster in den Einstellungen.`,
      `The number ${number} has been given before. Please change the number pattern in the settings.`,
    ),
  sharedPrefix: text('Jede Belegart braucht ihr eigenes Muster.', 'each kind of document needs a pattern of its own'),
  devicePrefix: text(
    'G1-, G2- und so weiter am Ende sind den Nummernkreisen der Geräte vorbehalten.',
    'G1-, G2- and so on at the end are kept for the series of devices',
  ),
  badLogo: text('Das Bild ist beschädigt oder lässt sich nicht drucken.', 'the image is damaged or cannot be printed'),
  depositNeedsOrder: text('Eine Anzahlungsrechnung gehört zu einem Auftrag.', 'A deposit invoice belongs to an order.'),
  depositTooHigh: text(
    'Mit dieser Anzahlung wäre mehr verrechnet als der Auftrag.',
    'With this deposit, more than the order would be billed.',
  ),
  depositDeducted: text(
    'Diese Anzahlung ist in einer Schlussrechnung abgezogen. Stornieren Sie zuerst die Schlussrechnung.',
    'This deposit is deducted in a final invoice. Cancel the final invoice first.',
  ),
  voucherSold: text(
    'Wertgutschein; die Umsatzsteuer fällt beim Einlösen an.',
    'Value voucher; VAT is due when it is redeemed.',
  ),
  inCarton: (title: string) => text(`im Karton „${title}“`, `in the carton “${title}”`),
  depositLine: (percent: string, order: string) =>
    text(`${percent} % Anzahlung auf ${order}`, `${percent}% deposit on ${order}`),
  templateNotIssued: text('Eine Vorlage wird nicht ausgestellt.', 'a template is not issued'),
  oddDate: text(
    'Das Datum darf höchstens ein Jahr zurück und 60 Tage voraus liegen.',
    'the date may be at most a year back and 60 days ahead',
  ),
  periodBackwards: text('Der Lieferzeitraum beginnt nach seinem Ende.', 'the delivery period starts after its end'),
  noEuExemption: text(
    'Steuerfreie EU-Lieferungen gibt es nur bei Regelbesteuerung.',
    'exempt EU supplies exist only under the standard tax regime',
  ),
  repeatedTier: text('Zwei Staffeln beginnen bei derselben Menge.', 'two tiers start at the same quantity'),
  skontoAfterDue: text(
    'Die Skontofrist darf nicht länger als das Zahlungsziel sein.',
    'the Skonto period cannot be longer than the payment period',
  ),
  badPrefix: text(
    'Erlaubt sind Buchstaben ohne Umlaute, Ziffern, - . / und {YYYY}, {YY}, {MM}.',
    'only plain letters, digits, - . / and {YYYY}, {YY}, {MM} are allowed',
  ),
  yearNeeded: text(
    'Wenn die Zählung jedes Jahr neu beginnt, muss {YYYY} oder {YY} in der Nummer stehen.',
    'if counting starts again each year, the number must hold {YYYY} or {YY}',
  ),
  event: text('Statuswechsel', 'Change of state'),
  changeState: text('Status des Belegs ändern', 'Change the document’s state'),
  logo: text('Logo', 'Logo'),
  dossier: text('Checkliste und Notizen', 'Checklist and notes'),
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
  offer: text('Angebot', 'Offer'),
  order: text('Auftrag', 'Order'),
  delivery: text('Lieferschein', 'Delivery note'),
  invoice: text('Rechnung', 'Invoice'),
  correction: text('Rechnungskorrektur', 'Invoice correction'),
  template: text('Vorlage', 'Template'),
});

export const documentStatusLabels = defineLabels({
  open: text('Offen', 'Open'),
  partial: text('Teilweise', 'Partial'),
  complete: text('Erledigt', 'Complete'),
  closed: text('Geschlossen', 'Closed'),
});

export const dossierFields = defineLabels({
  checklist: text('Checkliste', 'Checklist'),
  title: text('Aufgabe', 'Task'),
  done: text('Erledigt', 'Done'),
  notes: text('Notizen', 'Notes'),
  text: text('Notiz', 'Note'),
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
  subject: text('Betreff', 'Subject'),
  customer: text('Kunde', 'Customer'),
  contact: text('Ansprechperson', 'Contact'),
  name: text('Zu Handen', 'Attention of'),
  email: text('E-Mail', 'Email'),
  delivery_from: text('Lieferzeitraum ab', 'Delivery period from'),
  intro: text('Einleitung', 'Introduction'),
  unit: text('Einheit', 'Unit'),
  discount: text('Rabatt %', 'Discount %'),
  factors: text('Zuschläge', 'Surcharges'),
  discount_percent: text('Rabatt in %', 'Discount in %'),
  discount_amount: text('Rabatt in €', 'Discount in €'),
  is_final: text('Schlussrechnung: Anzahlungen abziehen', 'Final invoice: deduct the deposits'),
  terms: text('Zahlungsbedingungen', 'Payment terms'),
  days: text('Zahlungsziel in Tagen', 'Days to pay'),
  skonto_percent: text('Skonto in %', 'Cash discount in %'),
  skonto_days: text('Skontofrist in Tagen', 'Days for the discount'),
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
