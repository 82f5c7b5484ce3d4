import { atWrapped } from '../draw/geometry.ts';
import { groundShadow } from '../draw/motifs.ts';
import { at, type Placement, type Svg } from '../draw/svg.ts';
import { ENEMIES } from '../enemies/index.ts';
import { CLASSES } from '../figures.ts';

const FIGURES = { ...CLASSES, ...ENEMIES };
const ROWS = { idle: 0, attack: 1, damage: 2, death: 3, walk: 4, special: 5 };

/** One frame of a figure, on its shadow. A negative scale turns it to face left. */
export function actor(
  name: keyof typeof FIGURES,
  animation: keyof typeof ROWS,
  frame: number,
  placement: Placement,
): Svg {
  return at(
    placement,
    groundShadow(name === 'ogre' ? 60 : 28),
    atWrapped(atWrapped(FIGURES[name].rows, ROWS[animation]), frame),
  );
}
