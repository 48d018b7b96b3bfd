import { demoId, type Step } from './step';

export type DemoPictureName =
  | 'wagram'
  | 'vineyard'
  | 'loess'
  | 'cellar'
  | 'barrels'
  | 'harvest'
  | 'tasting'
  | 'press-house'
  | `portrait-${1 | 2 | 3}`;

export const demoPicture = (name: DemoPictureName): string => demoId('picture', name);
export const DEMO_GALLERY = demoId('gallery', 'year');
export const DEMO_DOWNLOAD = demoId('download', 'information');

export const fileSteps = (): Step[] => [];
