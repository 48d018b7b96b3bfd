import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  calendar: text('Gutscheinkalender', 'Voucher calendar'),
  templates: text('Gutscheinvorlagen', 'Voucher templates'),
  outstanding: (amount: string) => text(`${amount} offenes Guthaben`, `${amount} outstanding`),
  standardLook: text('Standard', 'Standard'),
  soldWith: text('Im Shop gekauft mit Bestellung', 'Bought in the shop with order'),
  revoked: text('Der Kauf wurde storniert oder erstattet.', 'The purchase was cancelled or refunded.'),
  onSite: text('Einlösungen vor Ort', 'Redemptions on site'),
  noneOnSite: text('Vor Ort wurde nichts eingelöst.', 'Nothing was redeemed on site.'),
  amount: text('Betrag', 'Amount'),
  what: text('Wofür', 'For what'),
  when: text('Wann', 'When'),
  who: text('Gebucht von', 'Booked by'),
  undo: text('Zurücknehmen', 'Take back'),
  undone: text('zurückgenommen', 'taken back'),
  undoWarning: text('Der Betrag kommt wieder auf den Gutschein.', 'The amount goes back onto the voucher.'),
  waiting: text('Eine Einlösung wartet auf den Server.', 'A redemption is waiting for the server.'),
  offline: text(
    'Sie sind offline und sehen das Guthaben des letzten Abgleichs. Der Server bucht die Einlösung später, wenn es dann noch reicht.',
    'You are offline, and see the balance of the last sync. The server books the redemption later, if it still suffices.',
  ),
  noRegister: text('Das ersetzt keinen Beleg der Registrierkasse.', 'This does not replace a cash register’s receipt.'),

  newTemplate: text('Neue Vorlage', 'New template'),
  noTemplates: text(
    'Gestalten Sie Gutscheine mit Ihrem Bild, Ihrer Farbe und Ihrem Text.',
    'Design vouchers with your picture, colour and words.',
  ),
  templateHint: text(
    'Wählen Sie die Vorlage bei einem Gutschein, oder bei einem Produkt der Art „Gutschein“.',
    'Choose the template on a voucher, or on a product of the type “Voucher”.',
  ),
  choosePicture: text('Bild wählen', 'Choose a picture'),
  removePicture: text('Bild entfernen', 'Remove the picture'),
  pictureHint: text(
    'Ein Querformat passt am besten. Es wird mittig zugeschnitten.',
    'Landscape fits best. It is cropped to its middle.',
  ),
  notAPicture: text(
    'Das ist kein Bild in JPEG, PNG oder WebP bis 20 MB.',
    'This is no JPEG, PNG or WebP picture of up to 20 MB.',
  ),
  sampleRecipient: text('Berta Beispiel', 'Berta Beispiel'),
  sampleMessage: text('Alles Gute zum Geburtstag, und zum Wohl!', 'Happy birthday, and cheers!'),

  quietMonth: text(
    'In diesem Monat wurde kein Gutschein ausgegeben oder eingelöst, und keiner läuft ab.',
    'No voucher was given out or redeemed this month, and none runs out.',
  ),
});

export const happeningLabels = defineLabels({
  sold: text('Verkauft', 'Sold'),
  made: text('Ausgestellt', 'Issued'),
  redeemed: text('Eingelöst', 'Redeemed'),
  ends: text('Läuft ab', 'Runs out'),
});
