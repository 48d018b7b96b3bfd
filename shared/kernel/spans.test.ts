import { expect, test } from 'vitest';
import { addMinutes, dayOf, instantAt, timeOf } from './dates';
import { daysOf, hoursOf, minutesOf, overlaps, periodOf, spanInWords, spanOf } from './spans';

const span = (day, from, until, lastDay = day) => ({ start: instantAt(day, from), end: instantAt(lastDay, until) });

test('a day has 23 or 25 hours when the clocks change', () => {
  const hours = (day) => minutesOf(spanOf({ first: day, last: day })) / 60;
  expect(['2027-03-27', '2027-03-28', '2027-10-31'].map(hours)).toEqual([24, 23, 25]);
});

test.each(['2027-03-27', '2027-10-30'])('every half hour from %s on reads as Vienna’s clocks do', (day) => {
  for (let minutes = 0; minutes < 3 * 24 * 60; minutes += 30) {
    const start = addMinutes(`${day}T00:00:00Z`, minutes);
    const moment = { start, end: addMinutes(start, 1) };
    expect([periodOf(moment).first, hoursOf(moment).from]).toEqual([dayOf(start), timeOf(start)]);
  }
});

test('what ends at midnight touches neither the next day nor what starts then', () => {
  const evening = span('2027-03-09', '20:00', '00:00', '2027-03-10');
  expect(daysOf(periodOf(evening))).toEqual(['2027-03-09']);
  expect(overlaps(evening, span('2027-03-10', '00:00', '01:00'))).toBe(false);
  expect(spanInWords(evening, 'de')).toBe('Di 09.03., 20:00 – 24:00');
});

test('a span of several days names both', () => {
  expect(spanInWords(span('2027-03-27', '22:00', '06:00', '2027-03-28'), 'en')).toBe('27.03. 22:00 – 28.03. 06:00');
});
