import { z } from 'zod';
import type { Day } from '../../kernel/dates';
import { day, lines, lineUuid, requiredText } from '../../kernel/fields';
import { problemLabels } from '../../kernel/kernel-labels';
import { saying } from '../../kernel/validation';

/** Discount groups that hold from one day in Vienna to another, both included. */
const specialOffer = z
  .object({
    uuid: lineUuid,
    start: day.nullable().default(null),
    end: day.nullable().default(null),
    discount_groups: z.array(requiredText).max(20).default([]),
  })
  .refine(({ start, end }) => !start || !end || start <= end, saying(problemLabels.endBeforeStart, 'end'));

export const specialOffers = lines(specialOffer, 20).default([]);

export function isRunning({ start, end }: z.output<typeof specialOffer>, today: Day): boolean {
  return (start ?? today) <= today && today <= (end ?? today);
}
