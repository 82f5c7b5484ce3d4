import { TICKS_PER_TURN } from '@holdline/shared/rules/time';
import type { Turn } from '../api/turn.ts';

/**
 * How many of each thing one turn considers. The server's bots play inside a match's tick, so a turn has to be short
 * whatever the pack holds. Ordinary packs have fewer of each.
 */
export const MAX_CONSIDERED = {
  untriedClasses: 16,
  spots: 64,
  placements: 1024,
  neighbours: 8,
  skills: 32,
  promotions: 4,
  steps: 8,
  units: 128,
  enemies: 96,
  fronts: 6,
  combos: 32,
  powers: 16,
  statuses: 16,
  routes: 32,
  legs: 256,
};

export function turnNumber({ tick }: Turn<object>): number {
  return Math.floor(tick / TICKS_PER_TURN);
}

/** Returns at most `most` items, evenly spread and in order. Each `round` starts one item later, so all get a turn. */
export function sample<Item>(items: readonly Item[], most: number, round = 0): readonly Item[] {
  if (items.length <= most) return items;
  const stride = Math.ceil(items.length / most);
  const taken: Item[] = [];
  for (let index = round % stride; index < items.length; index += stride) taken.push(items[index] as Item);
  return taken;
}
