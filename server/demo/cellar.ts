import { draft } from '@presshaus/shared/features/accounting/draft';
import { productionEntry } from '@presshaus/shared/features/production/production-entry';
import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { resource } from '@presshaus/shared/features/production/resource';
import { SERVER } from '@presshaus/shared/kernel/actor';
import { addDays, instantAt, mondayOf, type Day } from '@presshaus/shared/kernel/dates';
import { orderSummariesOf } from '../features/production/order-summaries';
import type { Platform } from '../platform/platform';
import { goodsOf } from './goods';
import { issueDraft, tradeDocument } from './invoices';
import { daysAgo, demoId, type Step } from './step';

const weekly = (weekdays: number[], from: string, until: string): object => ({
  uuid: from + until,
  weekdays,
  from,
  until,
});
const WORKDAYS = [1, 2, 3, 4, 5];

const RESOURCES = {
  press: { title: 'Presse', division: 'Presshaus', color: '#8a5a1f' },
  line: {
    title: 'Füllanlage',
    division: 'Füllhalle',
    color: '#7a2540',
    availableDates: [weekly(WORKDAYS, '07:00', '17:00')],
  },
  labeller: {
    title: 'Etikettierer',
    division: 'Füllhalle',
    color: '#d9b44a',
    availableDates: [weekly(WORKDAYS, '07:00', '17:00')],
  },
  tank: { title: 'Tank 4', division: 'Keller', color: '#2f6276' },
  crew: {
    ...{ title: 'Kellerteam', division: 'Keller', color: '#4c6b34' },
    availableDates: [weekly(WORKDAYS, '07:00', '17:00'), weekly([6], '08:00', '12:00')],
  },
};

interface Details {
  note?: string;
  steps?: string[];
  /** A wine of the shop, and how many bottles of it. */
  fills?: [string, number];
  /** The name of a demo document. */
  order?: string;
}

/** The day counts from Monday of the current week. */
type Plan = [
  day: number,
  from: string,
  until: string,
  title: string,
  uses: (keyof typeof RESOURCES)[],
  details?: Details,
];

const BOTTLING = ['Filter prüfen', 'Flaschen und Verschlüsse bereitstellen', 'Füllhöhe kontrollieren', 'Anlage spülen'];
const PACKING = ['Etiketten einlegen', 'Kartons packen', 'Palette beschriften'];
const bottling = (wine: string, bottles: number, note = ''): Details => ({
  steps: BOTTLING,
  fills: [wine, bottles],
  note,
});

// prettier-ignore
const PLANS: Plan[] = [
  [-13, '08:00', '12:00', 'Presse warten', ['press', 'crew'], { steps: ['Membran prüfen', 'Dichtungen tauschen'] }],
  [-6, '08:00', '13:00', 'Grünen Veltliner Löss filtrieren', ['tank', 'crew']],
  [-4, '09:00', '11:00', 'Flaschen und Kartons annehmen', ['crew'], { note: 'Zwölf Paletten, Zufahrt freihalten.' }],
  [0, '08:00', '11:00', 'Füllanlage reinigen und dämpfen', ['line'], { steps: ['Mit Lauge spülen', 'Klar spülen', 'Dämpfen'] }],
  [0, '13:00', '15:30', 'Füllproben ziehen', ['tank'], { note: 'Freien Schwefel messen.' }],
  [1, '08:00', '14:00', 'Abfüllung Grüner Veltliner Löss', ['line', 'tank', 'crew'], bottling('Grüner Veltliner Löss', 6000, 'Schraubverschluss.')],
  [2, '08:00', '12:00', 'Abfüllung Roter Veltliner Terrassen', ['line', 'crew'], bottling('Roter Veltliner Terrassen', 3200)],
  [2, '13:30', '16:00', 'Tank reinigen', ['tank']],
  [3, '09:00', '12:30', 'Abfüllung Rosé vom Zweigelt', ['line', 'crew'], bottling('Rosé vom Zweigelt', 2400, 'Weißglas.')],
  [3, '14:00', '16:00', 'Presse reinigen', ['press']],
  [4, '08:00', '12:00', 'Weine für das Kellergassenfest etikettieren', ['labeller', 'crew'], { steps: PACKING, order: 'festival order' }],
  [4, '13:00', '15:30', 'Regalweine kommissionieren', ['crew'], { steps: PACKING.slice(1), order: 'shelf order' }],
  [5, '08:30', '10:30', 'Fässer auffüllen', ['crew'], { steps: ['Barriques', 'Großes Akazienfass'] }],
  [6, '09:00', '10:00', 'Kellerrunde', ['tank'], { steps: ['Temperaturen ablesen', 'Gärspunde prüfen'] }],
  [8, '08:00', '12:00', 'Zweigelt Reserve umziehen', ['tank', 'crew']],
  // These two clash, to show what that looks like.
  [10, '09:00', '15:00', 'Sekt degorgieren', ['line', 'crew']],
  [10, '14:00', '16:00', 'Leergut sortieren', ['crew']],
  [16, '08:00', '13:00', 'Abfüllung Riesling vom Schotter', ['line', 'tank', 'crew'], bottling('Riesling vom Schotter', 2800)],
];

