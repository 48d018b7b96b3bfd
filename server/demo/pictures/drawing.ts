import type { Size } from '@presshaus/shared/features/files/picture';

/** Answers a number between its two arguments. The same seed draws the same picture on every machine. */
export type Chance = (from: number, to: number) => number;

export function chanceFrom(seed: number): Chance {
  let state = seed * 7919 + 104_729;
  return (from, to) => {
    state = (state * 48_271) % 2_147_483_647;
    return from + ((to - from) * state) / 2_147_483_647;
  };
}

type Attributes = Record<string, string | number>;

/** An SVG element. `strokeWidth` becomes `stroke-width`. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const spelled = (key: string): string =>
    key === 'viewBox' ? key : key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${spelled(key)}="${value}"`);
  return `<${name}${pairs.join('')}>${children.join('')}</${name}>`;
}

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

export const shape = (d: string, fill: string, opacity = 1): string => tag('path', { d, fill, opacity });

export const line = (d: string, stroke: string, strokeWidth: number, more: Attributes = {}): string =>
  tag('path', { d, fill: 'none', stroke, strokeWidth, strokeLinecap: 'round', ...more });

export const disc = (cx: number, cy: number, r: number, fill: string, opacity = 1): string =>
  tag('circle', { cx, cy, r, fill, opacity });

export const oval = (cx: number, cy: number, rx: number, ry: number, fill: string, opacity = 1): string =>
  tag('ellipse', { cx, cy, rx, ry, fill, opacity });

export const placed = (x: number, y: number, scale: number, ...children: string[]): string =>
  tag('g', { transform: `translate(${x} ${y}) scale(${scale})` }, ...children);

export const turnedBy = (degrees: number, ...children: string[]): string =>
  tag('g', { transform: `rotate(${degrees})` }, ...children);

/** From top to bottom. Use it as `url(#id)`. */
export function fade(id: string, ...colors: string[]): string {
  const stops = colors.map((stopColor, index) => tag('stop', { offset: index / (colors.length - 1), stopColor }));
  return tag('linearGradient', { id, x2: 0, y2: 1 }, ...stops);
}

export function glow(x: number, y: number, radius: number, stopColor: string, strength: number): string {
  const id = `glow${Math.round(x)}x${Math.round(y)}x${Math.round(radius)}`;
  const stops = [1, 0.4, 0.1, 0].map((share, index) =>
    tag('stop', { offset: index / 3, stopColor, stopOpacity: share * strength }),
  );
  return tag('radialGradient', { id }, ...stops) + disc(x, y, radius, `url(#${id})`);
}

export const clipped = (id: string, d: string, ...children: string[]): string =>
  tag('clipPath', { id }, tag('path', { d })) + tag('g', { clipPath: `url(#${id})` }, ...children);

export interface Drawing extends Size {
  svg: string;
}

function drawing(width: number, height: number, children: string[]): Drawing {
  const size = { width: width * 1.6, height: height * 1.6 };
  const svg = tag(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${width} ${height}`, ...size },
    ...children,
  );
  // Machines may differ in the last digits of a sine.
  return { ...size, svg: svg.replace(/(\.\d{3})\d+(e-\d+)?/g, '$1$2') };
}

/** 1500 by 1000 units. */
export const scene = (...children: string[]): Drawing => drawing(1500, 1000, children);
/** 1500 by 1500 units. */
export const square = (...children: string[]): Drawing => drawing(1500, 1500, children);

export const backdrop = (...colors: string[]): string =>
  fade('backdrop', ...colors) + shape('M0 0h1500v1500H0z', 'url(#backdrop)');
