import { defineLabels, text } from '@presshaus/shared/kernel/labels';

/** For each type: its list, the button for a new one, the heading of its draft, and the button that converts to it. */
export const typeLabels = defineLabels({
  offer: {
    list: text('Angebote', 'Offers'),
    create: text('Neues Angebot', 'New offer'),
    draft: text('Angebotsentwurf', 'Draft offer'),
    convert: text('Angebot erstellen', 'Create offer'),
  },
  order: {
    list: text('Aufträge', 'Sales orders'),
    create: text('Neuer Auftrag', 'New order'),
    draft: text('Auftragsentwurf', 'Draft order'),
    convert: text('Auftrag erstellen', 'Create order'),
  },
  delivery: {
    list: text('Lieferscheine', 'Delivery notes'),
    create: text('Neuer Lieferschein', 'New delivery note'),
    draft: text('Lieferscheinentwurf', 'Draft delivery note'),
    convert: text('Lieferschein erstellen', 'Create delivery note'),
  },
  invoice: {
    list: text('Rechnungen', 'Invoices'),
    create: text('Neue Rechnung', 'New invoice'),
    draft: text('Rechnungsentwurf', 'Draft invoice'),
    convert: text('Rechnung erstellen', 'Create invoice'),
  },
  correction: {
    draft: text('Korrekturentwurf', 'Draft correction'),
    convert: text('Korrektur erstellen', 'Create correction'),
  },
  template: {
    list: text('Vorlagen', 'Templates'),
    create: text('Neue Vorlage', 'New template'),
    draft: text('Vorlage', 'Template'),
    convert: text('Vorlage erstellen', 'Create template'),
  },
});

export const labels = defineLabels({
  noRecipient: text('Ohne Empfänger', 'No recipient'),
  number: text('Nummer', 'Number'),
  type: text('Art', 'Type'),
  total: text('Betrag', 'Total'),
  deposit: text('Anzahlungsrechnung', 'Deposit invoice'),
});

export const extraStateLabels = defineLabels({
  draft: text('Entwurf', 'Draft'),
  flagged: text('Zu prüfen', 'To review'),
});