const CELLAR_HAND = { ...SERVER, name: 'Karl Kellermuster' };

/** A bottling week, with what is over already ticked off, and an order that still waits for its plan. */
export function cellarSteps(platform: Platform, today: Day): Step[] {
  const { records } = platform;
  const writer = records.step();
  const dayAt = (offset: number): Day => addDays(mondayOf(today), offset);
  const wines = goodsOf(Number(today.slice(0, 4)));

  const addResources = (): Promise<unknown> =>
    Promise.all(
      Object.entries(RESOURCES).map(([key, fields], order) =>
        writer.ensure(resource, { ...fields, order }, demoId('resource', key)),
      ),
    );

  const addOrder = (name: string, variant: number, subject: string, due: number): Promise<void> => {
    const body = { ...tradeDocument(today, variant), type: 'order', subject, note: '', delivery_date: dayAt(due) };
    return writer.ensure(draft, body, demoId('document', name));
  };
  const addOrders = async (): Promise<void> => {
    for (const [name, variant, subject, due] of [
      ['festival order', 4, 'Kellergassenfest', 5],
      ['house wine order', 0, 'Hauswein mit eigenem Etikett', 11],
    ] as const) {
      await addOrder(name, variant, subject, due);
      await issueDraft(platform, demoId('document', name));
    }
  };

  const itemOf = ([title, amount]: [string, number]): object => {
    const product = demoId(
      'product',
      wines.findIndex((wine) => wine.title === title),
    );
    return { title, product, amount, unit: 'Fl.' };
  };
  const addPlan = ([day, from, until, title, uses, details = {}]: Plan, index: number): Promise<void> => {
    const { note, steps = [], fills, order } = details;
    const [start, end] = [from, until].map((time) => instantAt(dayAt(day), time));
    const plan = {
      ...{ title, start, end, note },
      resources: uses.map((key) => demoId('resource', key)),
      order: order && demoId('document', order),
      items: fills ? [{ uuid: 'wine', ...itemOf(fills) }] : [],
      into_stock: fills !== undefined,
      steps: steps.map((step, position) => ({ uuid: `step-${position}`, title: step })),
    };
    return writer.ensure(productionPlan, plan, demoId('plan', index));
  };
  const addPlans = (): Promise<void> =>
    Promise.all(PLANS.map(addPlan)).then(() => orderSummariesOf(platform).settled());

  const finish = ([day, , until, , , { steps, fills } = {}]: Plan, index: number): Step[] => {
    const at = instantAt(dayAt(day), until);
    const lot = `L${dayAt(day).slice(2).replaceAll('-', '')}`;
    const entries = [
      ...(steps?.map((_, position) => `step-${position}`) ?? [null]).map((step) => ({ kind: 'tick', step })),
      ...(fills ? [{ kind: 'quantity', item: 'wine', ...itemOf([fills[0], fills[1] - 24]), lot }] : []),
    ];
    const add = (entry: object, position: number): Promise<void> =>
      records
        .step(CELLAR_HAND)
        .ensure(
          productionEntry,
          { ...entry, at, plan: demoId('plan', index) },
          demoId('entry', `${index}.${position}`),
        );
    return dayAt(day) < today ? [{ at, run: () => Promise.all(entries.map(add)) }] : [];
  };

  return [
    { at: daysAgo(today, 370, '09:00'), run: addResources },
    { at: daysAgo(today, 22, '11:20'), run: addOrders },
    { at: daysAgo(today, 21, '16:00'), run: addPlans },
    ...PLANS.flatMap(finish),
  ];
}
