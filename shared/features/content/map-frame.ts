import type { Position } from './place';

const TILE_PIXELS = 256;
/** The places fit into a square of this size, which any map has room for. */
const ROOM_PIXELS = 220;
const WAGRAM: Position = { lat: 48.43, lng: 15.9 };

/** Where a map looks to show all of these. */
export function frameOf(positions: readonly Position[]): { center: [number, number]; zoom: number } {
  const all = positions.length > 0 ? positions : [WAGRAM];
  const rangeOf = (key: keyof Position): { middle: number; span: number } => {
    const values = all.map((position) => position[key]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, span: most - least };
  };
  const [lat, lng] = [rangeOf('lat'), rangeOf('lng')];
  const degrees = Math.max(lng.span, lat.span / Math.cos((lat.middle * Math.PI) / 180));
  const fitting = Math.floor(Math.log2((360 * ROOM_PIXELS) / TILE_PIXELS / degrees));
  return { center: [lat.middle, lng.middle], zoom: Math.max(1, Math.min(positions.length > 0 ? 15 : 9, fitting)) };
}

export const tilesFrom =
  (template: string) =>
  (x: number, y: number, z: number): string =>
    template.replace('{x}', String(x)).replace('{y}', String(y)).replace('{z}', String(z));
