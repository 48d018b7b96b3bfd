import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const stockScreenLabels = defineLabels({
  stock: text('Lager', 'Stock'),
  balances: text('Bestände', 'Balances'),
  stocktake: text('Inventur', 'Stocktake'),
  lots: text('Lose', 'Lots'),
  noProducts: text(
    'Legen Sie zuerst ein Produkt an. Hier steht dann sein Bestand.',
    'Create a product first. Its stock then shows here.',
  ),
  balance: text('Bestand', 'Balance'),
  warnAt: text('Warnung ab', 'Warning at'),
  asOf: text('Stichtag', 'As of day'),
  spreadsheet: text('Als Tabelle', 'As a spreadsheet'),
  inStock: (amount: string) => text(`Bestand: ${amount}`, `In stock: ${amount}`),
  stockChange: text('Zugang oder Abgang', 'Goods in or out'),
  stockChangeHint: text('Ein Abgang beginnt mit Minus, etwa -6.', 'Goods going out start with a minus, such as -6.'),
  intoStock: text('Ins Lager als', 'Into stock as'),
  noStock: text('kein Lagerartikel', 'not kept in stock'),
  book: text('Buchen', 'Book'),
  wholeLedger: text('Alle Bewegungen und Lose', 'All movements and lots'),
  movements: text('Bewegungen', 'Movements'),
  earlier: text('Frühere zeigen', 'Show earlier ones'),
  noLot: text('Ohne Los', 'No lot'),
  areNegative: (count: number) =>
    text(
      count === 1 ? 'Der Bestand eines Produkts ist unter null.' : `Der Bestand von ${count} Produkten ist unter null.`,
      count === 1 ? 'The stock of one product is below zero.' : `The stock of ${count} products is below zero.`,
    ),
  areLow: (count: number) =>
    text(
      count === 1 ? 'Ein Produkt wird knapp.' : `${count} Produkte werden knapp.`,
      count === 1 ? 'One product is running low.' : `${count} products are running low.`,
    ),
  wentNegative: (balance: string) =>
    text(
      `Damit fiel der Bestand auf ${balance}. Fehlt ein Zugang, buchen Sie ihn, oder zählen Sie nach.`,
      `This took the stock to ${balance}. Book the goods that came in, or count them.`,
    ),
  stocktakeHint: text(
    'Zählen Sie alles, was da ist, auch Verkauftes, das noch auf den Versand wartet. Jede Zahl gilt für den Moment, in dem Sie sie eintragen; Leeres bleibt, wie es ist.',
    'Count all that is there, also what is sold and waits to be shipped. Each number holds for the moment at which you enter it; what you leave empty stays as it is.',
  ),
  expected: text('Erwartet', 'Expected'),
  difference: text('Differenz', 'Difference'),
  bookCounts: text('Inventur buchen', 'Book the stocktake'),
  booked: (count: number) => text(`Gezählte Produkte gebucht: ${count}`, `Counted products booked: ${count}`),
  whoReceived: text('Wer hat dieses Los bekommen?', 'Who received this lot?'),
  noLots: text(
    'Ein Los entsteht mit einer Abfüllung, einem Wareneingang oder einer Buchung, die es nennt.',
    'A lot begins with a bottling, a receipt or a booking that names it.',
  ),
  lotsHint: text(
    'Wo an Bestellung oder Beleg kein Los gewählt wurde, gilt das damals älteste. Prüfen Sie bei einem Rückruf auch die Lose davor und danach.',
    'Where no lot was chosen on the order or document, the oldest of the time is assumed. For a recall, check the lots before and after it too.',
  ),
  nobody: text('Aus diesem Los wurde noch nichts verkauft.', 'Nothing of this lot has been sold yet.'),
  recipient: text('Empfänger', 'Recipient'),
  document: text('Beleg', 'Document'),
  email: text('E-Mail', 'Email'),
  assumed: text('angenommen', 'assumed'),
  named: text('gewählt', 'chosen'),
  oldestLot: (lots: string) => text(`Ältestes Los${lots && ` (${lots})`}`, `Oldest lot${lots && ` (${lots})`}`),
});

/** The most urgent first. */
export const levelLabels = defineLabels({
  negative: text('Unter null', 'Below zero'),
  low: text('Knapp', 'Low'),
  enough: text('Genug', 'Enough'),
});
