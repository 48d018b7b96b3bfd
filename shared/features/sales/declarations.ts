import { coupon } from './coupon';
import { changeOrderState, shopOrder } from './shop-order';
import { voucher } from './voucher';

export const salesEntities = [shopOrder, coupon, voucher];
export const salesCommands = [changeOrderState];
