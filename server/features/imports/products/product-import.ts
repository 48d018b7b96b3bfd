import { hasStock, product, type Product } from '@presshaus/shared/features/catalog/product';
import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { variantTitle } from '@presshaus/shared/features/catalog/variants';
import { ratesOn } from '@presshaus/shared/features/catalog/vat-rates';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import { PICTURE_BATCH } from '@presshaus/shared/features/imports/import-run';
import { importProblems } from '@presshaus/shared/features/imports/labels';
import {
  importedProduct,
  type ImportedProduct,
  type ImportedVariant,
} from '@presshaus/shared/features/imports/products/imported-product';
import { distinctionOf, productImporter } from '@presshaus/shared/features/imports/products/product-importer';
import { styleIn } from '@presshaus/shared/features/imports/products/read-product-row';
import { HOME_COUNTRY } from '@presshaus/shared/kernel/countries';
import { dayOf } from '@presshaus/shared/kernel/dates';
import { conflict, found, invalidField } from '@presshaus/shared/kernel/errors';
import { hierarchyLabels } from '@presshaus/shared/features/catalog/field-labels';
import { problemLabels } from '@presshaus/shared/kernel/kernel-labels';
import { text, type Text } from '@presshaus/shared/kernel/labels';
import { roundQuantity } from '@presshaus/shared/kernel/numbers';
import { mayWrite, requireThat } from '@presshaus/shared/kernel/permissions';
import { asPercent, keyOfName } from '@presshaus/shared/tables/cells';
import type { Stored } from '@presshaus/shared/tables/importer';
import { z } from 'zod';
import { stockOf } from '../../catalog/stock';
import { currentConfig } from '../../settings/settings';
import type { Platform } from '../../../platform/platform';
import { overlaid, undoably, type ChangeLog } from '../change-log';
import { storeEach, tableImport, type ImportKind } from '../import-kind';
import { PictureShelf, type Download } from '../pictures/picture-shelf';
import { ProductFinder } from './find-product';
import { importMovementId } from './imported-stock';
import { groupsAt, trailKey } from './product-groups';

const options = z
  .object({
    pictures: z.boolean().default(false),
    /** A file's stock is soon out of date, so without this only new products get it. */
    stock: z.boolean().default(false),
  })
  .prefault({});

interface Batch {
  platform: Platform;
  log: ChangeLog;
  finder: ProductFinder;
  groups: Map<string, string>;
  pictures: PictureShelf | undefined;
  setsStock: boolean;
}

/** By its title, or by its rate at home. */
function vatGroupFor(platform: Platform, name: string, stored: Product | undefined): string | undefined {
  const { groups, default_vat_group } = currentConfig(platform).shop.vat;
  const rate = asPercent(Number(/^\D*(\d+(?:[.,]\d+)?)\D*$/.exec(name)?.[1]?.replace(',', '.')));
  const titled = groups.filter(({ title }) => keyOfName(title) === keyOfName(name));
  const fitting =
    titled.length > 0
      ? titled
      : groups.filter((group) => ratesOn(group, dayOf(platform.clock()))[HOME_COUNTRY] === rate);
  const ids = fitting.map(({ uuid }) => uuid);
  return [stored?.vat_groups[0], default_vat_group].find((uuid) => uuid && ids.includes(uuid)) ?? ids[0];
}

async function moveStock(
  { platform, log, setsStock }: Batch,
  id: string,
  stock: number | undefined,
  isNew: boolean,
  notes: Text[],
): Promise<boolean> {
  const { data } = found(platform.records.model.get(product, id));
  const amount = stock === undefined || !hasStock(data) ? 0 : roundQuantity(stock - stockOf(platform).available(id));
  if (amount === 0) return false;
  if (!isNew && !setsStock) {
    notes.push(importProblems.stockKept);
    return false;
  }
  await platform.records
    .step(log.actor)
    .create(stockMovement, { product: id, amount, reason: isNew ? 'opening' : 'adjustment' }, importMovementId());
  const noted = log.note(product, id, data);
  noted.stock = (noted.stock ?? 0) + amount;
  return true;
}

