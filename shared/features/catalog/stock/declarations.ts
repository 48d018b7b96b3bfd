import { stockMovement } from '../stock-movement';

export const stockEntities = [stockMovement];
export const stockCommands = [];
