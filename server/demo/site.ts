import { component } from '@presshaus/shared/features/content/component';
import { liveIdOf, page, publishPage } from '@presshaus/shared/features/content/page';
import { person } from '@presshaus/shared/features/content/person';
import { place } from '@presshaus/shared/features/content/place';
import { SITE_SETTINGS_ID, siteSettings } from '@presshaus/shared/features/content/site-settings';
import { starterPages } from '@presshaus/shared/features/content/starter-pages';
import { SERVER } from '@presshaus/shared/kernel/actor';
import type { Day } from '@presshaus/shared/kernel/dates';
import { mergeObjects } from '@presshaus/shared/kernel/json';
import { text } from '@presshaus/shared/kernel/labels';
import type { Platform } from '../platform/platform';
import { demoPicture } from './files';
import { demoPages, OPENING_HOURS } from './site-pages';
import { daysAgo, demoId, type Step } from './step';

const SETTINGS = {
  english: true,
  description: text('Ein erfundenes Weingut am Wagram.', 'An invented winery on the Wagram.'),
  og_image: demoPicture('wagram'),
  privacy: { maps: true, youtube: true },
  custom_classes: [{ uuid: 'centred', title: 'Mittig', css: 'text-align: center;' }],
};

const HOURS = [
  {
    uuid: 'hours',
    type: 'text',
    look: 'tinted',
    classes: ['centred'],
    title: text('Ab Hof', 'At the cellar door'),
    content: text(
      'Freitag 14 bis 18 Uhr, Samstag 10 bis 16 Uhr.\nAn allen anderen Tagen, wenn Sie vorher anrufen.',
      'Friday 2 to 6 pm, Saturday 10 am to 4 pm.\nOn any other day if you ring first.',
    ),
  },
];

/** Nobody of these exists. */
const FAMILY = [
  [
    'Maria',
    text('Weingarten', 'Vineyards'),
    text(
      'Kennt jeden Stock und weiß vor dem Wetterbericht, wann es regnet.',
      'Knows every vine, and when it will rain before the forecast does.',
    ),
  ],
  [
    'Josef',
    text('Keller', 'Cellar'),
    text(
      'Kostet täglich jedes Fass und tut dann meistens nichts.',
      'Tastes each cask every day, and then mostly does nothing.',
    ),
  ],
  [
    'Lena',
    text('Verkauf und Besuche', 'Sales and visits'),
    text('Packt Ihre Pakete und führt durch den Keller.', 'Packs your parcels and shows you round the cellar.'),
  ],
] as const;

const PLACES = [
  {
    title: 'Hof und Presshaus',
    address: 'Erfundene Kellergasse 12, 3470 Kirchberg am Wagram',
    position: { lat: 48.434, lng: 15.896 },
  },
  { title: 'Ried Musterberg', position: { lat: 48.44, lng: 15.887 } },
  { title: 'Ried Probeleiten', position: { lat: 48.437, lng: 15.908 } },
  { title: 'Ried Beispielthal', position: { lat: 48.443, lng: 15.9 } },
];

export function siteSteps({ records, commands }: Platform, today: Day): Step[] {
  const writer = records.step();
  const own = demoPages.map(({ blocks, ...fields }, order) => ({
    ...fields,
    order,
    blocks: blocks.map((block, index) => ({ ...block, uuid: `block-${index}` })),
  }));

  async function buildSite(): Promise<void> {
    await writer.update(siteSettings, SITE_SETTINGS_ID, (data) => mergeObjects(data, SETTINGS));
    await writer.ensure(component, { title: 'Öffnungszeiten', blocks: HOURS, live: HOURS }, OPENING_HOURS);
    await Promise.all([
      ...FAMILY.map(([firstname, role, about], order) => {
        const picture = demoPicture(`portrait-${(order + 1) as 1 | 2 | 3}`);
        return writer.ensure(
          person,
          { firstname, surname: 'Muster', role, text: about, picture, order },
          demoId('person', order),
        );
      }),
      ...[...own, ...starterPages.filter(({ path }) => path !== '/')].map(async (data) => {
        const id = demoId('page', data.path);
        await writer.ensure(page, data, id);
        if (!records.model.versionOf(liveIdOf(id)))
          await commands.run(publishPage, { id, actor: SERVER, subjectId: id, input: {} });
      }),
    ]);
  }

  return [
    { at: daysAgo(today, 200, '10:00'), run: buildSite },
    ...PLACES.map((data, index) => ({
      at: daysAgo(today, 200, `09:0${index}`),
      run: () => writer.ensure(place, data, demoId('place', index)),
    })),
  ];
}
