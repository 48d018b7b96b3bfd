import type { Feature } from '../../kit/feature';

export const filesFeature: Feature = { screens: [] };
