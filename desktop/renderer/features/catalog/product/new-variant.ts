import { product, type Product } from '@presshaus/shared/features/catalog/product';
import { isTaken, splitOffParent, variantTitle, wineOfVariant } from '@presshaus/shared/features/catalog/variants';
import type { Row } from '@presshaus/shared/kernel/entity';
import { problemLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { Cents } from '@presshaus/shared/kernel/money';
import { check } from '@presshaus/shared/kernel/validation';
import { productLabels } from './labels';

/** A wine's variants differ by vintage and volume, those of other goods by a named property. */
export interface Typed {
  vintage: number | null;
  volume_ml: number;
  name: string;
  value: string;
  /** The property's value for the product as it has been so far. */
  firstValue: string;
  price: Cents;
}

/** Mostly it is the next vintage. */
export function firstGuess(source: Product, variants: readonly Product[]): Typed {
  const sizeOf = ({ wine }: Product): number => wine?.volume_ml ?? 0;
  const [model = source] = variants.toSorted(
    (a, b) => (b.wine?.vintage ?? 0) - (a.wine?.vintage ?? 0) || sizeOf(a) - sizeOf(b),
  );
  return {
    vintage: model.wine?.vintage ? model.wine.vintage + 1 : null,
    volume_ml: sizeOf(model),
    name: model.variantProps[0]?.name ?? '',
    value: '',
    firstValue: '',
    price: model.price,
  };
}

interface Draft {
  split: ReturnType<typeof splitOffParent> | undefined;
  variant: Product;
  problems: Partial<Record<keyof Typed | 'variant', Text>>;
}

export function draftOf(
  { id, data }: Row<Product>,
  variants: readonly Product[],
  typed: Typed,
  newParentId: string,
): Draft {
  const propsOf = (value: string): Product['variantProps'] =>
    data.wine ? [] : [{ uuid: 'first', name: typed.name, value }];
  const split =
    variants.length === 0
      ? splitOffParent({ ...data, variantProps: propsOf(typed.firstValue) }, newParentId)
      : undefined;
  const siblings = split ? [split.variant] : variants;
  const own = {
    wine: data.wine && wineOfVariant(data.wine, siblings, typed.vintage, typed.volume_ml),
    variantProps: propsOf(typed.value),
  };
  const variant: Product = {
    ...product.schema.parse({ title: '-', price: 0, type: data.type, parent: split ? newParentId : id }),
    ...own,
    title: variantTitle(data.title, own),
    price: typed.price,
  };

  const problems: Draft['problems'] = {};
  for (const [each, valueField] of [
    [variant, 'value'],
    [split?.variant ?? variant, split ? 'firstValue' : 'value'],
  ] as const) {
    const checked = check(product.schema, each);
    for (const { field, text } of checked.ok ? [] : checked.problems) {
      const key = field.split('.').at(-1) ?? '';
      problems[key === 'value' ? valueField : key in typed ? (key as keyof Typed) : 'variant'] = text;
    }
  }
  if (typed.price === 0) problems.price = problemLabels.above(0);
  if (isTaken(variant, siblings)) problems.variant = productLabels.variantTaken;
  return { split, variant, problems };
}
