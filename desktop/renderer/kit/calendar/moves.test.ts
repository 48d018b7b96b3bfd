import { instantAt } from '@presshaus/shared/kernel/dates';
import { minutesOf, timesInWords, weekFrom } from '@presshaus/shared/kernel/spans';
import { afterEach, expect, test, vi } from 'vitest';
import { NO_LANE } from './calendar-items';
import { changeLane, DAY_MINUTES, moveForKey, shift, stretch } from './moves';
import { Stage } from './stage';

const placed = (day, from, until, lastDay = day) => ({
  start: instantAt(day, from),
  end: instantAt(lastDay, until),
  lanes: [],
});
const press = (key, placement, shiftKey = false) =>
  moveForKey({ key, shiftKey }, { isMonth: false, slotMinutes: 5 }).move(placement);

afterEach(() => vi.unstubAllEnvs());

test('10:00 stays 10:00 when it is moved across either clock change', () => {
  const tasting = placed('2027-03-27', '10:00', '11:00');
  expect(press('ArrowRight', tasting).start).toBe('2027-03-28T08:00:00.000Z');
  expect(shift(218 * DAY_MINUTES)(tasting).start).toBe('2027-10-31T09:00:00.000Z');
});

test('what is moved into the hour that does not exist keeps its length', () => {
  const moved = shift(DAY_MINUTES)(placed('2027-03-27', '02:00', '03:00'));
  expect([timesInWords(moved), minutesOf(moved)]).toEqual(['03:00 – 04:00', 60]);
});

test('the keyboard steps through the hour that comes twice', () => {
  const moved = press('PageDown', placed('2027-10-31', '02:15', '02:45'));
  expect([moved.start, timesInWords(moved)]).toEqual(['2027-10-31T01:15:00.000Z', '02:15 – 02:45']);
});

test('an end is never moved to or before its start', () => {
  const short = placed('2027-03-09', '10:00', '10:05');
  expect([press('ArrowUp', short, true), press('ArrowLeft', short, true), stretch('start', 5)(short)]).toEqual([
    short,
    short,
    short,
  ]);
});

test('a change of lane leaves the other lanes', () => {
  const lanes = (from, to, own = ['a', 'b']) => changeLane(from, to)({ lanes: own }).lanes;
  expect([lanes('a', 'c'), lanes('a', 'b'), lanes('a', NO_LANE), lanes(NO_LANE, 'c', [])]).toEqual([
    ['c', 'b'],
    ['b'],
    ['b'],
    ['c'],
  ]);
});

test.each(['Europe/Vienna', 'America/Los_Angeles', 'Pacific/Auckland'])(
  'a device in %s draws Vienna’s times',
  (zone) => {
    vi.stubEnv('TZ', zone);
    // That night, Los Angeles has no 02:30.
    const night = { id: 'night', ...placed('2027-03-13', '22:00', '02:30', '2027-03-14') };
    const stage = new Stage('week', weekFrom('2027-03-08'));
    const pieces = stage.pieces([night]);
    expect(
      pieces.map(({ start, end }) => [start.getDay(), start.getHours(), end.getHours(), end.getMinutes()]),
    ).toEqual([
      [6, 22, 23, 59],
      [0, 0, 2, 30],
    ]);
    expect(stage.instant(pieces[1].end)).toBe(night.end);
  },
);
