import { pick } from '../step';
import {
  chanceFrom,
  clipped,
  disc,
  fade,
  glow,
  line,
  oval,
  placed,
  scene,
  shape,
  tag,
  times,
  type Chance,
  type Drawing,
} from './drawing';

const SUMMER = ['#35492a', '#4a6331', '#647d3a', '#8b9c4c'];
const AUTUMN = ['#5b4a26', '#8a6a2a', '#c08f35', '#e2b653'];

export const sky = (height: number, ...colors: string[]): string =>
  fade('sky', ...colors) + shape(`M0 0h1500v${height}H0z`, 'url(#sky)');

const sun = (x: number, y: number, radius: number, color: string): string =>
  glow(x, y, radius * 6, '#fff6df', 0.9) + disc(x, y, radius, color);

/** The height of a ridge at each x. */
type Ridge = (x: number) => number;

export const ridge =
  (height: number, swell: number, phase: number, slope = 0): Ridge =>
  (x) =>
    height + slope * x + swell * (Math.sin(x / 260 + phase) + 0.35 * Math.sin(x / 110 + phase * 2));

const along = (top: Ridge, drop = 0): string =>
  `M${times(103, (step) => `${step * 15 - 15} ${top(step * 15 - 15) + drop} `)}`;

export const hill = (top: Ridge, fill: string): string => shape(`${along(top)}V1010H-15z`, fill);

/** A far row of vines, as a dotted line. */
const hedge = (top: Ridge, drop: number, color: string, size: number): string =>
  line(along(top, drop), color, size, { strokeDasharray: `0 ${size * 0.85} ${size * 0.3} ${size * 0.8}` });

const cloud = (x: number, y: number, scale: number): string =>
  placed(x, y, scale, line('M-150 0h260M-70-26h150M20 26h190', '#fffaf0', 30, { opacity: 0.55 }));

const birds = (x: number, y: number, chance: Chance): string =>
  times(5, (bird) =>
    placed(x + bird * 44, y + chance(-36, 36), chance(0.6, 1), line('M-14-5q9-3 14 5q5-8 14-5', '#6b5444', 2.6)),
  );

const poplar = (x: number, y: number, height: number): string =>
  placed(
    x,
    y,
    height / 100,
    shape('M0 0C-19-14-13-70 0-100 13-70 19-14 0 0z', '#44572f'),
    shape('M0 0C19-14 13-70 0-100z', '#5d7239'),
  );

function tree(x: number, y: number, scale: number, chance: Chance): string {
  const leaves = SUMMER.map((green, shade) =>
    times(46, () => {
      const [angle, reach] = [chance(0, 6.3), Math.sqrt(chance(0, 1)) * (1 - shade * 0.1)];
      return disc(
        Math.cos(angle) * reach * 105 + shade * 5,
        Math.sin(angle) * reach * 78 - 185 - shade * 8,
        chance(16, 26) - shade * 4,
        green,
      );
    }),
  );
  return placed(
    x,
    y,
    scale,
    oval(-20, 0, 90, 8, '#3a3320', 0.2),
    shape('M-13 0q8-70-3-140h28q-9 70 2 140z', '#54402e'),
    ...leaves,
  );
}

/** Defines the vines that `vine` places. */
function vineStock(colors: string[], chance: Chance): string {
  const leaves = (color: string, shade: number): string =>
    line(
      times(20, () => `M${chance(-17, 17) + shade} ${chance(-19, 19) * (1 - shade * 0.1) - 40 - shade * 4}h.1`),
      color,
      12 - shade * 2.4,
    );
  const variant = (index: number): string =>
    tag(
      'g',
      { id: `vine${index}` },
      oval(-10, 0, 26, 3.5, '#4a3a1e', 0.22),
      line('M0 0q-4-12 0-26V-70', '#5a4330', 2.6),
      ...colors.map(leaves),
    );
  return tag('defs', {}, times(5, variant));
}

const vine = (x: number, y: number, scale: number, index: number): string =>
  placed(x, y, scale, tag('use', { href: `#vine${index % 5}` }));

/** Rows that run toward a point on the horizon. */
function vineRows(x: number, horizon: number, chance: Chance): string {
  return times(24, (step) => {
    const depth = 4200 / (100 - step * 4.05);
    return times(41, (row) => {
      const across = x + (row - 20.5) * depth * 1.25;
      return Math.abs(across - 750) > 900 ? '' : vine(across, horizon + depth, depth / 100, Math.floor(chance(0, 5)));
    });
  });
}

