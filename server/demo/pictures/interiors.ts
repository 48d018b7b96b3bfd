import { pick } from '../step';
import {
  backdrop,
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
  turnedBy,
  type Chance,
  type Drawing,
} from './drawing';
import { hill, ridge, sky } from './landscapes';

const OAK = ['#b98349', '#ad763f', '#c28f54', '#a66f3b', '#b57d44'];
const ROUND = 'M-84 0a84 84 0 1 0 168 0a84 84 0 1 0-168 0z';

/** Defines `#barrel`, seen from its head, with a radius of 100. */
function barrelStock(chance: Chance): string {
  const head = clipped(
    'head',
    ROUND,
    times(7, (plank) => shape(`M${plank * 24 - 84} -90h23.2v180h-23.2z`, pick(OAK, plank))),
    times(26, () =>
      line(`M${chance(-80, 80)} ${chance(-90, 40)}q${chance(-2, 2)} 24 0 ${chance(30, 70)}`, '#6b4423', 0.5, {
        opacity: 0.4,
      }),
    ),
    shape('M-90-90h180V0a90 72 0 0 0-180 0z', '#2a160c', 0.35),
  );
  const rim = tag('circle', { r: 89, fill: 'none', stroke: '#d3a468', strokeWidth: 9, strokeDasharray: '22 1.3' });
  const tap = disc(0, 57, 8, '#5a3820') + disc(0, 55, 6, '#e0b878');
  return tag(
    'defs',
    {},
    tag('g', { id: 'barrel' }, disc(0, 0, 100, '#3b332e'), disc(0, 0, 94, '#5a3820'), head, rim, tap),
  );
}

const barrel = (x: number, y: number, radius: number): string =>
  placed(x, y, radius / 100, tag('use', { href: '#barrel' }));

function vignette(x: number, y: number): string {
  const stops = [0, 0.1, 0.78].map((stopOpacity, index) =>
    tag('stop', { offset: index / 2, stopColor: '#1a0d08', stopOpacity }),
  );
  return (
    tag('radialGradient', { id: 'dusk', cx: x, cy: y, r: 0.78 }, ...stops) + shape('M0 0h1500v1000H0z', 'url(#dusk)')
  );
}

export function cellar(): Drawing {
  const bricks = ['#e8b877', '#d59c5f', '#c0834e', '#a96c41', '#915836', '#7a472e', '#653927'];
  const scaleAt = (depth: number): number => 0.24 * 1.3 ** depth;
  const arch = (radius: number): string => `M${-radius} 420V0a${radius} ${radius * 0.8} 0 0 1 ${radius * 2} 0V420`;
  const bay = (depth: number): string =>
    placed(
      750,
      500,
      scaleAt(depth),
      line(arch(690), pick(bricks, depth), 260, { strokeLinecap: 'butt' }),
      times(
        5,
        (course) =>
          line(arch(578 + course * 36), '#3a1f14', 32, {
            strokeLinecap: 'butt',
            opacity: 0.16,
            strokeDasharray: '5 78',
            strokeDashoffset: course * 41,
          }) + line(arch(560 + course * 36), '#3a1f14', 3, { opacity: 0.16 }),
      ),
      ...[-1, 1].map(
        (side) =>
          oval(side * 420, 424, 170, 20, '#1a0d08', 0.35) +
          shape(`M${side * 430 - 100} 380h200v44h-200z`, '#3f2616') +
          barrel(side * 430, 272, 132),
      ),
    );
  const lamp = (depth: number): string =>
    placed(
      750,
      500,
      scaleAt(depth),
      line('M0-448v120', '#2a160c', 4),
      glow(0, -296, 230 + depth, '#ffe2a0', 0.8),
      disc(0, -300, 15, '#fff6df'),
      shape('M-46-304a46 34 0 0 1 92 0z', '#2f3324'),
    );
  return scene(
    backdrop('#f6d79c', '#f6d79c'),
    fade('floor', '#dcae70', '#5a3824'),
    shape('M0 600h1500v400H0z', 'url(#floor)'),
    times(9, (joint) =>
      line(`M${750 + (joint - 4) * 26} 602L${750 + (joint - 4) * 128} 1000`, '#3a1f14', 1.5, { opacity: 0.16 }),
    ),
    shape('M712 600v-90a38 38 0 0 1 76 0v90z', '#fffaf0'),
    barrelStock(chanceFrom(5)),
    times(7, bay),
    lamp(2),
    lamp(5),
    glow(750, 540, 420, '#ffe9b8', 0.55),
    vignette(0.5, 0.52),
  );
}

