import { user } from '@presshaus/shared/features/identity/user';
import { text } from '@presshaus/shared/kernel/labels';
import { expect, test } from 'vitest';
import { areasFor, entryAt } from './menu';

const screen = (path, { also, needs } = {}) => ({ path, needs, menu: { label: text(path, path), icon: path, also } });
const features = [
  { screens: [screen('')] },
  {
    group: text('Büro', 'Office'),
    screens: [screen('item/browse', { also: /^\/(item|label)\// }), screen('label/browse')],
  },
  { group: text('Verwaltung', 'Administration'), screens: [screen('users/browse', { needs: user })] },
  { group: text('Büro', 'Office'), groupIcon: 'desk', screens: [screen('offer/browse'), screen('coupon/edit')] },
];
const areasOf = (role) => areasFor({ id: 'a', name: 'Anna', roles: [role], profiles: [] }, features);

test('features with one heading share an area, tabs are left out, and so is an area without a permitted screen', () => {
  expect(areasOf('member').map(({ icon, entries }) => [icon, ...entries.map(({ to }) => to)])).toEqual([
    ['', '/'],
    ['desk', '/item/browse', '/offer/browse', '/coupon/edit'],
  ]);
  expect(areasOf('admin')).toHaveLength(3);
});

test.each([
  ['/', '/'],
  ['/offer/edit/7', '/offer/browse'],
  ['/users/add', '/users/browse'],
  ['/label/browse', '/item/browse'],
  ['/coupon/edit/7', '/coupon/edit'],
  ['/nowhere', undefined],
])('%s marks %s', (path, entry) => expect(entryAt(path, areasOf('admin'))?.to).toBe(entry));
