import { endStates, sending, sendingFigures, type SendingFigures } from '@presshaus/shared/features/newsletter/sending';
import { day, instant, language } from '@presshaus/shared/kernel/fields';
import { KeyedQueue } from '@presshaus/shared/kernel/keyed-queue';
import { z } from 'zod';
import { perPlatform } from '../../platform/per-platform';
import type { Platform } from '../../platform/platform';
import { definePrivate } from '../../platform/store/private-data';

/** One recipient of one sending. Its id is the sending's, a colon, and its place. */
export const delivery = definePrivate({
  type: 'newsletter_delivery',
  schema: z.object({
    /** With the names, it is empty once the person has been erased. */
    email: z.string(),
    first_name: z.string(),
    last_name: z.string(),
    language,
    state: z.enum(['waiting', 'under_way', ...endStates]).default('waiting'),
    attempts: z.int().default(0),
    not_before: instant.nullable().default(null),
    /** The mail server's answer, if it was no. */
    detail: z.string().default(''),
    tracked: z.boolean().default(false),
    opened: day.nullable().default(null),
    clicked: z.array(z.int()).default([]),
    unsubscribed: z.boolean().default(false),
  }),
});
export type Delivery = z.output<typeof delivery.schema>;

export const deliveryIdOf = (sendingId: string, place: number): string =>
  `${sendingId}:${String(place).padStart(7, '0')}`;

function tally(
  figures: SendingFigures,
  { state, tracked, opened, clicked, unsubscribed }: Delivery,
  step: 1 | -1,
): void {
  figures.total += step;
  if (state !== 'waiting' && state !== 'under_way') figures[state] += step;
  if (unsubscribed) figures.unsubscribed += step;
  if (!tracked || state !== 'sent') return;
  figures.tracked += step;
  if (clicked.length > 0) figures.clicked += step;
  for (const link of clicked) figures.clicks_by_link[link] = (figures.clicks_by_link[link] ?? 0) + step;
  if (!opened) return;
  figures.opened += step;
  figures.opens_by_day[opened] = (figures.opens_by_day[opened] ?? 0) + step;
}

/** Recipients stay on disk. Only their sums are in memory, and those reach the sending's record now and then. */
class Deliveries {
  private readonly sums = new Map<string, Promise<SendingFigures>>();
  private readonly unpublished = new Set<string>();
  private readonly publishing = new KeyedQueue();

  constructor(private readonly platform: Platform) {}

  async *of(sendingId: string): AsyncGenerator<{ place: number; data: Delivery }> {
    const theirs = { ...delivery, type: `${delivery.type}:${sendingId}` };
    for await (const { id, data } of this.platform.privateData.scan(theirs)) yield { place: Number(id), data };
  }

  async change(
    sendingId: string,
    place: number,
    changes: (stored: Delivery) => Partial<Delivery> | undefined,
  ): Promise<void> {
    const figures = await this.figuresOf(sendingId);
    let before: Delivery | undefined;
    const after = await this.platform.privateData.update(delivery, deliveryIdOf(sendingId, place), (stored) => {
      before = stored;
      const changed = stored && changes(stored);
      return stored && changed ? { ...stored, ...changed } : stored;
    });
    if (!before || !after || before === after) return;
    tally(figures, before, -1);
    tally(figures, after, 1);
    this.unpublished.add(sendingId);
  }

  /** Counted once per start of the server. */
  figuresOf(sendingId: string): Promise<SendingFigures> {
    const sums = this.sums.get(sendingId) ?? this.count(sendingId);
    this.sums.set(sendingId, sums);
    sums.catch(() => this.sums.delete(sendingId));
    return sums;
  }

  /** When it resolves, the records have all that was counted before the call, whichever call wrote it. */
  publish(): Promise<void> {
    return this.publishing.run('figures', async () => {
      for (const id of [...this.unpublished]) {
        const figures = await this.figuresOf(id);
        this.unpublished.delete(id);
        await this.platform.records.step().update(sending, id, (data) => ({ ...data, figures }));
      }
    });
  }

  private async count(sendingId: string): Promise<SendingFigures> {
    const figures = sendingFigures.parse({ opens_by_day: {}, clicks_by_link: {} });
    for await (const { data } of this.of(sendingId)) tally(figures, data, 1);
    return figures;
  }
}

export const deliveriesOf = perPlatform((platform) => new Deliveries(platform));