async function save(
  batch: Batch,
  id: string,
  record: ImportedVariant,
  parent: string | undefined,
  notes: Text[],
): Promise<Stored['outcome']> {
  const { platform, log, groups } = batch;
  const { model } = platform.records;
  const [known, above] = [model.get(product, id)?.data, model.get(product, parent ?? '')?.data];
  if (parent && (above?.parent || model.find(product, 'parent', id).length > 0))
    throw conflict(hierarchyLabels.oneLevel);
  const { title, price, subtitle, subtitle_en, description, description_en, tags, vat, props } = record;
  const vatGroup = vat && vatGroupFor(platform, vat, known);
  if (vat && !vatGroup) notes.push(importProblems.unknownVat(vat));
  const images = known?.media.images.length ? undefined : await batch.pictures?.idsOf(record.pictures ?? [], notes);
  const groupIds = record.groups && [...new Set(record.groups.flatMap((trail) => groups.get(trailKey(trail)) ?? []))];
  const guessed = record.wine && {
    ...above?.wine,
    style: above?.wine?.style ?? styleIn([title, record.wine.grape, record.groups].flat(2).join(' ')),
  };

  const outcome = await log.save(product, id, (stored) =>
    overlaid(guessed && !stored?.wine ? { ...stored, wine: guessed } : stored, {
      ...{
        price,
        subtitle,
        subtitle_en,
        description,
        description_en,
        tags,
        parent,
        product_groups: groupIds,
        wine: record.wine,
      },
      title: record.isNamed && stored?.parent === parent ? undefined : title,
      vat_groups: vatGroup && vatGroup !== stored?.vat_groups[0] ? [vatGroup] : undefined,
      offline: vat && !vatGroup ? (stored?.offline ?? true) : record.offline,
      shipping_data: { weight: record.weight },
      media: { images },
      variantProps: props?.map((prop, at) => ({ ...stored?.variantProps[at], ...prop })),
    }),
  );
  const hasMoved = await moveStock(batch, id, record.stock, outcome === 'added', notes);
  return hasMoved && outcome === 'unchanged' ? 'updated' : outcome;
}

async function storeOne(batch: Batch, record: ImportedProduct): Promise<Stored> {
  const { model } = batch.platform.records;
  const { id, parent } = batch.finder.place(record);
  const known = model.get(product, id)?.data;
  const ids = record.variants.map((variant) => batch.finder.variant(variant, id, record.title));
  const notes: Text[] = [];
  const outcomes: Stored['outcome'][] = [];
  if (parent) {
    const title = variantTitle(record.title, distinctionOf(record));
    outcomes.push(await save(batch, id, { ...record, title, isNamed: true }, parent, notes));
  } else if (!known || !record.isNamed) {
    // A product with variants is not sold itself.
    const unsold = ids.length > 0 && { stock: undefined, price: known?.price ?? record.price };
    outcomes.push(await save(batch, id, { ...record, ...unsold }, undefined, notes));
  }
  for (const [at, variant] of record.variants.entries())
    outcomes.push(await save(batch, found(ids[at]), variant, id, notes));

  const said = (language: keyof Text): string => [...new Set(notes.map((note) => note[language]))].join(' ');
  const outcome = known ? (outcomes.every((each) => each === 'unchanged') ? 'unchanged' : 'updated') : 'added';
  return { outcome, ...(notes.length > 0 && { note: text(said('de'), said('en')) }) };
}

export const productImport = (download: Download): ImportKind =>
  tableImport({
    importer: productImporter,
    record: importedProduct,
    options,
    allowed: (actor) => mayWrite(actor, 'create', product) && mayWrite(actor, 'update', product),
    store(platform, call, records, chosen) {
      if (chosen.pictures) requireThat(call.actor, mayWrite(call.actor, 'create', storedFile));
      if (chosen.pictures && records.length > PICTURE_BATCH)
        throw invalidField('records', problemLabels.tooManyEntries(PICTURE_BATCH));
      return undoably(platform, productImporter.kind, call, async (log) => {
        const trails = records.flatMap((record) => [record, ...record.variants]).flatMap(({ groups = [] }) => groups);
        const batch: Batch = {
          ...{ platform, log, finder: new ProductFinder(platform), setsStock: chosen.stock },
          groups: await groupsAt(platform.records.model, log, trails),
          pictures: chosen.pictures ? new PictureShelf(platform, log, download) : undefined,
        };
        return storeEach(records, (record) => storeOne(batch, record));
      });
    },
  });