function farm(x: number, y: number, scale: number): string {
  return placed(
    x,
    y,
    scale,
    shape('M0 0v-56l44-46 44 46V0z', '#fffaf0'),
    shape('M88-56h104V0H88z', '#e9dbc2'),
    shape('M44-108h108l50 56H88L44-98-2-52h-8z', '#94402f'),
    shape('M29 0v-28a15 15 0 0 1 30 0V0zM39-72h10v13H39zM110-36h15v13h-15zM154-36h15v13h-15z', '#3c4a2c'),
  );
}

function church(x: number, y: number): string {
  return placed(
    x,
    y,
    1,
    shape('M0 0v-120h32V0z', '#fff4dc'),
    shape('M32-48h78V0H32z', '#ecd9b8'),
    shape('M32-80h62l22 34H32zM-3-120c-8-22 14-24 19-58 5 34 27 36 19 58z', '#8a3a2c'),
    shape('M11-92v-12a5 5 0 0 1 10 0v12zM50-14v-16a5 5 0 0 1 10 0v16zM82-14v-16a5 5 0 0 1 10 0v16z', '#5a4330'),
  );
}

export function wagram(): Drawing {
  const chance = chanceFrom(1);
  const terrace = (level: number): string => {
    const top = ridge(690 + level * 68 + level ** 2 * 5, 16, 2.2 + level * 0.25, -0.09 + level * 0.008);
    const scale = 0.42 + level * 0.2;
    const vines = times(Math.ceil(38 / scale), (index) =>
      vine(index * 41 * scale, top(index * 41 * scale) + 4, scale, index * 3 + level),
    );
    return (
      hill(top, pick(['#d8b574', '#d2a962'], level)) +
      vines +
      hill((x) => top(x) + 20 + level * 6, pick(['#a3a35a', '#8f964e'], level))
    );
  };
  return scene(
    sky(620, '#e9d9cf', '#f8e3c4', '#f3bf88'),
    sun(430, 400, 70, '#fff1cf'),
    cloud(1080, 190, 1.3),
    cloud(260, 150, 0.8),
    birds(760, 270, chance),
    hill(ridge(470, 24, 0.4), '#dbb59e'),
    hill(ridge(510, 14, 2.6), '#c4a98f'),
    hill(ridge(548, 3, 1), '#b9b088'),
    shape('M900 552c-200 2-330 8-300 22s-260 22-600 26v52c380-18 760-40 690-76-24-12 70-19 210-24z', '#fbe8c6'),
    times(16, (index) => poplar(index * 37 + chance(0, 22), 592 - index * 0.9, chance(18, 38))),
    hill(ridge(690, 12, 5, -0.12), '#a5a670'),
    farm(860, 594, 0.45),
    church(990, 580),
    farm(1120, 572, 0.5),
    times(4, (index) => poplar(1250 + index * 30, 560, chance(80, 130))),
    vineStock(AUTUMN, chance),
    times(5, terrace),
  );
}

export function vineyard(): Drawing {
  const chance = chanceFrom(2);
  const slope = ridge(470, 30, 3.6, -0.02);
  return scene(
    sky(560, '#cfe0df', '#f1efdc', '#f9e3b8'),
    sun(1120, 250, 58, '#fffaf0'),
    cloud(330, 170, 1.4),
    cloud(820, 100, 0.7),
    hill(ridge(420, 26, 1), '#bcc5ac'),
    hill(slope, '#a3ad74'),
    times(5, (level) => hedge(slope, 16 + level * 19, '#7d8a48', 8)),
    times(3, (index) => poplar(905 + index * 28, 560, chance(110, 170))),
    tree(590, 556, 0.5, chance),
    farm(680, 552, 1),
    fade('soil', '#dcc283', '#c09a55'),
    shape('M0 550h1500v450H0z', 'url(#soil)'),
    vineStock(SUMMER, chance),
    vineRows(750, 526, chance),
  );
}

const cellarDoor = (color: string): string =>
  shape('M-62 0v-112a62 62 0 0 1 124 0V0z', '#b98f62') +
  line('M-56-2v-110a56 56 0 0 1 112 0V-2', '#e6cfa6', 10, { strokeDasharray: '17 3', strokeLinecap: 'butt' }) +
  shape('M-49 0v-112a49 49 0 0 1 98 0V0z', color) +
  line(`M0 0v-160${times(6, (plank) => `M-48 ${-4 - plank * 20}l48-30 48 30`)}`, '#1f1a12', 1.6, { opacity: 0.45 }) +
  disc(9, -68, 3.5, '#e2b653');

