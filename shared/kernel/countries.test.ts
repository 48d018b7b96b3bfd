import { expect, test } from 'vitest';
import { countriesByName } from './countries';

test('a list of countries starts with Germany and Austria, and goes on by the alphabet of its language', () => {
  const names = (language) => countriesByName(language).map(({ name }) => name);
  expect(names('de').slice(0, 5)).toEqual(['Deutschland', 'Österreich', 'Belgien', 'Bulgarien', 'Dänemark']);
  expect(names('de').at(-1)).toBe('Zypern');
  expect(names('en').slice(0, 5)).toEqual(['Germany', 'Austria', 'Belgium', 'Bulgaria', 'Croatia']);
});
