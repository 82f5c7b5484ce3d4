import { GOLD, STEEL } from '../draw/colour.ts';
import type { Svg } from '../draw/svg.ts';
import type { Biped } from '../rigs/biped.ts';

export const LEVELS = [1, 2, 3, 4] as const;
export type Level = (typeof LEVELS)[number];

/** Chooses a class's gear for one level. Level 2 adds armour, 3 a great cape and a crest, and 4 gold and a glow. */
export interface Rank {
  level: Level;
  metal: string;
  /** One of four values, for levels 1 to 4. */
  pick: <Value>(...values: [Value, Value, Value, Value]) => Value;
  /** Gear that is worn from a level on. */
  from: (level: Level, ...gear: Svg[]) => Svg;
}

/** All levels share a grid, so the cell that it gives must have room for level 4. */
export type BaseClass = (rank: Rank) => Biped;

/** Keeps the top level smaller than a hero. */
const GROWTH = 0.035;

function grown(figure: Biped, level: Level): Biped {
  return { ...figure, scale: (figure.scale ?? 1) + (level - 1) * GROWTH };
}

export function atLevel(draw: BaseClass, level: Level): Biped {
  const rank: Rank = {
    level,
    metal: level === 4 ? GOLD : STEEL,
    pick: (first, second, third, fourth) => ({ 1: first, 2: second, 3: third, 4: fourth })[level],
    from: (first, ...gear) => (level >= first ? gear.join('') : ''),
  };
  return grown(draw(rank), level);
}

/** A promotion stands as tall as the top level. */
export function promoted(figure: Biped): Biped {
  return grown(figure, 4);
}
