import { expect, test } from 'vitest';
import { z } from 'zod';
import { errorBody, errorFromAnswer, invalidField, isRefusal } from './errors';
import { price, quantity, requiredText, vatId } from './fields';
import { problemLabels } from './kernel-labels';
import { validate } from './validation';

const order = z.object({ uid: vatId, items: z.array(z.object({ title: requiredText, price, amount: quantity })) });
const withLine = (changes) => ({
  uid: 'atu 1234.5675',
  items: [{ title: ' Löss ', price: 990, amount: 6, ...changes }],
});

test('valid input comes back clean', () => {
  expect(validate(order, withLine({}))).toEqual({
    uid: 'ATU12345675',
    items: [{ title: 'Löss', price: 990, amount: 6 }],
  });
});

test.each([
  [{ title: '  ' }, 'items.0.title: please fill in this field'],
  [{ price: 9.9 }, 'items.0.price: must be a whole number'],
  [{ price: -1 }, 'items.0.price: must be at least 0'],
  [{ price: '990' }, 'items.0.price: expected a value of type number'],
  [{ amount: 0.0001 }, 'items.0.amount: at most 3 decimals'],
])('%j is refused with its field', (changes, message) => {
  expect(() => validate(order, withLine(changes))).toThrow(message);
});

test('an error survives the way over HTTP', () => {
  const body = errorBody(invalidField('zip', problemLabels.required), 'de');
  expect(errorBody(errorFromAnswer(400, JSON.stringify(body)), 'de')).toEqual(body);
});

test('an answer that is not ours shows its text, or a general one', () => {
  expect(errorFromAnswer(502, 'Bad Gateway')).toMatchObject({ code: 'unavailable', message: 'Bad Gateway' });
  expect(errorFromAnswer(500, '').message).toBe('Unknown error');
});

test('only an answer that would come again is a refusal', () => {
  const refusals = [400, 403, 409, 429, 500, 503].filter((status) => isRefusal(errorFromAnswer(status, '')));
  expect(refusals).toEqual([400, 403, 409]);
});
