import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { hexColor, lines, lineUuid, longText, requiredText, shortText } from '../../kernel/fields';
import { saying } from '../../kernel/validation';
import { reference } from './blocks';
import { contentLabels, contentValues, siteFields } from './labels';
import { completeLink } from './link';
import { seo } from './page';
import { translatedText } from './translated';

const font = z.enum(['fraunces', 'lora', 'inter', 'system']);
export type Font = z.output<typeof font>;

function originOf(typed: string): string {
  const link = completeLink(typed);
  return /^https?:\/\//i.test(link) && URL.canParse(link) ? new URL(link).origin : link;
}

/** It also goes into a header, so it is a plain host and nothing else. */
const ORIGIN = /^https?:\/\/[a-z0-9.-]+(:\d+)?$/;

const tileUrl = shortText.refine(
  (url) =>
    ORIGIN.test(url.split('/', 3).join('/')) &&
    url.startsWith('https:') &&
    ['{z}', '{x}', '{y}'].every((part) => url.includes(part)),
  saying(contentLabels.badTileUrl),
);

/** Declarations only: they cannot leave their rule or their element, nor load anything. */
const declarations = z
  .string()
  .max(2000)
  .refine((css) => !/[{}<@\\"']|\/\*|(url|image|image-set|src)\s*\(/i.test(css), saying(contentLabels.badCss))
  .refine(
    (css) => ['()', '[]'].every(([open = '', close = '']) => css.split(open).length === css.split(close).length),
    saying(contentLabels.badCss),
  );

/** Empty means none. */
const idLike = (pattern: RegExp, example: string): z.ZodDefault<z.ZodString> =>
  z
    .string()
    .overwrite((typed) => typed.replace(/\s/g, '').toUpperCase())
    .refine((id) => id === '' || pattern.test(id), saying(contentLabels.badId(example)))
    .default('');

const pageOn = (host: string): z.ZodDefault<z.ZodString> =>
  shortText
    .overwrite((typed) => completeLink(typed).replace(/^https?:/i, 'https:'))
    .refine(
      (link) => {
        const url = URL.canParse(link) ? new URL(link) : undefined;
        return link === '' || (url?.protocol === 'https:' && `.${url.hostname}`.endsWith(`.${host}`));
      },
      saying(contentLabels.badSocialPage(host)),
    )
    .default('');

export const SITE_SETTINGS_ID = 'site_settings';

export const siteSettings = defineEntity({
  type: 'site_settings',
  area: 'content',
  policy: 'merge',
  audience: 'office',
  adminsWrite: true,
  singleton: SITE_SETTINGS_ID,
  schema: z.object({
    /** Where the site is reached, for links that leave it. */
    domain: shortText
      .overwrite(originOf)
      .refine((value) => value === '' || ORIGIN.test(value), saying(contentLabels.badDomain))
      .default(''),
    /** By default the name of the business. */
    pagetitle: shortText.default(''),
    description: translatedText,
    keywords: shortText.default(''),
    author: shortText.default(''),
    og_image: reference,
    /** For the addresses that are no ordinary page. */
    routes: lines(seo.extend({ uuid: lineUuid, route: requiredText }), 100).default([]),
    english: z.boolean().default(false),
    logo: reference,
    colors: z
      .object({
        paper: hexColor.default('#faf5ec'),
        ink: hexColor.default('#2a211c'),
        accent: hexColor.default('#6d1f31'),
        dark: hexColor.default('#26331f'),
      })
      .prefault({}),
    fonts: z.object({ headings: font.default('fraunces'), text: font.default('inter') }).prefault({}),
    custom_classes: lines(z.object({ uuid: lineUuid, title: requiredText, css: declarations }), 50).default([]),
    progress_bar: z.boolean().default(true),
    maintenance: z
      .object({ enabled: z.boolean().default(false), message: translatedText, image: reference })
      .prefault({}),
    map: z
      .object({
        tile_url: tileUrl.default('https://tile.openstreetmap.org/{z}/{x}/{y}.png'),
        attribution: requiredText.default('© OpenStreetMap contributors'),
      })
      .prefault({}),
    social: z
      .object({
        /** These two are linked in the footer. */
        facebook: pageOn('facebook.com'),
        instagram: pageOn('instagram.com'),
        page_id: idLike(/^\d{5,30}$/, '104512345678901'),
        api_version: shortText
          .toLowerCase()
          .overwrite((typed) =>
            typed.replace(/^v?(\d+)(?:[.,](\d))?$/, (_, major: string, minor = '0') => `v${major}.${String(minor)}`),
          )
          .refine((version) => /^v\d{1,3}\.\d$/.test(version), saying(contentLabels.badId('v26.0')))
          .default('v26.0'),
      })
      .prefault({}),
    tracker_ids: z
      .object({
        google_analytics: idLike(/^G-[A-Z0-9]{4,20}$/, 'G-AB12CD34EF'),
        google_ads: idLike(/^AW-\d{6,20}$/, 'AW-123456789'),
        meta_pixel: idLike(/^\d{10,20}$/, '123456789012345'),
      })
      .prefault({}),
    privacy: z
      .object({
        show_consent_dialog: z.boolean().default(true),
        maps: z.boolean().default(false),
        youtube: z.boolean().default(false),
        vimeo: z.boolean().default(false),
        google_analytics: z.boolean().default(false),
        google_ads: z.boolean().default(false),
        meta_pixel: z.boolean().default(false),
        /** Our own count of visits. */
        statistics: z.boolean().default(true),
        contact_form: z.boolean().default(true),
        newsletter: z.boolean().default(false),
        /** Who runs the server, for the privacy page. */
        hosting: longText.default(''),
      })
      .prefault({}),
  }),
  name: contentLabels.siteSettings,
  fields: siteFields,
  values: contentValues,
  title: ({ pagetitle }) => pagetitle,
  indexes: ({ logo, og_image, maintenance, routes }) => ({
    uses: [logo, og_image, maintenance.image, ...routes.map(({ image }) => image)].filter((id) => id !== null),
  }),
});

export type SiteSettings = z.output<typeof siteSettings.schema>;

export const DEFAULT_SITE_SETTINGS: SiteSettings = siteSettings.schema.parse({});
