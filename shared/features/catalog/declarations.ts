import { color } from './color';
import { eLabel } from './e-label';
import { priceHistory } from './price-history';
import { product } from './product';
import { productGroup } from './product-group';

export const catalogEntities = [product, productGroup, color, priceHistory, eLabel];
export const catalogCommands = [];
