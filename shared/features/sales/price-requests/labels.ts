import { defineLabels, text } from '../../../kernel/labels';

export const requestLabels = defineLabels({
  request: text('Preisanfrage', 'Price request'),
  emptyList: text('Ihre Anfrageliste ist leer.', 'Your request list is empty.'),
  arrived: (name: string) => text(`Neue Preisanfrage von ${name}`, `New price request from ${name}`),
  offerSubject: text('Ihre Preisanfrage', 'Your price request'),
  receiptSubject: text('Ihre Preisanfrage ist angekommen', 'We have your price request'),
  receipt: (goods: string, business: string) =>
    text(
      `Guten Tag,\n\nvielen Dank für Ihre Preisanfrage zu:\n\n${goods}\n\nWir melden uns bald mit einem Angebot. Falls die Anfrage nicht von Ihnen stammt, müssen Sie nichts tun.\n\nMit freundlichen Grüßen\n${business}`,
      `Hello,\n\nThank you for your price request for:\n\n${goods}\n\nWe will send you an offer soon. If the request was not yours, you need not do anything.\n\nKind regards\n${business}`,
    ),
});

export const requestFields = defineLabels({
  email: text('E-Mail', 'Email'),
  message: text('Nachricht', 'Message'),
  language: text('Sprache', 'Language'),
  items: text('Produkte', 'Products'),
  item: text('Produkt', 'Product'),
  amount: text('Menge', 'Quantity'),
  customer: text('Kunde', 'Customer'),
  offer: text('Angebot', 'Offer'),
  note: text('Interne Notiz', 'Internal note'),
  closed: text('Erledigt', 'Done'),
});
