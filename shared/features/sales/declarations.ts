import { changeOrderState, shopOrder } from './shop-order';

export const salesEntities = [shopOrder];
export const salesCommands = [changeOrderState];
