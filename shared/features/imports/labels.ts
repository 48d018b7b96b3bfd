import { defineLabels, text, type Text } from '../../kernel/labels';

export const importKindLabels = defineLabels({
  products: text('Produkte', 'Products'),
  customers: text('Kunden', 'Customers'),
  invoices: text('Offene Rechnungen', 'Open invoices'),
  subscribers: text('Abonnenten', 'Subscribers'),
});

export const columnLabels = defineLabels({
  id: text('Presshaus-ID', 'Presshaus ID'),
  sku: text('Artikelnummer', 'SKU'),
  handle: text('Kennung im alten Shop', 'Key in the old shop'),
  rowType: text('Zeilenart', 'Kind of row'),
  salePrice: text('Angebotspreis', 'Sale price'),
  stock: text('Bestand', 'Stock'),
  online: text('Im Shop', 'In the shop'),
  variant: text('Variante', 'Variant'),
  option: (place: number) => text(`Merkmal ${place}`, `Property ${place}`),
  optionValue: (place: number) => text(`Wert ${place}`, `Value ${place}`),
  variantPicture: text('Bild der Variante', 'Variant image'),
  style: text('Weinart', 'Wine style'),
  category: text('Qualitätsstufe', 'Quality level'),
  customerNumber: text('Kundennummer', 'Customer number'),
  fullName: text('Ganzer Name', 'Full name'),
  addressMore: text('Hausnummer oder Zusatz', 'House number or addition'),
  days: text('Zahlungsziel in Tagen', 'Days to pay'),
  skontoPercent: text('Skonto in %', 'Cash discount in %'),
  skontoDays: text('Skontofrist in Tagen', 'Days for the cash discount'),
  invoiceNumber: text('Rechnungsnummer', 'Invoice number'),
  openAmount: text('Offen bei Übernahme', 'Open when taken over'),
  total: text('Rechnungsbetrag', 'Invoice total'),
  paid: text('Bezahlt', 'Paid'),
  currency: text('Währung', 'Currency'),
  status: text('Status', 'Status'),
  yes: text('ja', 'yes'),
  no: text('nein', 'no'),
});

export const importProblems = defineLabels({
  otherType: (type: string) =>
    text(`Produkte der Art „${type}“ gibt es in Presshaus nicht.`, `Presshaus has no products of the kind “${type}”.`),
  noParent: (name: string) =>
    text(
      `Das Produkt „${name}“, zu dem diese Variante gehört, fehlt in der Datei.`,
      `The product “${name}” of this variant is not in the file.`,
    ),
  withRow: (row: number) =>
    text(
      `Gehört zum selben Produkt wie Zeile ${row}, die ein Problem hat.`,
      `It is of the same product as row ${row}, which has a problem.`,
    ),
  tooManyVariants: text('Ein Produkt kann höchstens 250 Varianten haben.', 'A product can have 250 variants at most.'),
  salePrices: (count: number) =>
    text(
      `Angebotspreise in der Datei: ${count}. Übernommen wird der reguläre Preis; legen Sie Aktionen als Sonderangebot an.`,
      `Sale prices in the file: ${count}. The regular price is taken; set reductions up as special offers.`,
    ),
  badVolume: (cell: string) => text(`„${cell}“ ist keine Füllmenge.`, `“${cell}” is not a volume.`),
  weightUnit: (cell: string) =>
    text(
      `„${cell}“ können Gramm oder Kilogramm sein. Schreiben Sie „g“ oder „kg“ dazu, oder in die Überschrift.`,
      `“${cell}” may be grams or kilograms. Add “g” or “kg” to it, or to the heading.`,
    ),
  badCountry: (cell: string) =>
    text(`In das Land „${cell}“ liefert Presshaus nicht.`, `Presshaus does not know the country “${cell}”.`),
  nothingOpen: text('Auf diese Rechnung ist nichts mehr offen.', 'Nothing is open on this invoice.'),
  sumRow: text('Eine Summenzeile.', 'A row of totals.'),
  severalFit: text(
    'Mehrere vorhandene Einträge heißen so. Exportieren Sie die Liste, und importieren Sie mit der Spalte „Presshaus-ID“.',
    'Several existing records have this name. Export the list, and import with the column “Presshaus ID”.',
  ),
  unknownVat: (name: string) =>
    text(
      `Die Steuergruppe „${name}“ gibt es nicht. Ein neues Produkt bleibt ausgeblendet, bis Sie eine wählen.`,
      `There is no VAT group “${name}”. A new product stays hidden until you choose one.`,
    ),
  stockKept: text('Der Bestand weicht ab und wurde nicht geändert.', 'The stock differs, and was not changed.'),
  numberTaken: (number: string) =>
    text(
      `Die Nummer ${number} ist schon vergeben; es gibt eine neue.`,
      `The number ${number} is taken, so it gets a new one.`,
    ),
  numberKept: (number: string) => text(`Behält die Nummer ${number}.`, `It keeps the number ${number}.`),
  noCustomer: text(
    'Kein Kunde passt eindeutig; bitte wählen Sie einen.',
    'No single customer fits; please choose one.',
  ),
  ownInvoice: text('Diese Rechnung stammt aus Presshaus.', 'This invoice is Presshaus’s own.'),
  amountKept: text('Darauf ist schon gebucht; der Betrag bleibt.', 'Payments are booked on it, so its amount stays.'),
  otherRun: text(
    'Dieser Import ist abgeschlossen. Bitte wählen Sie die Datei neu.',
    'This import is over; please choose the file again.',
  ),
});

export const pictureProblems = defineLabels({
  about: (link: string, cause: Text) => text(`Bild ${link}: ${cause.de}`, `Picture ${link}: ${cause.en}`),
  notALink: text('Das ist keine http- oder https-Adresse.', 'That is not an http or https address.'),
  private: text('Von einer privaten Adresse wird nichts geladen.', 'Nothing is fetched from a private address.'),
  redirects: text('Zu viele Weiterleitungen.', 'Too many redirects.'),
  status: (status: number) => text(`Der Server antwortet mit ${status}.`, `The server answers ${status}.`),
  tooLarge: text('Es ist zu groß.', 'It is too large.'),
  tooSlow: text('Der Server braucht zu lange.', 'The server takes too long.'),
  unreachable: text('Der Server ist nicht erreichbar.', 'The server cannot be reached.'),
  notAPicture: text('Das ist kein Bild.', 'That is not a picture.'),
});

export const undoLabels = defineLabels({
  changed: text('Wurde seither geändert', 'Was changed since'),
  inUse: text('Wird inzwischen verwendet', 'Is in use by now'),
});