export function barrels(): Drawing {
  const chance = chanceFrom(6);
  const brick = (index: number): string => {
    const row = Math.floor(index / 14);
    return shape(`M${(index % 14) * 120 - (row % 2) * 60} ${row * 50}h114v44h-114z`, '#8a5034', chance(0.35, 0.9));
  };
  const chalk = (strokes: number): string =>
    line(
      `${times(strokes, (stroke) => `M${stroke * 16 - 30} -30l-3 52`)}${strokes === 4 ? 'M-48 10l80-28' : ''}`,
      '#fff6df',
      4,
      { opacity: 0.75 },
    );
  return scene(
    backdrop('#4a2a1c', '#2a160c'),
    times(14 * 18, brick),
    shape('M0 900h1500v100H0z', '#3a2418'),
    shape('M0 880h1500v44H0z', '#5a3820'),
    barrelStock(chance),
    times(5, (index) => barrel(index * 380 - 10, 700, 188)),
    times(3, (index) => barrel(index * 380 + 180, 375, 188)),
    placed(560, 375, 1, chalk(4)),
    placed(1130, 700, 1, chalk(3)),
    placed(
      1130,
      512,
      1,
      shape('M-13 0v-84h26V0z', '#f6ead0'),
      shape('M0-88c-14-10-6-26 0-40 6 14 14 30 0 40z', '#ffd070'),
    ),
    glow(1130, 400, 560, '#ffcf80', 0.55),
    vignette(0.6, 0.48),
  );
}

const HALF_LEAF =
  'M0 8C14 34 44 38 62 20L54 10 78 2 72-8 92-24C76-36 60-36 46-34L70-58 62-62 72-88C54-88 38-78 26-66L28-92 16-92 0-122z';

function leaf(x: number, y: number, scale: number, degrees: number, color: string): string {
  const half =
    shape(HALF_LEAF, color) + line('M0 0L58-74M0 0L74-20M0 0L44 18M0 4V-104', '#fff3c8', 1.3, { opacity: 0.5 });
  const mirrored = tag('g', { transform: 'scale(-1 1)' }, half, shape(HALF_LEAF, '#1f2a14', 0.12));
  return placed(x, y, scale, turnedBy(degrees, half, mirrored));
}

function bunch(x: number, y: number, scale: number, skins: string[], chance: Chance): string {
  const berry = (across: number, down: number, color: string): string =>
    placed(
      across + chance(-5, 5),
      down + chance(-5, 5),
      chance(0.9, 1.08),
      disc(0, 2, 25, '#2a160c', 0.28),
      disc(0, 0, 24, color),
      disc(-5, -6, 15, '#ffffff', 0.12),
      oval(-9, -11, 5, 3.5, '#ffffff', 0.55),
    );
  const rows = [1, 2, 3, 3, 4, 5, 5, 4].map((count, row) =>
    times(count, (index) =>
      berry((index - (count - 1) / 2) * 40, 290 - row * 35, pick(skins, Math.floor(chance(0, 9)))),
    ),
  );
  return placed(
    x,
    y,
    scale,
    line('M8-70q-14 40-8 110', '#6b5a2c', 8),
    shape('M-78 50H78L84 120 0 290-84 120z', pick(skins, 0)),
    ...rows,
  );
}

