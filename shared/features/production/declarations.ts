import { productionPlan } from './production-plan';
import { resource } from './resource';

export const productionEntities = [resource, productionPlan];
export const productionCommands = [];
