import { CREAM, darker, lighter, WOOD } from '../draw/colour.ts';
import { groundShadow } from '../draw/motifs.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, shaded, inked, line, type Svg } from '../draw/svg.ts';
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
