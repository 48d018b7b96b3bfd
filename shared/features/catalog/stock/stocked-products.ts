import type { Row } from '../../../kernel/entity';
import type { SummaryReader } from '../../../kernel/record-reader';
import type { Catalog } from '../catalog';
import { hasStock, type Product } from '../product';
import { stockMovement } from '../stock-movement';

/** A product that has variants is listed only if it had stock of its own before, so that none goes missing. */
export function stockedProducts(catalog: Catalog, model: SummaryReader): Row<Product>[] {
  return catalog.products.filter(
    ({ id, data }) =>
      hasStock(data) && (catalog.variantsOf(id).length === 0 || model.find(stockMovement, 'product', id).length > 0),
  );
}
