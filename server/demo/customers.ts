// Invented people and businesses, in invented streets.
import type { address } from '@presshaus/shared/kernel/address';
import type { z } from 'zod';

type AddressInput = z.input<typeof address>;

function person(
  first_name: string,
  last_name: string,
  street: string,
  zip: string,
  city: string,
): { email: string; address: AddressInput } {
  const email = `${first_name}.${last_name}@example.com`.toLowerCase();
  return { email, address: { first_name, last_name, address: street, zip, city } };
}

export const SHOPPERS = [
  person('Anna', 'Beispiel', 'Mustergasse 4/12', '1070', 'Wien'),
  person('Max', 'Mustermann', 'Beispielweg 18', '4020', 'Linz'),
  person('Resi', 'Rebstock', 'Fantasieplatz 2', '8010', 'Graz'),
  person('Ferdinand', 'Fabelhaft', 'Märchenallee 31', '5020', 'Salzburg'),
  person('Paula', 'Platzhalter', 'Vorlagenstraße 9', '3100', 'St. Pölten'),
  person('Konrad', 'Korkenzieher', 'Attrappenring 5/3', '1180', 'Wien'),
  person('Theresa', 'Traubenkern', 'Luftschlossweg 1', '6020', 'Innsbruck'),
  person('Emil', 'Erdacht', 'Mustersiedlung 22', '3430', 'Tulln an der Donau'),
  person('Vroni', 'Vorlage', 'Probegasse 7', '9020', 'Klagenfurt'),
  person('Leopold', 'Lesegut', 'Nirgendwozeile 40', '2500', 'Baden'),
  person('Marlene', 'Musterfrau', 'Beispielkai 3', '6900', 'Bregenz'),
  person('Severin', 'Spundloch', 'Fabelsteig 14', '7000', 'Eisenstadt'),
  person('Ida', 'Irgendwer', 'Kulissenstraße 6/8', '1020', 'Wien'),
];

export const TRADE_CUSTOMERS: AddressInput[] = [
  {
    type: 'company',
    company: 'Gasthaus Zum Erfundenen Hirschen',
    address: 'Musterplatz 1',
    zip: '3500',
    city: 'Krems an der Donau',
  },
  { type: 'company', company: 'Vinothek Beispielhaft GmbH', address: 'Fantasiegasse 11', zip: '1040', city: 'Wien' },
  { type: 'company', company: 'Hotel Luftschloss', address: 'Wolkenweg 8', zip: '5700', city: 'Zell am See' },
];
