// Invented people and businesses for tests.

export const ADMIN = { handle: 'chefin@example.com', password: 'Loess-und-Schotter-2026' };

export const BUYER = {
  first_name: 'Berta',
  last_name: 'Probe',
  address: 'Marktgasse 7',
  zip: '3500',
  city: 'Krems',
  country: 'at',
};

export const SHOP = {
  enabled: true,
  info: {
    title: 'Weingut Testlage',
    address: 'Hohlweg 3',
    zip: '3481',
    city: 'Fels am Wagram',
    email: 'keller@example.com',
    uid: 'ATU12345675',
    iban: 'AT611904300234573201',
    bic: 'BKAUATWW',
  },
  paymentsources: { advancepayment: { enabled: true } },
  vat: {
    default_vat_group: 'own-wine',
    groups: [
      { uuid: 'own-wine', title: 'Eigenbau', rates: { at: 13, de: 19 } },
      { uuid: 'standard', title: 'Normalsatz', rates: { at: 20, de: 19 } },
    ],
  },
  shipping: {
    countries: [
      { code: 'at', title: 'Österreich' },
      { code: 'de', title: 'Deutschland' },
    ],
    default_shipping_group: 'post',
    groups: [
      {
        uuid: 'post',
        title: 'Post',
        type: 'count',
        tiers: [{ max: 12, countries: { at: { costs: 990 }, de: { costs: 1490 } } }],
      },
    ],
  },
};
