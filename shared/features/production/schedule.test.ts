import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addMinutes, instantAt } from '../../kernel/dates';
import { check } from '../../kernel/validation';
import { isAvailable, loadOf } from './availability';
import { filterJobs, NO_FILTER, withoutStale } from './job-filter';
import { productionPlan } from './production-plan';
import { fontColorOf, resource } from './resource';
import { usageByResource } from './resource-usage';
import { Schedule } from './schedule';

const DAY = '2027-03-09';
const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
const span = (from, until, day = DAY, lastDay = day) => ({
  start: instantAt(day, from),
  end: instantAt(lastDay, until),
});
const machine = (id, fields = {}) => ({ id, data: resource.schema.parse({ title: id, ...fields }) });
const plan = (id, times, fields = {}) => ({
  id,
  data: productionPlan.schema.parse({ title: id, ...times, ...fields }),
});
const open = (...availableDates) => machine('line', { availableDates }).data;

const ORDERS = {
  open: { status: 'open', kind: 'order', delivery_date: DAY },
  partial: { status: 'partial', kind: 'shop' },
  complete: { status: 'complete', kind: 'order' },
  closed: { status: 'closed', kind: 'order' },
};
const MACHINES = [machine('press', { division: 'Presshaus' }), machine('tank', { division: 'Keller' })];
const scheduleOf = (plans, resources = MACHINES) =>
  new Schedule(plans, resources, (key) => ORDERS[key] && { key, ...ORDERS[key] });
const warnings = (schedule) => schedule.jobs.map((job) => schedule.warningsOf(job).map(({ text }) => text.en));
const shown = (schedule, filter = {}) => filterJobs(schedule.jobs, { ...NO_FILTER, ...filter }).map(({ id }) => id);

describe('available times', () => {
  test.each([
    ['2027-03-27', '09:00'],
    ['2027-03-28', '08:00'],
    ['2027-10-31', '09:00'],
  ])('10:00 stays 10:00 on %s, which is %s UTC', (day, utc) => {
    const tasting = open({ weekdays: EVERY_DAY, from: '10:00', until: '11:00' });
    const from = (minutes) => {
      const start = addMinutes(`${day}T${utc}:00.000Z`, minutes);
      return isAvailable(tasting, { start, end: addMinutes(start, 60) });
    };
    expect([-60, -5, 0, 5, 60].map(from)).toEqual([false, false, true, false, false]);
  });

  test('rows join up, also across midnight, and a season holds only between its days', () => {
    const season = { weekdays: EVERY_DAY, first_day: '2027-09-10', last_day: '2027-10-05' };
    const press = open(
      { from: '07:00', until: '17:00' },
      { ...season, from: '16:00', until: '24:00' },
      { ...season, from: '00:00', until: '02:00' },
    );
    expect(isAvailable(press, span('15:00', '01:00', '2027-09-10', '2027-09-11'))).toBe(true);
    expect(isAvailable(press, span('15:00', '02:05', '2027-09-10', '2027-09-11'))).toBe(false);
    expect(isAvailable(press, span('15:00', '18:00', '2027-09-09'))).toBe(false);
    expect(isAvailable(press, span('23:00', '00:30', '2027-10-05', '2027-10-06'))).toBe(false);
    expect(isAvailable(press, span('08:00', '09:00', '2027-03-13'))).toBe(false);
  });

  test('load counts real minutes, and only those inside the period', () => {
    const night = span('22:00', '06:00', '2027-10-30', '2027-10-31');
    expect(loadOf(machine('tank').data, [night], { first: '2027-10-31', last: '2027-10-31' })).toEqual({
      planned_minutes: 7 * 60,
      available_minutes: 25 * 60,
    });
  });
});

