import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const tabLabels = defineLabels({
  general: text('Betrieb', 'Business'),
  system: text('Preise & Kassa', 'Prices & checkout'),
  payments: text('Zahlungsarten', 'Payment methods'),
  pickup: text('Abholorte', 'Pickup locations'),
  vat: text('Steuergruppen', 'VAT groups'),
  countries: text('Lieferländer', 'Shipping countries'),
  shipping: text('Versandgruppen', 'Shipping groups'),
});

export const labels = defineLabels({
  mistakeElsewhere: text(
    'In einem anderen Teil der Einstellungen ist noch ein Feld offen. Bis dahin wird nichts gespeichert.',
    'A field in another part of the settings is still wrong. Nothing is saved until it is put right.',
  ),
  showMistake: text('Zum Feld', 'Go to it'),
  title: text('Name', 'Name'),
  country: text('Land', 'Country'),
  newGroup: text('Neue Gruppe', 'New group'),
  addGroup: text('Gruppe hinzufügen', 'Add a group'),
  removeGroup: (title: string) => text(`${title} entfernen`, `Remove ${title}`),
  addTier: text('Staffel hinzufügen', 'Add a tier'),
  tier: text('Staffel', 'Tier'),

  prices: text('Preise', 'Prices'),
  vatTypeHint: text(
    'Gilt für alle Produktpreise, Rabatte und Versandkosten. Beim Umstellen wird nichts umgerechnet. Verbrauchern müssen Bruttopreise gezeigt werden.',
    'Holds for all product prices, discounts and shipping costs. Changing it converts nothing. Consumers must be shown gross prices.',
  ),
  checkout: text('Kassa', 'Checkout'),
  ageHint: text('Wer Wein verkauft, braucht diese Bestätigung.', 'Whoever sells wine needs this confirmation.'),
  informationHint: text(
    'Steht über dem Bestellknopf, etwa zu Urlaub oder Versand bei Frost.',
    'Stands above the order button, such as on holidays or shipping in frost.',
  ),

  vatHint: text(
    'Wein aus eigenem Anbau hat 13 %, zugekaufter Wein, Schaumwein und die meisten anderen Waren 20 %. Lassen Sie die Sätze von Ihrer Steuerberatung bestätigen.',
    'A farm’s own wine bears 13%; bought-in wine, sparkling wine and most other goods 20%. Have your tax adviser confirm the rates.',
  ),
  smallBusiness: text(
    'Als Kleinunternehmer verrechnen Sie keine Umsatzsteuer. Diese Sätze ruhen so lange.',
    'As a small business you charge no VAT. These rates rest meanwhile.',
  ),
  rateIn: (country: string) => text(`Satz in % für ${country}`, `Rate in % for ${country}`),
  homeRate: text('wie Österreich', 'as Austria'),
  change: text('Neuer Satz', 'New rate'),
  addChange: text('Neuen Satz ab einem Tag', 'A new rate from a day on'),
  from: text('Ab', 'From'),
  rate: text('Satz in %', 'Rate in %'),
  ratesToday: (rates: string) => text(`Heute gilt: ${rates}`, `In force today: ${rates}`),

  abroad: text(
    'Wein an Verbraucher im Ausland bringt Verbrauchsteuern und die Umsatzsteuer des Ziellands (OSS) mit sich. Deshalb sind andere Länder aus, bis Sie sie einschalten. Klären Sie das vorher mit Ihrer Steuerberatung.',
    'Wine sent to consumers abroad brings excise duties and the destination’s VAT (OSS). That is why other countries are off until you turn them on. Settle this with your tax adviser first.',
  ),
  shippedTo: text('Wir liefern nach', 'We ship to'),
  nowhere: text('Noch kein Land: Kunden können nur abholen.', 'No country yet: customers can only pick up.'),
  addCountry: text('Land einschalten', 'Turn on a country'),
  noCosts: text('Noch ohne Versandkosten, daher nicht im Shop', 'No shipping costs yet, so not in the shop'),
  moveUp: (country: string) => text(`${country} nach oben`, `Move ${country} up`),
  turnOff: (country: string) => text(`${country} ausschalten`, `Turn off ${country}`),

  shippingHint: text(
    'Jede Gruppe im Warenkorb wird für sich bezahlt: mit der ersten Staffel, die reicht, und darüber hinaus mit der letzten je angefangenem Paket.',
    'Each group in a cart is paid on its own: by the first tier that is large enough, and beyond that by the last one for each started parcel.',
  ),
  costsFor: text('Kosten zeigen für', 'Show costs for'),
  countryOff: text(
    'Schalten Sie zuerst unter „Lieferländer“ ein Land ein.',
    'First turn on a country under “Shipping countries”.',
  ),
  provider: text('Zusteller', 'Provider'),
  measure: text('Staffeln nach', 'Tiers by'),
  measures: { count: text('Stückzahl', 'Count'), weight: text('Gewicht', 'Weight') },
  upTo: { count: text('Bis Stück', 'Up to (count)'), weight: text('Bis Gramm', 'Up to (grams)') },
  costs: text('Kosten', 'Costs'),
  notShipped: text('kein Versand', 'not shipped'),
  freeFrom: text('Kostenlos ab', 'Free from'),
  never: text('nie', 'never'),
  asCountry: text('wie im Land', 'as the country'),
  zipRange: text('PLZ-Bereich', 'Postcode range'),
  addZipRange: text('Andere Kosten für einen PLZ-Bereich', 'Other costs for a postcode range'),
  zipStart: text('PLZ von', 'Postcode from'),
  zipEnd: text('PLZ bis', 'Postcode to'),
});

