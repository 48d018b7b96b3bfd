import type { Feature } from '../../../kit/feature';

export const stockFeature: Feature = { screens: [] };
