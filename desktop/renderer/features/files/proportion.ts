import type { GallerySettings } from '@presshaus/shared/features/files/gallery';

export type Proportion = GallerySettings['proportion'];

/** Width by height, or undefined where the picture keeps its own shape. */
export function ratioOf(proportion: Proportion): number | undefined {
  const [width, height] = proportion.split(':').map(Number);
  return width && height ? width / height : undefined;
}
