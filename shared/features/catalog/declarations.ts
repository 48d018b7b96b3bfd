import { color } from './color';
import { product } from './product';
import { productGroup } from './product-group';

export const catalogEntities = [product, productGroup, color];
export const catalogCommands = [];
