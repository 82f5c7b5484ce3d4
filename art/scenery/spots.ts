import { CREAM, darker, lighter, WOOD } from '../draw/colour.ts';
import { times, wave } from '../draw/geometry.ts';
import { glow, groundShadow, sparkle } from '../draw/motifs.ts';
import { box, oval } from '../draw/paths.ts';
import { at, flat, shaded, inked, line, part, radialGradient, type Svg } from '../draw/svg.ts';
import { soft } from './plants.ts';

const SLAB = '#b9b8bd';

const SWORD_MARK = line('M0 14V-12M-6 7H6', darker(SLAB, 0.5), 3) + flat('M-3 6v-18l3-6 3 6v18Z', darker(SLAB, 0.5));

/** A square flagstone with crossed swords. */
export const MELEE_SPOT: Svg = soft(
  SLAB,
  inked('M-28 14v5q0 3 4 3h48q4 0 4-3v-5Z', darker(SLAB, 0.35)),
  shaded('M-21-19h42q3 0 4 3l3 29q0 4-4 4h-48q-4 0-4-4l3-29q1-3 4-3Z', SLAB),
  line('M-20-14h40l3 26h-46Z', lighter(SLAB, 0.5), 1.4),
  at({ scale: 0.95, scaleY: 0.72 }, at({ turn: 45 }, SWORD_MARK), at({ turn: -45 }, SWORD_MARK)),
);

/** A round wooden deck with a target. */
export const RANGED_SPOT: Svg = soft(
  WOOD,
  at({ x: -2, y: 12 }, groundShadow(36, 22)),
  shaded('M-31 0v8a31 20 0 0 0 62 0v-8Z', darker(SLAB, 0.12)),
  line('M-22 15v7M-8 20v7M8 20v7M22 15v7', darker(SLAB, 0.55), 1.4),
  shaded(oval(0, 0, 31, 20), '#cf9654'),
  line('M-25-10h50M-29 0h58M-25 10h50', darker('#cf9654', 0.25), 1.2),
  line(oval(0, 0, 16, 10), CREAM, 3, 0.9),
  flat(oval(0, 0, 6, 3.8), CREAM, 0.9),
);

const TOWER = '#d9d2c0';
const PENNANT = '#ffc83d';
const LEY = '#5ff0ff';

/** A battlemented stone drum, with golden chevrons on its wall that point up. */
export const HIGH_SPOT: Svg = soft(
  TOWER,
  at({ x: -2, y: 32 }, groundShadow(44, 20)),
  shaded('M-33 0l-3 26a36 19 0 0 0 72 0l-3-26Z', darker(TOWER, 0.22)),
  line('M-34 13a34 19 0 0 0 68 0M-25 15v10M25 15v10M-19 30v11M19 30v11', darker(TOWER, 0.55), 1.3),
  ...[-27, -11, 11, 27].map((x) => shaded(box(x - 5.5, Math.abs(x) > 20 ? -22 : -29, 11, 14, 1.5), TOWER)),
  shaded(oval(0, 0, 34, 21), TOWER),
  line(oval(0, 0, 28, 16.5), PENNANT, 3),
  line(oval(0, 0, 16, 10), darker(TOWER, 0.45), 3),
  flat(oval(0, 0, 6, 3.8), darker(TOWER, 0.45)),
  inked('M-12 20q12 2 24 0v24q-12 2-24 0Z', '#3f62b8'),
  line('M-7 32l7-7 7 7M-7 40l7-7 7 7', PENNANT, 3.2),
);

/** A ring of dark stone round a glowing vent. The glow shows all round a unit that stands on it. */
export function ventSpot(phase: number): Svg {
  const mote = (index: number): Svg => {
    const rise = (phase + index * 0.37) % 1;
    return sparkle(-33 + index * 22, 2 - rise * 34, 6 * wave(rise / 2) + 1, lighter(LEY, 0.6));
  };
  return [
    at({ y: 4, scaleY: 0.8 }, glow(0, 0, 47, LEY, 0.8 + wave(phase) * 0.2)),
    part(
      soft(
        '#4a4668',
        line(oval(0, 8, 39, 25), LEY, 2.4),
        shaded('M-32 0v8a32 20 0 0 0 64 0v-8Z', '#3c3856'),
        line('M-22 16v6M-8 21v6M8 21v6M22 16v6', LEY, 2.2),
        shaded(oval(0, 0, 32, 20), '#5c5880'),
        inked(oval(0, 0, 25, 15), radialGradient([0.2, '#e8ffff'], [0.7, LEY], [1, '#2a9fe0'])),
        line(oval(0, 0, 16, 10), '#2a78c0', 3),
        flat(oval(0, 0, 6, 3.8), '#2a78c0'),
      ),
    ),
    ...times(4, mote),
  ].join('');
}