describe('warnings', () => {
  test('plans clash on a shared resource, but not when one follows the other', () => {
    const schedule = scheduleOf([
      plan('a', span('08:00', '10:00'), { resources: ['press', 'tank'] }),
      plan('b', span('09:55', '11:00'), { resources: ['tank', 'tank'] }),
      plan('c', span('10:00', '11:00'), { resources: ['press'] }),
      plan('d', span('08:00', '11:00'), { resources: ['press'], order: 'complete' }),
    ]);
    expect(warnings(schedule)).toEqual([['tank is also booked for “b”.'], ['tank is also booked for “a”.'], [], []]);
  });

  test('the clashes are those that comparing every pair finds', () => {
    const any = fc.tuple(fc.nat(8000), fc.integer({ min: 1, max: 4000 }), fc.subarray(['press', 'tank']));
    const property = fc.property(fc.array(any, { maxLength: 12 }), (specs) => {
      const at = (minutes) => addMinutes('2027-03-26T00:00:00Z', minutes);
      const schedule = scheduleOf(
        specs.map(([from, length, resources], id) =>
          plan(`p${id}`, { start: at(from), end: at(from + length) }, { resources }),
        ),
      );
      const expected = specs.map(([from, length, own], id) =>
        specs.flatMap(([otherFrom, otherLength, used], other) => {
          const isMeanwhile = other !== id && from < otherFrom + otherLength && otherFrom < from + length;
          return isMeanwhile ? own.filter((each) => used.includes(each)).map((each) => `${each} p${other}`) : [];
        }),
      );
      const actual = schedule.jobs.map((job) =>
        schedule.warningsOf(job).map((each) => `${each.resource} ${each.plan}`),
      );
      expect(actual.map((each) => each.sort())).toEqual(expected.map((each) => each.sort()));
    });
    fc.assert(property, { seed: 5, numRuns: 60 });
  });

  test('a day off is named with its reason', () => {
    const press = machine('press', { closures: [{ first_day: DAY, last_day: DAY, reason: 'Wartung' }] });
    const plans = [
      plan('a', span('23:00', '00:05', '2027-03-08', DAY), { resources: ['press'] }),
      plan('b', span('00:00', '01:00', '2027-03-10'), { resources: ['press'] }),
    ];
    expect(warnings(scheduleOf(plans, [press]))).toEqual([['press is not available at this time (Wartung).'], []]);
  });

  test('a plan is late from the first minute after its delivery day in Vienna', () => {
    const until = (time) => plan(time, span('20:00', time, DAY, '2027-03-10'), { order: 'open' });
    expect(warnings(scheduleOf([until('00:00'), until('00:05')]))).toEqual([
      [],
      ['Ends after the delivery date, 09.03.2027.'],
    ]);
  });
});

describe('what shows', () => {
  const times = span('08:00', '10:00');

  test('plans of open and partial orders, and those whose order is gone', () => {
    const schedule = scheduleOf([...Object.keys(ORDERS), 'gone'].map((order) => plan(order, times, { order })));
    expect(shown(schedule)).toEqual(['open', 'partial', 'gone']);
    expect(shown(schedule, { type: 'shop' })).toEqual(['partial']);
    expect(shown(schedule, { type: 'none' })).toEqual(['gone']);
    expect(shown(schedule, { finished: true })).toHaveLength(5);
  });

  test('the plans of a deleted resource are unassigned, clash with nothing, and pass every choice of resources', () => {
    const schedule = scheduleOf(
      ['press', 'tank', 'sold', 'sold'].map((id, index) => plan(id + index, times, { resources: [id] })),
    );
    expect(shown(schedule, { division: 'Keller' })).toEqual(['tank1', 'sold2', 'sold3']);
    expect(warnings(schedule).flat()).toEqual([]);
    const usages = usageByResource(schedule, { first: DAY, last: DAY }, { ...NO_FILTER, resources: ['press'] });
    expect(usages.map((usage) => [usage.resource?.id, usage.jobs.length])).toEqual([
      ['press', 1],
      [undefined, 2],
    ]);
    expect(withoutStale({ ...NO_FILTER, division: 'Verkauft', resources: ['sold'] }, MACHINES)).toEqual(NO_FILTER);
  });
});

test.each([
  [productionPlan, span('10:00', '10:00'), 'end'],
  [productionPlan, span('10:00', '11:00', DAY, '2207-03-09'), 'end'],
  [resource, { availableDates: [{ from: '17:00', until: '07:00' }] }, 'availableDates.0.until'],
  [resource, { availableDates: [{ from: '07:00', until: '17:00', weekdays: [] }] }, 'availableDates.0.weekdays'],
  [resource, { closures: [{ first_day: DAY, last_day: '2027-03-08' }] }, 'closures.0.last_day'],
])('impossible times are refused at their field (%#)', (entity, fields, field) => {
  expect(check(entity.schema, { title: 'x', ...fields }).problems).toMatchObject([{ field }]);
});

test('text is black on a light colour and white on a dark one, unless it was chosen', () => {
  const looks = [{ color: '#d9b44a' }, { color: '#7a2540' }, { color: '#7a2540', font_color: '#ffee00' }];
  expect(looks.map((look) => fontColorOf(machine('x', look).data))).toEqual(['#000000', '#ffffff', '#ffee00']);
});
