import { z } from 'zod';
import { defineEntity, type Row } from '../../kernel/entity';
import { day, hexColor, lines, lineUuid, requiredText, shortText } from '../../kernel/fields';
import { problemLabels } from '../../kernel/kernel-labels';
import { saying } from '../../kernel/validation';
import { productionLabels, resourceFields } from './labels';

/** On Vienna's clocks, so that it stays the same time of day when they change. `24:00` is the end of the day. */
export const timeOfDay = z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/);

const weeklyHours = z
  .object({
    uuid: lineUuid,
    /** 1 is Monday. */
    weekdays: z
      .array(z.int().min(1).max(7))
      .max(7)
      .refine((days) => days.length > 0, saying(productionLabels.noWeekday))
      .default([1, 2, 3, 4, 5]),
    from: timeOfDay,
    until: timeOfDay,
    /** For a season, such as the harvest. */
    first_day: day.nullable().default(null),
    last_day: day.nullable().default(null),
  })
  .refine(({ from, until }) => from < until, saying(problemLabels.endNotAfterStart, 'until'))
  .refine(
    ({ first_day, last_day }) => !first_day || !last_day || first_day <= last_day,
    saying(problemLabels.endBeforeStart, 'last_day'),
  );
export type WeeklyHours = z.output<typeof weeklyHours>;

const closure = z
  .object({ uuid: lineUuid, first_day: day, last_day: day, reason: shortText.default('') })
  .refine(({ first_day, last_day }) => first_day <= last_day, saying(problemLabels.endBeforeStart, 'last_day'));
export type Closure = z.output<typeof closure>;

/** A press, a filling line, a tank or a crew. */
export const resource = defineEntity({
  type: 'resource',
  area: 'production',
  policy: 'merge',
  audience: 'cellar',
  schema: z.object({
    title: requiredText,
    /** A part of the winery, such as the press house. The calendar filters by it. */
    division: shortText.default(''),
    color: hexColor.default('#7a2540'),
    /** Null means black or white, whichever reads better on `color`. */
    font_color: hexColor.nullable().default(null),
    order: z.int().default(0),
    /** Without any, it is always available. */
    availableDates: lines(weeklyHours, 50).default([]),
    closures: lines(closure, 200).default([]),
  }),
  name: productionLabels.resource,
  fields: resourceFields,
  title: ({ title }) => title,
  searchText: ({ title, division }) => [title, division],
});

export type Resource = z.output<typeof resource.schema>;
export type ResourceRow = Pick<Row<Resource>, 'id' | 'data'>;

export function inOrder(a: ResourceRow, b: ResourceRow): number {
  return a.data.order - b.data.order || a.data.title.localeCompare(b.data.title);
}

export function divisionsOf(resources: readonly ResourceRow[]): string[] {
  return [...new Set(resources.flatMap(({ data }) => data.division || []))];
}

/** At this luminance, black and white have the same contrast by WCAG's formula. */
const EVEN_LUMINANCE = 0.179;

export function fontColorOf({ color, font_color }: Pick<Resource, 'color' | 'font_color'>): string {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((total, weight, index) => {
    const channel = parseInt(color.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return total + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
  return font_color ?? (luminance > EVEN_LUMINANCE ? '#000000' : '#ffffff');
}
