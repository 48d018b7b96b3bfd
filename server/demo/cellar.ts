import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { resource } from '@presshaus/shared/features/production/resource';
import { addDays, instantAt, mondayOf, type Day } from '@presshaus/shared/kernel/dates';
import type { Platform } from '../platform/platform';
import { daysAgo, demoId, type Step } from './step';

const RESOURCES = {
  press: { title: 'Presse', color: '#8a5a1f' },
  line: { title: 'Füllanlage', color: '#7a2540' },
  tank: { title: 'Tank 4', color: '#2f6276' },
  crew: { title: 'Kellerteam', color: '#4c6b34' },
};

/** The day counts from Monday of the current week. */
type Plan = [day: number, from: string, until: string, title: string, uses: (keyof typeof RESOURCES)[], note?: string];

const PLANS: Plan[] = [
  [-13, '08:00', '12:00', 'Presse warten', ['press', 'crew'], 'Membran prüfen, Dichtungen tauschen.'],
  [-6, '08:00', '13:00', 'Grünen Veltliner Löss filtrieren', ['tank', 'crew']],
  [-4, '09:00', '11:00', 'Flaschen und Kartons annehmen', ['crew'], 'Zwölf Paletten, Zufahrt freihalten.'],
  [0, '08:00', '11:00', 'Füllanlage reinigen und dämpfen', ['line']],
  [0, '13:00', '15:30', 'Füllproben ziehen', ['tank'], 'Freien Schwefel messen.'],
  [
    1,
    '08:00',
    '14:00',
    'Abfüllung Grüner Veltliner Löss',
    ['line', 'tank', 'crew'],
    '6.000 Flaschen, Schraubverschluss.',
  ],
  [2, '08:00', '12:00', 'Abfüllung Roter Veltliner Terrassen', ['line', 'crew'], '3.200 Flaschen.'],
  [2, '13:30', '16:00', 'Tank reinigen', ['tank']],
  [3, '09:00', '12:30', 'Abfüllung Rosé vom Zweigelt', ['line', 'crew'], '2.400 Flaschen, Weißglas.'],
  [3, '14:00', '16:00', 'Presse reinigen', ['press']],
  [4, '08:00', '13:00', 'Etikettieren und einlagern', ['crew']],
  [8, '08:00', '12:00', 'Zweigelt Reserve umziehen', ['tank', 'crew']],
  [10, '09:00', '15:00', 'Sekt degorgieren', ['line', 'crew']],
  [16, '08:00', '13:00', 'Abfüllung Riesling vom Schotter', ['line', 'tank', 'crew'], '2.800 Flaschen.'],
];

export function cellarSteps({ records }: Platform, today: Day): Step[] {
  const writer = records.step();
  const monday = mondayOf(today);

  const addResources = (): Promise<unknown> =>
    Promise.all(
      Object.entries(RESOURCES).map(([key, fields], order) =>
        writer.ensure(resource, { ...fields, order }, demoId('resource', key)),
      ),
    );

  const addPlan = ([day, from, until, title, uses, note]: Plan, index: number): Promise<void> => {
    const [start, end] = [from, until].map((time) => instantAt(addDays(monday, day), time));
    const resources = uses.map((key) => demoId('resource', key));
    return writer.ensure(productionPlan, { title, start, end, resources, note }, demoId('plan', index));
  };

  return [
    { at: daysAgo(today, 370, '09:00'), run: addResources },
    { at: daysAgo(today, 21, '16:00'), run: () => Promise.all(PLANS.map(addPlan)) },
  ];
}
