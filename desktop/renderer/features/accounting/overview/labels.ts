import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const overviewLabels = defineLabels({
  menu: text('Auswertung', 'Reports'),
  openWork: text('Offene Posten', 'Open items'),
  revenue: text('Umsatz', 'Revenue'),
  openOffers: text('Offene Angebote', 'Open offers'),
  toDeliver: text('Zu liefern', 'To deliver'),
  toInvoice: text('Geliefert, nicht verrechnet', 'Delivered, not invoiced'),
  openInvoices: text('Offene Rechnungen', 'Open invoices'),
  openHint: text(
    'Zahlungen auf Rechnungen werden nicht erfasst. Hier steht jede Rechnung abzüglich ihrer Korrekturen, außer ihre Shop-Bestellung ist als bezahlt markiert.',
    'Payments of invoices are not recorded. This lists every invoice less its corrections, unless its shop order is marked as paid.',
  ),
  nothingOpen: text('Nichts offen.', 'Nothing is open.'),
  notYetDue: text('Noch nicht fällig', 'Not yet due'),
  pastDue: text('Zahlungsziel vorbei', 'Past the due date'),
  due: text('Fällig', 'Due'),
  more: (count: number) => text(`… und ${count} ältere`, `… and ${count} older ones`),
  year: text('Jahr', 'Year'),
  byMonth: text('Nettoumsatz nach Monat', 'Net revenue by month'),
  month: text('Monat', 'Month'),
  net: text('Netto', 'Net'),
  topCustomers: text('Größte Kunden', 'Top customers'),
  topItems: text('Umsatzstärkste Artikel', 'Top items'),
  noRevenue: text('In diesem Jahr wurde nichts verrechnet.', 'Nothing was invoiced in this year.'),
});
