import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const pageTitles = defineLabels({
  shop: text('Unsere Weine', 'Our wines'),
  cart: text('Warenkorb', 'Cart'),
  checkout: text('Ihre Angaben', 'Your details'),
  summary: text('Bestellung prüfen', 'Check your order'),
  confirmation: text('Danke für Ihre Bestellung', 'Thank you for your order'),
  shipping: text('Versandkosten', 'Shipping costs'),
  terms: text('AGB und Widerruf', 'Terms and withdrawal'),
  imprint: text('Impressum', 'Imprint'),
  'not-found': text('Diese Seite gibt es nicht', 'This page does not exist'),
});

export const siteLabels = defineLabels({
  unnamed: text('Weingut', 'Winery'),
  skip: text('Zum Inhalt', 'Skip to content'),
  mainMenu: text('Hauptmenü', 'Main menu'),
  service: text('Service', 'Service'),
  shop: text('Shop', 'Shop'),
  demo: text(
    'Demo: Weingut und Weine sind erfunden. Es wird nichts geliefert, bitte überweisen Sie nichts.',
    'Demo: the winery and its wines are invented. Nothing is delivered, so please pay nothing.',
  ),
  adultsOnly: text('Wein verkaufen wir nur an Personen ab 18 Jahren.', 'We sell wine only to people aged 18 or over.'),
  welcome: text('Willkommen', 'Welcome'),
  lead: text('Aus unserem Keller direkt zu Ihnen nach Hause.', 'From our cellar straight to your home.'),
  toShop: text('Zum Shop', 'Visit the shop'),
  featured: text('Aus dem Keller', 'From the cellar'),
  allWines: text('Alle Weine ansehen', 'See all wines'),
  notFound: text(
    'Vielleicht ist der Jahrgang schon ausgetrunken. Im Shop finden Sie alles, was wir gerade anbieten.',
    'Perhaps the vintage has been drunk. The shop has all that we offer at the moment.',
  ),
  owner: text('Medieninhaber und Verkäufer', 'Publisher and seller'),
});

export const termsLabels = defineLabels({
  needsReview: text(
    'Mustertext: Er ist noch nicht rechtlich geprüft und muss vom Betrieb angepasst werden.',
    'Starter text: it has had no legal review, and the business must adapt it.',
  ),
  sections: {
    contract: {
      title: text('Vertrag', 'Contract'),
      body: text(
        'Sie kaufen bei dem Betrieb, der im Impressum steht. Mit „zahlungspflichtig bestellen“ geben Sie eine verbindliche Bestellung ab. Wein verkaufen wir nur an Personen ab 18 Jahren.',
        'You buy from the business named in the imprint. The order button places a binding order. We sell wine only to people aged 18 or over.',
      ),
    },
    payment: {
      title: text('Zahlung und Lieferung', 'Payment and delivery'),
      body: text(
        'Es gilt die Summe, die Sie vor dem Bestellen sehen, samt allfälliger Umsatzsteuer und Versandkosten. Bei Vorauskasse liefern wir, sobald Ihre Zahlung eingelangt ist. Bis dahin bleibt die Ware unser Eigentum.',
        'The total shown before you order applies, with any VAT and shipping. With prepayment, we deliver once your payment has arrived. Until then the goods remain ours.',
      ),
    },
    withdrawal: {
      title: text('Widerruf', 'Withdrawal'),
      body: text(
        'Als Verbraucherin oder Verbraucher können Sie binnen 14 Tagen ab Erhalt der Ware ohne Angabe von Gründen zurücktreten. Eine E-Mail oder ein Brief an uns genügt. Senden Sie die Ware dann binnen 14 Tagen auf Ihre Kosten zurück. Wir erstatten Ihre Zahlung samt Lieferkosten binnen 14 Tagen ab Ihrer Nachricht, sobald die Ware oder ein Versandnachweis bei uns ist.',
        'As a consumer, you may withdraw within 14 days of receiving the goods, without giving a reason. An email or a letter to us is enough. Then return the goods within 14 days, at your own cost. We refund your payment and its delivery costs within 14 days of your message, once we have the goods or proof of posting.',
      ),
    },
    guarantee: {
      title: text('Gewährleistung', 'Guarantee'),
      body: text(
        'Es gilt die gesetzliche Gewährleistung. Bitte melden Sie sich bei uns, wenn eine Flasche beschädigt ankommt oder fehlerhaft ist.',
        'The statutory guarantee applies. Please tell us if a bottle arrives damaged or is faulty.',
      ),
    },
    privacy: {
      title: text('Ihre Daten', 'Your data'),
      body: text(
        'Wir verwenden Ihre Angaben, um Ihre Bestellung abzuwickeln, und bewahren Belege sieben Jahre auf. Ein Cookie merkt sich Ihren Warenkorb. Für Auskunft, Berichtigung oder Löschung schreiben Sie uns.',
        'We use your details to carry out your order, and keep receipts for seven years. One cookie remembers your cart. Write to us to see, correct or erase your data.',
      ),
    },
  },
});
