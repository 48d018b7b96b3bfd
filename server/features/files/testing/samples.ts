import sharp from 'sharp';

const COLORS = { red: '#ff0000', green: '#00ff00', blue: '#0000ff', white: '#ffffff' };

/** Red and green above, blue and white below. */
export const quarters = (width: number, height: number): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 2 2" preserveAspectRatio="none">${Object.values(
    COLORS,
  )
    .map((fill, index) => `<rect x="${index % 2}" y="${index >> 1}" width="1" height="1" fill="${fill}"/>`)
    .join('')}</svg>`;

/** The quarters as a phone would save them: with where it was taken, and a note on how it was held. */
export function photo(width: number, height: number, orientation = 1): Promise<Buffer> {
  return sharp(Buffer.from(quarters(width, height)))
    .withExif({ IFD0: { Make: 'Geheimkamera' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '48/1 26/1 0/1' } })
    .withMetadata({ orientation })
    .jpeg()
    .toBuffer();
}

/** The colours near the four corners, row by row. */
export async function cornersOf(picture: Uint8Array): Promise<string> {
  const { data, info } = await sharp(picture).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const colorAt = (x: number, y: number): string => {
    const start = (Math.floor(y * info.height) * info.width + Math.floor(x * info.width)) * 3;
    const hex = [...data.subarray(start, start + 3)].map((value) => (value > 127 ? 'ff' : '00')).join('');
    return Object.entries(COLORS).find(([, color]) => color === `#${hex}`)?.[0] ?? hex;
  };
  return [colorAt(0.1, 0.1), colorAt(0.9, 0.1), colorAt(0.1, 0.9), colorAt(0.9, 0.9)].join(' ');
}
