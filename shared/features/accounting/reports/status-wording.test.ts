import { expect, test } from 'vitest';
import { statusWording } from './status-wording';

test.each([
  ['invoice', 'open', false, 'Ausgestellt'],
  ['invoice', 'partial', false, 'Teils korrigiert'],
  ['invoice', 'closed', false, 'Storniert'],
  ['order', 'open', false, 'Offen'],
  ['order', 'closed', false, 'Geschlossen'],
  ['order', 'closed', true, 'Storniert'],
])('an %s that is %s (void: %s) is called %s', (type, status, isVoid, word) => {
  expect(statusWording(type, status, isVoid).de).toBe(word);
});