export function harvest(): Drawing {
  const chance = chanceFrom(7);
  const greens = ['#647d3a', '#8b9c4c', '#c9a13f', '#4a6331', '#b8752f'];
  return scene(
    sky(1000, '#f9ead0', '#f6d9a2', '#e9b970'),
    glow(1180, 560, 620, '#fffaf0', 0.95),
    hill(ridge(800, 30, 1), '#dcb877'),
    hill(ridge(890, 24, 3), '#c2a95f'),
    times(22, () => disc(chance(0, 1500), chance(200, 900), chance(14, 48), '#fffaf0', 0.16)),
    times(11, (index) => leaf(index * 150, chance(20, 130), chance(1.3, 1.8), chance(120, 240), '#a9ab62')),
    line('M-20 250C240 150 420 240 700 190S1200 110 1520 190', '#5a4330', 30),
    line('M1290 160c40 90 120 60 100 130s-80 30-44-4 70 60 30 110', '#7d8a48', 5),
    bunch(300, 290, 1.35, ['#b3ad48', '#c9c15c', '#d8c866'], chance),
    bunch(1060, 250, 1.25, ['#a8545a', '#c2706a', '#b86060'], chance),
    bunch(680, 310, 1.8, ['#3d2448', '#4f2c58', '#5e3360'], chance),
    times(9, (index) =>
      leaf(
        index * 185 + 20,
        chance(110, 190),
        chance(1.1, 1.55),
        index % 2 ? chance(-60, 60) : chance(120, 240),
        pick(greens, index),
      ),
    ),
  );
}

const BOWL = 'M-46-330C-70-270-84-190-30-160Q0-146 30-160C84-190 70-270 46-330z';

function glass(x: number, y: number, wine: string): string {
  return placed(
    x,
    y,
    1.15,
    oval(-40, 12, 90, 11, wine, 0.3),
    shape(BOWL, '#ffffff', 0.38),
    clipped(
      `bowl${x}`,
      BOWL,
      shape('M-90-240H90v100H-90z', wine, 0.92),
      oval(0, -240, 68, 7, wine),
      oval(0, -240, 68, 7, '#ffffff', 0.3),
    ),
    line(`${BOWL}M0-152V-6`, '#fffaf0', 3),
    line('M0-150V-6', '#fffaf0', 6),
    oval(0, 0, 56, 9, '#fffaf0', 0.8),
    line('M44-300q18 56 8 96', '#ffffff', 5, { opacity: 0.7 }),
  );
}

export function tasting(): Drawing {
  const chance = chanceFrom(8);
  const opening = 'M560 700V400a370 330 0 0 1 740 0v300z';
  const slope = ridge(560, 26, 4);
  const bottle = placed(
    350,
    880,
    1,
    oval(-50, 4, 130, 14, '#2a160c', 0.3),
    shape('M-72-12v-300c0-90 48-130 48-230v-80h48v80c0 100 48 140 48 230v300q0 12-14 12H-58q-14 0-14-12z', '#2f4526'),
    shape('M-26-626h52v104h-52z', '#7a2540'),
    shape('M-72-270H72v190H-72z', '#faf5ec'),
    disc(0, -204, 30, '#eeb268'),
    shape('M-52-170q30-34 56-16t48-6v30H-52z', '#7d8a48'),
    line('M-40-134h80M-24-114h48', '#54402e', 5),
    line('M52-30v-30M52-290q0-70-26-130', '#ffffff', 7, { opacity: 0.3 }),
  );
  return scene(
    backdrop('#e6d2b0', '#c9a87c'),
    line(opening, '#f6ead0', 44),
    clipped(
      'window',
      opening,
      sky(700, '#cfe0df', '#faecd0', '#f3cf9c'),
      glow(1080, 360, 320, '#fffaf0', 0.9),
      disc(1080, 360, 52, '#fffaf0'),
      hill(ridge(490, 22, 1), '#c9c4a0'),
      hill(slope, '#a9ad70'),
      times(6, (row) =>
        line(
          `M${times(39, (step) => `${550 + step * 20} ${slope(550 + step * 20) + 18 + row * 26} `)}`,
          '#87924f',
          9 + row,
          { strokeDasharray: `0 ${9 + row}` },
        ),
      ),
    ),
    fade('table', '#a8733f', '#7a4c28'),
    shape('M0 740h1500v260H0z', 'url(#table)'),
    line('M0 790h1500M0 856h1500M0 940h1500', '#54341c', 2, { opacity: 0.4 }),
    shape('M560 740h740l-120 260H180z', '#ffe2a0', 0.16),
    bottle,
    glass(660, 872, '#e3c75c'),
    glass(890, 892, '#e58f7a'),
    glass(1120, 872, '#6e1a32'),
    leaf(1380, 880, 0.8, 30, '#647d3a'),
    placed(1410, 890, 1, turnedBy(80, bunch(0, 0, 0.62, ['#b3ad48', '#c9c15c', '#d8c866'], chance))),
  );
}
