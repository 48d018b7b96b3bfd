import { MAX_LOGO_CHARACTERS } from '@presshaus/shared/features/accounting/letterhead-logo';
import { found, invalidField } from '@presshaus/shared/kernel/errors';
import { labels } from './labels';

const MAX_MEGABYTES = 20;
/** The logo's place on the page, 70 × 24 mm, at 300 dots per inch. */
const BOX = { width: 827, height: 283 };

function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(invalidField('', labels.notAnImage));
    reader.readAsDataURL(file);
  });
}

/** Draws the image anew, as a data URL that is small enough for every document to carry. */
export async function scaleLogo(file: File): Promise<string> {
  if (file.size > MAX_MEGABYTES * 1_000_000) throw invalidField('', labels.fileTooLarge(MAX_MEGABYTES));
  const image = new Image();
  image.src = await dataUrlOf(file);
  await image.decode().catch(() => Promise.reject(invalidField('', labels.notAnImage)));

  const fit = Math.min(BOX.width / image.width, BOX.height / image.height);
  // A drawing stays sharp at any size; pixels gain nothing from being enlarged.
  const factor = file.type === 'image/svg+xml' ? fit : Math.min(1, fit);
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.width * factor));
  canvas.height = Math.max(1, Math.round(image.height * factor));
  const context = found(canvas.getContext('2d'));
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);

  const png = canvas.toDataURL('image/png');
  return png.length <= MAX_LOGO_CHARACTERS / 2 ? png : canvas.toDataURL('image/jpeg', 0.88);
}
