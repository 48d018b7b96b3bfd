import { Catalog, catalogOf } from '@presshaus/shared/features/catalog/catalog';
import {
  priceHistory,
  priceHistoryId,
  withPrice,
  type PriceHistory,
} from '@presshaus/shared/features/catalog/price-history';
import { product, type Product } from '@presshaus/shared/features/catalog/product';
import { productGroup } from '@presshaus/shared/features/catalog/product-group';
import { isOnSale } from '@presshaus/shared/features/catalog/vat-rates';
import { shownPrice } from '@presshaus/shared/features/sales/shown-price';
import { config, CONFIG_ID } from '@presshaus/shared/features/settings/config';
import { addDays, dayOf, instantAt, type Instant } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { found } from '@presshaus/shared/kernel/errors';
import { perPlatform } from '../../platform/per-platform';
import type { Platform } from '../../platform/platform';
import { DerivedRecords } from './derived-records';

const MIDNIGHT_CHECK_MS = 1000;

const latest = (instants: readonly Instant[]): Instant => instants.reduce((a, b) => (a > b ? a : b), '');

/** Notes each change of what a guest pays for one, whatever its cause. */
class PriceRecorder {
  readonly histories: DerivedRecords<PriceHistory>;
  /** Up to when every product is known to be recorded. */
  private checked: Instant = '';

  constructor(private readonly platform: Platform) {
    this.histories = new DerivedRecords(platform, priceHistory);
  }

  start(): Promise<void> {
    const { records, jobs, clock } = this.platform;
    let isStarted = false;
    records.model.watch(product, (next, previous) => {
      if (!isStarted) return;
      if (!next && previous) this.note(previous.id, null, clock());
      const heads = [next, previous].flatMap((row) => (row ? [row.id, row.data.parent ?? row.id] : []));
      for (const head of new Set(heads)) this.recordFamily(head);
    });
    records.model.watch(productGroup, () => isStarted && this.recordAll());
    records.model.watch(config, () => isStarted && this.recordAll());
    jobs.every(MIDNIGHT_CHECK_MS, 'prices of a new day', () => this.catchUp());
    isStarted = true;
    return this.catchUp();
  }

  /** Records the offers that have begun or ended since the last check. */
  catchUp(): Promise<void> {
    if (this.checked === '' || dayOf(this.platform.clock()) !== dayOf(this.checked)) this.recordAll();
    return this.histories.saved();
  }

  private recordAll(): void {
    const catalog = catalogOf(this.platform.records.model);
    for (const row of catalog.products) this.record(catalog, row);
    this.checked = this.platform.clock();
  }

  /** An import writes thousands of products, so one write must not cost a whole catalogue. */
  private recordFamily(head: string): void {
    const { model } = this.platform.records;
    const own = model.get(product, head);
    if (own?.data.parent) return;
    const catalog = new Catalog(
      [...(own ? [own] : []), ...model.find(product, 'parent', head)],
      model.all(productGroup),
    );
    for (const row of catalog.products) this.record(catalog, row);
  }

  /**
   * Since the last edit of what it rests on, a price has changed only where a special offer began or ended. So what
   * happened while the server was down can be worked out afterwards.
   */
  private record(catalog: Catalog, row: Row<Product>): void {
    const { records, clock } = this.platform;
    const settings = found(records.model.get(config, CONFIG_ID));
    const { shop } = settings.data;
    const now = clock();
    const groups = catalog.groupsOf(row.data);
    const sources = [row, catalog.get(row.data.parent ?? row.id) ?? row, settings, ...groups];
    const edited = latest(sources.map(({ updated }) => updated.at));
    const recorded = this.histories.get(priceHistoryId(row.id))?.prices.at(-1)?.from ?? '';
    const known = latest([recorded, this.checked]);
    const midnights = [row, ...groups]
      .flatMap(({ data }) => data.special_offers)
      .flatMap(({ start, end }) => [start, end && end < dayOf(now) ? addDays(end, 1) : null])
      .flatMap((day) => (day ? instantAt(day, '00:00') : []));
    const isCatchingUp = this.checked === '';
    const missed = [...(isCatchingUp ? [edited] : []), ...midnights].filter(
      (at) => at >= edited && at > known && at < now,
    );

    const isSold = shop.enabled && isOnSale(row.data, shop) && catalog.variantsOf(row.id).length === 0;
    for (const at of [...missed.sort(), now])
      this.note(row.id, isSold ? shownPrice(shop, catalog, row, dayOf(at)).price : null, at);
  }

  private note(id: string, price: number | null, at: Instant): void {
    const before = this.histories.get(priceHistoryId(id))?.prices ?? [];
    const prices = withPrice(before, price, at);
    if (prices !== before) this.histories.set(priceHistoryId(id), { product: id, prices });
  }
}

export const priceRecorderOf = perPlatform((platform) => new PriceRecorder(platform));
