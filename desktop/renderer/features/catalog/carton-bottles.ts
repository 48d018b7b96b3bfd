import type { Product } from '@presshaus/shared/features/catalog/product';
import type { Row } from '@presshaus/shared/kernel/entity';
import { onlineStateOf, type Shelf } from './online-state';

/** What a customer could put into the carton now. */
export function bottlesFor(shelf: Shelf, carton: Product): Row<Product>[] {
  const { catalog } = shelf;
  return catalog.products.filter(
    (row) => catalog.fitsInto(carton, row) && ['online', 'ahead'].includes(onlineStateOf(shelf, row.id)),
  );
}
