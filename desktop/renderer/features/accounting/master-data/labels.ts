import { defineLabels, text } from '@presshaus/shared/kernel/labels';

/** For each kind: its list, the button for a new one, and what an empty list says. */
export const kindLabels = defineLabels({
  customer: {
    list: text('Kunden', 'Customers'),
    create: text('Neuer Kunde', 'New customer'),
    empty: text(
      'Legen Sie Kunden hier an, oder direkt beim Schreiben eines Belegs.',
      'Add customers here, or while you write a document.',
    ),
  },
  vendor: {
    list: text('Lieferanten', 'Vendors'),
    create: text('Neuer Lieferant', 'New vendor'),
    empty: text(
      'Legen Sie an, bei wem Sie Flaschen, Korken und Kartons bestellen.',
      'Add those from whom you order bottles, corks and boxes.',
    ),
  },
  vendor_order: {
    list: text('Einkauf', 'Purchasing'),
    create: text('Neue Bestellung', 'New vendor order'),
    empty: text(
      'Bestellen Sie bei einem Lieferanten, und buchen Sie hier den Wareneingang.',
      'Order from a vendor, and book the goods received here.',
    ),
  },
  item: {
    list: text('Artikel', 'Items'),
    create: text('Neuer Artikel', 'New item'),
    empty: text(
      'Legen Sie an, was Sie verrechnen, aber nicht im Shop verkaufen.',
      'Add what you invoice, but do not sell in the shop.',
    ),
  },
  label: {
    list: text('Etiketten', 'Labels'),
    create: text('Neues Etikett', 'New label'),
    empty: text(
      'Legen Sie gedruckte Etiketten an, die Sie verkaufen, mit ihren Staffelpreisen.',
      'Add the printed labels that you sell, with their quantity prices.',
    ),
  },
  factor: {
    list: text('Zuschläge', 'Surcharges'),
    create: text('Neuer Zuschlag', 'New surcharge'),
    empty: text(
      'Ein Zuschlag kommt zu einer Position dazu, etwa Rüstkosten oder Express.',
      'A surcharge is added to a line, such as set-up costs or express.',
    ),
  },
});

export const labels = defineLabels({
  addresses: text('Adressen', 'Addresses'),
  noAddresses: text('Adressen legen Sie beim Kunden an.', 'Addresses are added at the customer.'),
  noContacts: text('Ansprechpersonen legen Sie beim Kunden an.', 'Contacts are added at the customer.'),
  addAddress: text('Adresse hinzufügen', 'Add an address'),
  addContact: text('Ansprechperson hinzufügen', 'Add a contact'),
  addTier: text('Staffel hinzufügen', 'Add a tier'),
  addLine: text('Position hinzufügen', 'Add a line'),
  numberPending: text('Nummer folgt beim Abgleich', 'Number follows with the sync'),
  ownTerms: text('Eigene Zahlungsbedingungen', 'Own payment terms'),
  documents: text('Belege', 'Documents'),
  noDocuments: text('Für diesen Kunden gibt es noch keinen Beleg.', 'This customer has no document yet.'),
  lookAlike: (name: string) => text(`Möglicherweise doppelt: ${name}`, `Possibly a duplicate: ${name}`),
  mergeHere: text('Hierher zusammenführen', 'Merge into this one'),
  findDuplicate: text('Anderen Kunden hierher zusammenführen', 'Merge another customer into this one'),
  mergeWarning: (other: string, kept: string) =>
    text(
      `Adressen, Ansprechpersonen und Belege von „${other}“ gehören danach zu „${kept}“. Ausgestellte Belege bleiben unverändert.`,
      `The addresses, contacts and documents of “${other}” then belong to “${kept}”. Issued documents stay as they are.`,
    ),
  mergedInto: (name: string) => text(`Zusammengeführt mit ${name}`, `Merged into ${name}`),
  customerFromUser: text('Als Kunden in die Buchhaltung übernehmen', 'Add as a customer in accounting'),
  copy: text('Kopieren', 'Copy'),
  copyOf: (title: string) => text(`${title} (Kopie)`, `${title} (copy)`),
  size: text('Format', 'Size'),
  artwork: text('Druckdaten', 'Artwork'),
  percentValue: text('Höhe in %', 'Amount in %'),
  factorType: text('Art', 'Kind'),
  tierHint: text(
    'Es gilt die höchste Staffel, die die Menge erreicht.',
    'The highest tier that the quantity reaches counts.',
  ),
  chooseVendor: text('Bitte wählen', 'Please choose'),
  received: text('Erhalten', 'Received'),
  receiveGoods: text('Wareneingang buchen', 'Book goods received'),
  receiveHint: text('Eine negative Menge nimmt eine Buchung zurück.', 'A negative quantity takes a booking back.'),
  receivedNow: (title: string) => text(`Jetzt erhalten: ${title}`, `Received now: ${title}`),
  nothingReceived: text('Bitte geben Sie eine Menge ein.', 'Please enter a quantity.'),
});

export const archiveLabels = defineLabels({
  archived: text('Archiviert', 'Archived'),
});

export const factorTypeLabels = defineLabels({
  percent: text('Prozent der Position', 'Percent of the line'),
  flat: text('Fester Betrag je Position', 'Flat amount per line'),
});

export const vendorOrderStatusLabels = defineLabels({
  draft: text('Entwurf', 'Draft'),
  open: text('Bestellt', 'Ordered'),
  partial: text('Teils erhalten', 'Partly received'),
  complete: text('Erhalten', 'Received'),
});
