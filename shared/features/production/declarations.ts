import { productionEntry } from './production-entry';
import { productionOrder } from './production-order';
import { productionPlan } from './production-plan';
import { resource } from './resource';

export const productionEntities = [resource, productionPlan, productionOrder, productionEntry];
export const productionCommands = [];
