import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  openItems: text('Offene Posten', 'Open items'),
  payments: text('Zahlungen', 'Payments'),
  month: text('Monatsabschluss', 'Month end'),
  accounts: text('Konten', 'Accounts'),
  nothingOpen: text('Alles ist bezahlt.', 'Everything is paid.'),
  noPayments: text(
    'Noch keine Zahlungen. Lesen Sie einen Kontoauszug ein, oder buchen Sie eine bei den offenen Posten.',
    'No payments yet. Import a bank statement, or book one at the open items.',
  ),
  needsRights: text(
    'Dafür müssen Sie auch Belege und Bestellungen lesen dürfen. Bitten Sie einen Admin darum.',
    'For this you must also be allowed to read documents and orders. Ask an admin.',
  ),
  item: text('Posten', 'Item'),
  open: text('Offen', 'Open'),
  total: text('Gesamt', 'Total'),
  daysOver: (days: number) =>
    text(days === 1 ? 'seit 1 Tag' : `seit ${days} Tagen`, days === 1 ? '1 day late' : `${days} days late`),
  remind: text('Mahnen', 'Remind'),
  book: text('Zahlung buchen', 'Book a payment'),
  bookIt: text('Buchen', 'Book'),
  booked: text('Die Zahlung ist gebucht.', 'The payment is booked.'),
  payOut: text('Auszahlen oder verrechnen', 'Pay out or set off'),
  writeOff: text('Ausbuchen', 'Write off'),
  amountHint: text('Negativ, wenn Sie Geld auszahlen.', 'Negative if you pay money out.'),
  cashHint: text(
    'Für Bargeld brauchen Sie zusätzlich einen Beleg aus der Registrierkasse.',
    'Cash also needs a receipt from a cash register.',
  ),
  pays: (name: string) => text(`Betrag für ${name}`, `Amount for ${name}`),
  restOf: (name: string) => text(`Rest von ${name}`, `Rest of ${name}`),
  rests: {
    open: (amount: string) => text(`${amount} bleiben offen`, `${amount} stays open`),
    skonto: (amount: string) => text(`${amount} sind Skonto`, `${amount} is a cash discount`),
    write_off: (amount: string) => text(`${amount} ausbuchen`, `Write off ${amount}`),
  },
  skontoUntil: (amount: string, day: string) =>
    text(`Mit Skonto ${amount} bis ${day}`, `${amount} with cash discount until ${day}`),
  chargesPaid: (amount: string) => text(`Dazu ${amount} Mahnspesen und Zinsen`, `Plus ${amount} of fees and interest`),
  leftOver: (amount: string) => text(`${amount} bleiben als Guthaben stehen.`, `${amount} stays as a credit.`),
  vatCorrected: text('Die Umsatzsteuer wird entsprechend berichtigt.', 'The VAT is corrected accordingly.'),
  pickCustomer: text(
    'Wählen Sie einen Kunden, um seine offenen Posten zu sehen.',
    'Pick a customer to see their open items.',
  ),
  paid: text('Bezahlt', 'Paid'),
  settled: text('Ausgeglichen', 'Settled'),
  credit: text('Guthaben', 'Credit'),
  notInvoiced: text('Bezahlt, ohne Rechnung', 'Paid, not invoiced'),
  paidInShop: text('Zahlung im Shop', 'Paid in the shop'),
  refundedInShop: text('Erstattung im Shop', 'Refunded in the shop'),
  withoutMoney: text('Ohne Geld', 'No money'),
  nothing: text('Nichts in diesem Zeitraum.', 'Nothing in this period.'),
  moreInFile: (count: number) =>
    text(
      `${count} weitere Zeilen stehen in der CSV-Datei und im PDF.`,
      `${count} more rows are in the CSV file and the PDF.`,
    ),
  dueOn: (day: string) => text(`Fällig am ${day}`, `Due on ${day}`),
  reverse: text('Stornieren', 'Reverse'),
  reverseWarning: text(
    'Die Posten sind danach wieder offen. Zahlung und Storno bleiben beide in den Büchern.',
    'Its items are open again afterwards. The payment and its reversal both stay in the books.',
  ),
  reversed: text('Storniert', 'Reversed'),
  toOriginal: text('Zur stornierten Zahlung', 'To the payment that it reverses'),
  bookedBy: (name: string, at: string) => text(`Gebucht von ${name} am ${at}`, `Booked by ${name} on ${at}`),
  creditLeft: text('Was übrig blieb', 'What was left over'),
  account: text('Konto', 'Account'),
  openingItems: {
    plural: text('Übernommene Rechnungen', 'Invoices taken over'),
    create: text('Rechnung übernehmen', 'Take over an invoice'),
    empty: text(
      'Hier stehen Rechnungen aus Ihrem früheren Programm, die noch offen waren. Importieren Sie sie, oder tippen Sie sie ein.',
      'These are invoices from your earlier program that were still open. Import them, or type them in.',
    ),
  },
  openingAmount: text('Offen bei der Übernahme', 'Open when taken over'),
  openingRate: text(
    'Für die Berichtigung bei Skonto oder Ausbuchung.',
    'For the correction of a cash discount or write-off.',
  ),
  accountsHint: text(
    'Die Vorgaben folgen dem österreichischen Einheitskontenrahmen. Stimmen Sie sie einmal mit Ihrer Steuerberatung ab.',
    'The defaults follow the Austrian standard chart of accounts. Agree them once with your accountant.',
  ),
  paymentsHint: text(
    'Aus, wenn Ihre Steuerberatung den Kontoauszug selbst bucht.',
    'Off if your accountant books the bank statement themselves.',
  ),
  offsetHint: text(
    'Kunde K10001 bekommt mit 10000 das Konto 20001.',
    'With 10000, customer K10001 gets the account 20001.',
  ),
  addTax: text('Zeile hinzufügen', 'Add a row'),
  anyRate: text('alle', 'any'),
});
