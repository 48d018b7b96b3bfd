import { color } from './color';
import { priceHistory } from './price-history';
import { product } from './product';
import { productGroup } from './product-group';

export const catalogEntities = [product, productGroup, color, priceHistory];
export const catalogCommands = [];