const grass = (count: number, top: Ridge, chance: Chance): string =>
  times(count, (index) => {
    const x = chance(0, 1500);
    const tuft = line('M0 0q-2-14-10-22M0 0q0-18 3-30M0 0q4-12 13-18', pick(SUMMER, index), 2.6);
    return placed(x, top(x) + chance(6, 70), chance(0.7, 1.4), tuft, index % 4 === 0 ? disc(3, -31, 5, '#c2452d') : '');
  });

export function loess(): Drawing {
  const chance = chanceFrom(3);
  const edge = ridge(230, 16, 1.2, 0.07);
  const ground = ridge(850, 8, 4);
  const strata = ['#e8c788', '#dfb772', '#c99558', '#e5c180', '#d9ad68', '#cf9f5c'];
  return scene(
    sky(480, '#b9d3d6', '#eef0de'),
    cloud(1180, 110, 1.1),
    birds(880, 130, chance),
    vineStock(SUMMER, chance),
    times(17, (index) => vine(index * 92 + 10, edge(index * 92 + 10) + 6, 1.8, index * 2)),
    hill(edge, '#7d8a48'),
    clipped(
      'wall',
      `${along(edge, 22)}V1010H-15z`,
      ...strata.map((color, level) => hill(ridge(200 + level * 108, 9, level * 1.7, 0.04), color)),
      times(34, () =>
        shape(
          `M${chance(0, 1500)} ${chance(200, 560)}l${chance(6, 22)} ${chance(60, 130)}l-9 ${chance(90, 220)}z`,
          '#8d5f30',
          0.16,
        ),
      ),
      times(260, () => oval(chance(0, 1500), chance(260, 860), chance(2, 7), chance(1, 3), '#fff3d6', 0.45)),
      times(11, (hole) => oval(170 + hole * 44 + chance(-14, 14), chance(350, 450), 10, 8, '#5a3d22')),
      times(40, () =>
        line(`M${chance(0, 1500)} 200q${chance(-16, 16)} 90 0 ${chance(90, 190)}`, '#7a5a34', 1.8, { opacity: 0.5 }),
      ),
    ),
    hedge(edge, 20, '#7d8a48', 22),
    placed(1010, 866, 2, cellarDoor('#4c6138')),
    hill(ground, '#99a267'),
    shape('M912 858h196c20 50-40 90-150 142H380c300-40 500-80 532-142z', '#ead4a0'),
    grass(70, (x) => (x > 560 && x < 1130 ? 1100 : ground(x)), chance),
  );
}

function gabledHouse(wall: string, door: string): string {
  return (
    shape('M-150 0v-215L0-360l150 145V0z', wall) +
    shape('M-150 0v-34h300V0z', '#cdbb9b') +
    shape('M-150-215L0-360l150 145v20L0-338l-150 143z', '#6b4a30', 0.16) +
    line('M-166-204L0-364l166 160', '#94402f', 20, { strokeLinejoin: 'round' }) +
    shape('M-19-290h38v48h-38zM-122-132h32v36h-32zM90-132h32v36H90z', door) +
    line('M0-290v48M-106-132v36M-122-114h32M106-132v36M90-114h32', wall, 3) +
    cellarDoor(door)
  );
}

export function pressHouse(): Drawing {
  const chance = chanceFrom(4);
  const slope = ridge(470, 26, 4.4, -0.05);
  const lane = ridge(800, 4, 1, 0.02);
  return scene(
    sky(560, '#dfe3d8', '#faecd0', '#f5d3a0'),
    sun(260, 250, 54, '#fffaf0'),
    cloud(760, 140, 1.2),
    hill(slope, '#a9ad70'),
    times(9, (level) => hedge(slope, 12 + level * 30, '#7d8a48', 10 + level * 1.5)),
    times(3, (index) => poplar(330 + index * 44, 760, chance(330, 420))),
    placed(130, 808, 0.95, gabledHouse('#f3e0b4', '#6b3f2c')),
    placed(1130, 830, 1.08, gabledHouse('#f0dccb', '#7a2540')),
    placed(455, 814, 1.05, gabledHouse('#f6eee0', '#54402e')),
    placed(800, 824, 1.35, gabledHouse('#fffaf0', '#4c6138')),
    hill(lane, '#99a267'),
    hill((x) => lane(x) + 44, '#e0c792'),
    times(150, () => oval(chance(0, 1500), chance(890, 1000), chance(8, 20), chance(3, 6), '#b99a62', 0.4)),
    grass(46, (x) => (x % 335 > 60 && x % 335 < 200 ? 1100 : lane(x) - 8), chance),
    tree(1400, 900, 2.5, chance),
  );
}
