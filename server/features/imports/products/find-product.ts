import { product, type Product } from '@presshaus/shared/features/catalog/product';
import { variantName, type Distinction } from '@presshaus/shared/features/catalog/variants';
import { importProblems } from '@presshaus/shared/features/imports/labels';
import type { ImportedProduct, ImportedVariant } from '@presshaus/shared/features/imports/products/imported-product';
import { distinctionOf } from '@presshaus/shared/features/imports/products/product-importer';
import type { Row } from '@presshaus/shared/kernel/entity';
import { conflict } from '@presshaus/shared/kernel/errors';
import { isUuid, newId, uuidFrom } from '@presshaus/shared/kernel/ids';
import { RecordTable } from '@presshaus/shared/kernel/record-table';
import { keyOfName } from '@presshaus/shared/tables/cells';
import { perPlatform } from '../../../platform/per-platform';
import type { Platform } from '../../../platform/platform';

const titlesOf = perPlatform(({ records }) => {
  const table = new RecordTable<Row<Product>>();
  records.model.watch(product, (next, previous) => {
    if (next) table.set(next, { title: keyOfName(next.data.title) });
    else if (previous) table.delete(previous.id);
  });
  return table;
});

const nameOf = (distinction: Distinction): string => keyOfName(variantName(distinction));

/** Only the ids that follow from a key are of version 5. Such a product is not taken for one with another key. */
const hasKey = ({ id }: Row<Product>): boolean => id[14] === '5';

/** Says which product a row is: by our id, by its key, then by its title with vintage and size. */
export class ProductFinder {
  private readonly taken = new Set<string>();

  constructor(private readonly platform: Platform) {}

  /** The product's id; or, for a row that is another vintage or size of a product with variants, that one's as `parent`. */
  place(record: ImportedProduct): { id: string; parent?: string } {
    const [own, name] = [this.ownId(record), nameOf(distinctionOf(record))];
    const isStored = own !== undefined && this.model.get(product, own) !== undefined;
    const named = isStored || record.hasNamesake ? [] : this.titled(record);
    const parents = named.filter(({ id }) => this.variantsOf(id).length > 0);
    if (record.variants.length > 0) return { id: this.choose(own, parents) };
    if (name !== '' && parents[0] && parents.length === 1)
      return { id: this.variant(record, parents[0].id), parent: parents[0].id };
    const exact = named.filter(({ data }) => nameOf(data) === name);
    return {
      id: this.choose(own, exact.length > 0 ? exact : named.filter(({ data }) => name === '' || nameOf(data) === '')),
    };
  }

  /** A product that stood alone until now becomes a variant, so that its stock and e-label stay with its bottles. */
  variant(record: ImportedVariant, parent: string, parentTitle = ''): string {
    const name = nameOf(distinctionOf(record));
    const isIt = ({ data }: Row<Product>): boolean =>
      name === '' ? keyOfName(data.title) === keyOfName(record.title) : nameOf(data) === name;
    const alone = this.titled({ ...record, title: parentTitle }).filter(
      ({ id, data }) => id !== parent && !data.parent && this.variantsOf(id).length === 0,
    );
    const siblings = this.variantsOf(parent).filter((row) => !record.key || !hasKey(row));
    return this.choose(this.ownId(record), [...siblings, ...alone].filter(isIt).slice(0, 1), parent);
  }

  private get model(): Platform['records']['model'] {
    return this.platform.records.model;
  }

  private variantsOf(id: string): Row<Product>[] {
    return this.model.find(product, 'parent', id);
  }

  private titled({ title, key }: ImportedVariant): Row<Product>[] {
    return titlesOf(this.platform)
      .find('title', keyOfName(title))
      .filter((row) => !key || !hasKey(row));
  }

  private ownId({ id, key }: ImportedVariant): string | undefined {
    if (id && (isUuid(id) || this.model.get(product, id))) return id;
    return key ? uuidFrom(`imported product:${keyOfName(key)}`) : undefined;
  }

  private choose(own: string | undefined, similar: Row<Product>[], parent?: string): string {
    // Some shops give a variant its product's key.
    const id = own === parent ? undefined : own;
    const free = id && this.model.get(product, id) ? [] : similar.filter((row) => !this.taken.has(row.id));
    if (free.length > 1) throw conflict(importProblems.severalFit);
    const chosen = free[0]?.id ?? id ?? newId();
    this.taken.add(chosen);
    return chosen;
  }
}
