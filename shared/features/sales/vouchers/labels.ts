import { defineLabels, text } from '../../../kernel/labels';

export const voucherLabels = defineLabels({
  template: text('Gutscheinvorlage', 'Voucher template'),
  picture: text('Gutscheinbild', 'Voucher picture'),
  badPicture: text('Das Bild lässt sich nicht drucken.', 'the picture cannot be printed'),
  badColor: text('Bitte eine Farbe wie #7a1f3d angeben.', 'give a colour such as #7a1f3d'),
  redemption: text('Einlösung vor Ort', 'Redemption on site'),
  redeem: text('Vor Ort einlösen', 'Redeem on site'),
  undo: text('Einlösung zurücknehmen', 'Take the redemption back'),
  send: text('Gutschein senden', 'Send voucher'),
  onlyLeft: (amount: string) => text(`Auf dem Gutschein sind nur noch ${amount}.`, `Only ${amount} is left on it.`),
  soldStays: text(
    'Dieser Gutschein wurde im Shop verkauft. Er behält Wert und Code, und lässt sich sperren, aber nicht löschen.',
    'This voucher was sold in the shop. It keeps its value and code, and can be blocked, but not deleted.',
  ),
  usedBeforeRefund: (code: string, order: string, amount: string) =>
    text(
      `Der Gutschein ${code} aus Bestellung ${order} wurde storniert oder erstattet und ist gesperrt. Davon waren schon ${amount} eingelöst.`,
      `Voucher ${code} of order ${order} was cancelled or refunded, and is blocked. ${amount} of it had been redeemed.`,
    ),
  notMailed: (code: string) =>
    text(
      `Der Gutschein ${code} ist bezahlt. Er wird gesendet, sobald unter „Betrieb“ eine E-Mail-Adresse steht.`,
      `Voucher ${code} is paid. It will be sent once the business has an email address in its settings.`,
    ),
});

export const templateFields = defineLabels({
  title: text('Name', 'Name'),
  heading: text('Überschrift', 'Heading'),
  heading_en: text('Überschrift auf Englisch', 'Heading in English'),
  text: text('Text', 'Text'),
  text_en: text('Text auf Englisch', 'Text in English'),
  color: text('Farbe', 'Colour'),
  image: text('Bild', 'Picture'),
});

export const voucherPdfLabels = defineLabels({
  heading: text('Gutschein', 'Gift voucher'),
  for: (name: string) => text(`für ${name}`, `for ${name}`),
  code: text('Gutscheincode', 'Voucher code'),
  validUntil: text('Gültig bis', 'Valid until'),
  howTo: text(
    'Einlösbar bei uns am Hof und im Onlineshop, wo Sie den Code im Warenkorb eingeben. Was übrig ist, bleibt auf dem Gutschein.',
    'Redeem it at the winery, or enter the code in the cart of our online shop. What is left stays on the voucher.',
  ),
  preview: text('MUSTER', 'PREVIEW'),
  demo: text('Demo: ein erfundener Betrieb', 'Demo: an invented business'),
});

export const voucherMailLabels = defineLabels({
  subject: (amount: string) => text(`Ihr Gutschein über ${amount}`, `Your voucher for ${amount}`),
  body: (amount: string, code: string, until: string, business: string) =>
    text(
      `Guten Tag,\n\nim Anhang finden Sie Ihren Gutschein über ${amount} zum Ausdrucken oder Weiterleiten.\n\nCode: ${code}\nGültig bis: ${until}\n\nWer den Code kennt, kann damit bezahlen. Bitte bewahren Sie ihn gut auf.\n\nViel Freude damit!\n${business}`,
      `Hello,\n\nAttached is your voucher for ${amount}, to print or pass on.\n\nCode: ${code}\nValid until: ${until}\n\nWhoever knows the code can pay with it, so please keep it safe.\n\nEnjoy!\n${business}`,
    ),
});
