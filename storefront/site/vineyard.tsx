import type { ReactElement } from 'react';

const VANISHING = { x: 1010, y: 618 };

const ROW_GAP = 130;
/** So many different vines stand side by side before the pattern repeats. */
const VARIANTS = 5;
const GREENS = ['#35492a', '#4a6331', '#647d3a', '#8b9c4c'];

/** How far below the horizon each line of vines stands, from far to near. */
const DEPTHS = Array.from({ length: 23 }, (_, step) => Math.round(4000 / (100 - step * 4)));

/** Between -50 and 50, in integer arithmetic, so that server and browser draw the same picture. */
const scatter = (seed: number): number => ((seed * seed * 7919 + seed * 31) % 101) - 50;

/** Leaves are the round ends of lines of no length. Lighter ones sit higher, where the sun reaches them. */
function leavesOf(shade: number): string {
  return Array.from({ length: VARIANTS * 16 }, (_, leaf) => {
    const seed = leaf * 3 + shade * 257;
    const x = ((leaf % VARIANTS) + 0.5) * ROW_GAP + scatter(seed) * 0.3;
    const y = 46 - shade * 6 + scatter(seed * 7 + 13) * (0.36 - shade * 0.04);
    return `M${Math.round(x)} ${Math.round(y)}h0`;
  }).join('');
}

function Vines(): ReactElement {
  const stems = Array.from({ length: VARIANTS }, (_, vine) => `M${(vine + 0.5) * ROW_GAP} 82q-4-10 0-24V6`).join('');
  return (
    <>
      <pattern id="vines" width={ROW_GAP * VARIANTS} height="90" patternUnits="userSpaceOnUse">
        <g fill="none" strokeLinecap="round">
          <path d={stems} stroke="#5a4330" strokeWidth="2.5" />
          {GREENS.map((green, shade) => (
            <path key={green} d={leavesOf(shade)} stroke={green} strokeWidth={14 - shade * 3} />
          ))}
        </g>
      </pattern>
      {DEPTHS.map((depth, step) => (
        <path
          key={depth}
          d="M-4000 0h9000v89h-9000z"
          fill="url(#vines)"
          transform={`translate(${VANISHING.x} ${VANISHING.y + depth}) scale(${depth / 100}) translate(${-ROW_GAP * ((step * 2) % VARIANTS)} -66)`}
        />
      ))}
    </>
  );
}

const TERRACES = [0, 1, 2, 3, 4, 5];
const POPLARS = [
  [1128, 62],
  [1154, 84],
  [1178, 54],
  [872, 48],
] as const;

/** Terraces on a loess slope, a press house, and rows of vines that run toward it. */
export function Vineyard(): ReactElement {
  return (
    <svg className="vineyard" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <linearGradient id="sky" x2="0" y2="1">
        <stop stopColor="#faf5ec" />
        <stop offset="0.35" stopColor="#f9ead0" />
        <stop offset="0.65" stopColor="#f3cf9c" />
      </linearGradient>
      <path d="M0 0h1600v900H0z" fill="url(#sky)" />
      <circle cx="1090" cy="450" r="190" fill="#fff6df" opacity="0.4" />
      <circle cx="1090" cy="450" r="104" fill="#eeb268" />
      <path d="M0 545c170-30 290-22 440 0s330-8 480-36 330 10 440-22 170-40 240-34v447H0z" fill="#d9bfa0" />
      <path d="M0 590c220-44 400-8 600-16s330-42 500-30 340-10 500 6v350H0z" fill="#b9b48c" />
      <path d="M860 650c200-40 330-140 500-172 90-16 170-16 240-8v430H860z" fill="#d8b574" />
      <path d="M0 548c200-6 460 56 800 104v248H0z" fill="#99a267" />
      <g fill="none" strokeLinecap="round" strokeWidth="9" strokeDasharray="0 8 2 7">
        {TERRACES.map((level) => (
          <g key={level}>
            <path
              d={`M${1330 - level * 48} ${498 + level * 25}Q1450 ${470 + level * 28} 1600 ${486 + level * 28}`}
              stroke="#7d8a48"
            />
            <path
              d={`M0 ${562 + level * 16}Q${150 + level * 40} ${560 + level * 17} ${300 + level * 70} ${590 + level * 12}`}
              stroke="#76854a"
            />
          </g>
        ))}
      </g>
      {POPLARS.map(([x, height]) => (
        <ellipse key={x} cx={x} cy={646 - height} rx={height / 5} ry={height} fill="#44572f" />
      ))}
      <g transform="translate(900 540)">
        <path d="M0 108V52L44 6l44 46v56z" fill="#fffaf0" />
        <path d="M88 52h104v56H88z" fill="#e9dbc2" />
        <path d="M44 0h108l50 56H88L44 10-2 56h-8z" fill="#94402f" />
        <path d="M29 108V80a15 15 0 0 1 30 0v28zM39 36h10v13H39zM110 72h15v13h-15zM154 72h15v13h-15z" fill="#3c4a2c" />
      </g>
      <path d="M0 644h1600v256H0z" fill="#cfae6a" />
      <Vines />
    </svg>
  );
}
