import { backdrop, disc, line, oval, shape, square, type Drawing } from './drawing';

interface Sitter {
  ground: string;
  halo: string;
  shirt: string;
  skin: string;
  behind?: string;
  inFront: string;
}

/** Without a face: these people are invented. */
function portrait({ ground, halo, shirt, skin, behind = '', inFront }: Sitter): Drawing {
  return square(
    backdrop(ground, ground),
    disc(750, 700, 560, halo),
    behind,
    shape('M210 1500c0-300 140-400 420-450h240c280 50 420 150 420 450z', shirt),
    shape('M650 860h200v190q0 40 30 50-130 150-260 0 30-10 30-50z', skin),
    shape('M650 900h200v90q-110 50-200-30z', '#54341c', 0.18),
    oval(750, 680, 220, 275, skin),
    inFront,
  );
}

export const firstPortrait = (): Drawing =>
  portrait({
    ground: '#e9dbc2',
    halo: '#eeb268',
    shirt: '#7a2540',
    skin: '#efc6a2',
    behind: disc(750, 340, 125, '#54341c') + oval(750, 640, 262, 275, '#54341c'),
    inFront:
      shape(
        'M520 690c-30-240 120-310 240-305 130 0 250 90 220 305-30-90-90-130-150-200-70 90-250 90-310 200z',
        '#654024',
      ) +
      disc(532, 790, 20, '#fff6df') +
      disc(968, 790, 20, '#fff6df'),
  });

export const secondPortrait = (): Drawing =>
  portrait({
    ground: '#dfe3d0',
    halo: '#a9b57c',
    shirt: '#faf5ec',
    skin: '#e2b088',
    inFront:
      shape('M532 700c40 110 110 90 218 80 108 10 178 30 218-80 10 200-100 300-218 300S522 900 532 700z', '#d9d2c6') +
      shape('M540 540c0-290 420-290 420 0z', '#d8b574') +
      shape('M546 470h408l6 70H540z', '#54402e') +
      oval(750, 548, 380, 52, '#e2c283') +
      shape('M500 1290h500l30 210H470z', '#35492a') +
      line('M530 1300l50-220M970 1300l-50-220', '#35492a', 44),
  });

export const thirdPortrait = (): Drawing =>
  portrait({
    ground: '#f3dfd2',
    halo: '#d9967c',
    shirt: '#3f5a63',
    skin: '#f1cdae',
    behind: shape('M480 660c0-380 540-380 540 0 0 170 50 260 20 400H460c-30-140 20-230 20-400z', '#b9803c'),
    inFront:
      shape(
        'M522 720c-40-260 110-340 228-335 118-5 268 75 228 335-20-110-150-150-228-250-78 100-208 140-228 250z',
        '#c9924a',
      ) + line('M615 1085q135 150 270 0', '#e2b653', 60),
  });
