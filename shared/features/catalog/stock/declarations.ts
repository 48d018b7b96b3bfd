import { stockMovement } from '../stock-movement';
import { lotChoice } from './lot-choice';

export const stockEntities = [stockMovement, lotChoice];
export const stockCommands = [];
