import { entry } from '@presshaus/shared/features/content/entry';
import { event } from '@presshaus/shared/features/content/event';
import { visitorMessage } from '@presshaus/shared/features/messages/visitor-message';
import { addDays, instantAt, mondayOf, type Day } from '@presshaus/shared/kernel/dates';
import { text } from '@presshaus/shared/kernel/labels';
import type { Platform } from '../platform/platform';
import { demoPicture } from './files';
import { daysAgo, demoId, type Step } from './step';

const NEWS = [
  {
    age: 4,
    title: text('Die ersten Fässer sind gefüllt', 'The first casks are bottled'),
    type: 'Keller',
    media: [demoPicture('barrels')],
    content: text(
      'Die leichten Veltliner sind in der Flasche und ruhen noch ein paar Tage. Danach finden Sie sie im Shop.\n\nDie Riedenweine brauchen länger. Wir drängen sie nicht.',
      'The light Veltliners are in the bottle and rest for a few more days. After that you will find them in the shop.\n\nThe single-vineyard wines take longer. We do not hurry them.',
    ),
  },
  {
    age: 31,
    title: text('Ein Rückblick auf die Lese', 'Looking back on the harvest'),
    type: 'Weingarten',
    media: [demoPicture('harvest'), demoPicture('vineyard'), demoPicture('press-house')],
    content: text(
      'Neunzehn Tage, vierzehn Helfer und kein einziger Regenguss: So ruhig war es selten. Die Trauben waren klein und gesund.',
      'Nineteen days, fourteen helpers and not one shower: it has seldom been so calm. The grapes were small and sound.',
    ),
  },
  {
    age: 75,
    title: text('Neue Reben am Musterberg', 'New vines on the Musterberg'),
    type: 'Weingarten',
    media: [demoPicture('loess')],
    content: text(
      'Auf der obersten Terrasse stehen jetzt achthundert Stöcke Roter Veltliner. In vier Jahren kosten wir den ersten Wein.',
      'The top terrace now has eight hundred vines of Roter Veltliner. In four years we will taste the first wine.',
    ),
  },
];

const EVENTS = [
  {
    weeks: 2,
    hours: ['16:00', '19:00'],
    title: text('Fassprobe im Keller', 'Tasting from the cask'),
    picture: demoPicture('cellar'),
    content: text(
      'Sechs Weine, bevor sie in die Flasche kommen. Bringen Sie eine Jacke mit.',
      'Six wines before they are bottled. Bring a jacket.',
    ),
  },
  {
    weeks: 6,
    hours: ['11:00', '20:00'],
    title: text('Offene Kellertür', 'Open cellar door'),
    picture: demoPicture('tasting'),
    content: text(
      'Alle Weine zum Kosten, dazu Brot und Käse aus dem Dorf.',
      'All our wines to taste, with bread and cheese from the village.',
    ),
  },
] as const;

/** From people who do not exist. */
const MESSAGES = [
  {
    name: 'Berta Beispiel',
    email: 'berta@example.com',
    message: 'Guten Tag! Wir sind acht Personen und würden gern an einem Samstag zum Kosten kommen. Geht das?',
  },
  {
    form: 'job',
    name: 'Paul Probe',
    email: 'paul@example.com',
    message: 'Ich habe schon zwei Lesen mitgemacht und hätte im Herbst vier Wochen Zeit.',
    answers: [{ label: 'Gewünschte Stelle', value: 'Lesehelfer' }],
    read: true,
    tags: ['Lese'],
  },
];

export function storySteps({ records }: Platform, today: Day): Step[] {
  const writer = records.step();
  return [
    ...NEWS.map(({ age, ...fields }, index) => ({
      at: daysAgo(today, age, '08:30'),
      run: () => writer.ensure(entry, { ...fields, date: addDays(today, -age) }, demoId('entry', index)),
    })),
    ...EVENTS.map(({ weeks, hours: [from, to], ...fields }, index) => {
      const saturday = addDays(mondayOf(today), weeks * 7 + 5);
      const data = {
        ...fields,
        start: instantAt(saturday, from),
        end: instantAt(saturday, to),
        location: 'Im Presshaus',
      };
      return { at: daysAgo(today, 10, '08:30'), run: () => writer.ensure(event, data, demoId('event', index)) };
    }),
    ...MESSAGES.map((data, index) => ({
      at: daysAgo(today, 2 + index * 3, '19:12'),
      run: () => writer.ensure(visitorMessage, data, demoId('message', index)),
    })),
  ];
}
