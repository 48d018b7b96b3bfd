import { shownArea, turnedSize, type Edits, type Size } from '@presshaus/shared/features/files/picture';
import { KeyedQueue } from '@presshaus/shared/kernel/keyed-queue';

/** Through an `<img>`, which turns a photo upright, and never runs a drawing's scripts. */
async function withImage<Result>(content: Blob, work: (image: HTMLImageElement) => Result): Promise<Result> {
  const image = new Image();
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error('The picture cannot be read'));
      image.src = URL.createObjectURL(content);
    });
    return work(image);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export function measurePicture(content: Blob): Promise<Size> {
  return withImage(content, ({ naturalWidth, naturalHeight }) => ({ width: naturalWidth, height: naturalHeight }));
}

const drawing = new KeyedQueue();

/** `content` is the picture in any size. One is drawn at a time, because a decoded photo may take 400 MB. */
export function drawPicture(content: Blob, picture: Size & Edits, maxWidth: number): Promise<Blob> {
  const area = shownArea(picture, picture);
  const whole = turnedSize(picture, picture.rotation);
  const scale = Math.min(1, maxWidth / area.width);
  const draw = (image: HTMLImageElement): Promise<Blob> => {
    const [width, height] = [Math.ceil(area.width * scale), Math.max(1, Math.round(area.height * scale))];
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d');
    if (!context) throw new Error('The picture cannot be drawn');
    context.imageSmoothingQuality = 'high';
    context.scale(width / area.width, height / area.height);
    context.translate(whole.width / 2 - area.x, whole.height / 2 - area.y);
    context.rotate((picture.rotation * Math.PI) / 180);
    context.drawImage(image, -picture.width / 2, -picture.height / 2, picture.width, picture.height);
    return canvas.convertToBlob({ type: 'image/webp', quality: 0.85 });
  };
  return drawing.run('', async () => await withImage(content, draw));
}