export const checkoutSettingLabels = defineLabels({
  methods: text('Was die Kassa anbietet', 'What the checkout offers'),
  methodsHint: text(
    'In dieser Reihenfolge, und nur, wenn der zu zahlende Betrag in den Grenzen liegt. Ein leeres Feld ist keine Grenze.',
    'In this order, and only if the amount to pay is within the limits. An empty field is no limit.',
  ),
  min: text('Ab', 'From'),
  max: text('Bis', 'Up to'),
  secretKey: text('Geheimer Schlüssel', 'Secret key'),
  secretKeyHint: text('Er beginnt mit sk_ oder rk_.', 'It begins with sk_ or rk_.'),
  webhookSecret: text('Webhook-Geheimnis', 'Webhook secret'),
  webhookSecretHint: text(
    'Es beginnt mit whsec_. Ohne es erfährt Presshaus von Zahlungen später, und von Anfechtungen gar nicht.',
    'It begins with whsec_. Without it, Presshaus hears of payments later, and of disputes not at all.',
  ),
  webhookAddress: text('Adresse für den Webhook:', 'Address for the webhook:'),
  thresholdHint: text('Unter 50 Cent kassiert Stripe nie.', 'Stripe never collects less than 50 cents.'),
  locationsHint: text(
    'Käufer wählen an der Kassa einen dieser Orte. Gibt es keinen, holen sie an der Adresse des Betriebs ab.',
    'Buyers choose one of these at the checkout. With none, they pick up at the business’s address.',
  ),
  addLocation: text('Abholort hinzufügen', 'Add a location'),
  hours: text('Öffnungszeiten', 'Opening hours'),
  conditions: text('Zusätzliche Bedingungen', 'Extra conditions'),
  conditionsHint: text(
    'Käufer müssen jede davon ankreuzen, zusätzlich zu den AGB.',
    'Buyers must tick each of these, beside the terms.',
  ),
  addCondition: text('Bedingung hinzufügen', 'Add a condition'),
  condition: text('Bedingung', 'Condition'),
  conditionInEnglish: text('Bedingung auf Englisch', 'Condition in English'),
});

export const methodHints = defineLabels({
  creditcard: text('Über Stripe', 'Through Stripe'),
  klarna: text('Über Stripe, in Klarnas Ländern', 'Through Stripe, in Klarna’s countries'),
  eps: text('Über Stripe, nur in Österreich', 'Through Stripe, only in Austria'),
  paypal: text('Über Stripe', 'Through Stripe'),
  advancepayment: text('Die Ware geht nach der Überweisung hinaus', 'The goods leave after the transfer'),
  invoice: text('Die Ware geht vor der Zahlung hinaus', 'The goods leave before they are paid'),
  pickup: text(
    'Nur bei Abholung; Bargeld braucht eine Registrierkasse',
    'Only with pickup; cash needs a cash register',
  ),
});

export const modeLabels = defineLabels({
  none: text(
    'Stripe ist nicht eingerichtet. Karte, Klarna, eps und PayPal werden deshalb nicht angeboten.',
    'Stripe is not set up, so card, Klarna, eps and PayPal are not offered.',
  ),
  demo: text(
    'Demo: Eine Nachbildung vertritt Stripe. Es fließt kein Geld.',
    'Demo: an imitation stands in for Stripe. No money moves.',
  ),
  test: text(
    'Stripe läuft mit einem Testschlüssel. Es fließt kein Geld.',
    'Stripe runs with a test key. No money moves.',
  ),
  live: text('Stripe läuft mit einem Schlüssel für echte Zahlungen.', 'Stripe runs with a key for real payments.'),
});
