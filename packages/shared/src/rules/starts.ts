import { cached } from '../cached.ts';
import type { Level } from '../content/level.ts';
import type { EnemyClass } from '../content/pack.ts';
import { waypointOf } from './route.ts';
import { StateTag } from './tags.ts';

export function isFlightPath(level: Level, start: number): boolean {
  return waypointOf(level, start)?.air === true;
}

/** Leaves out those that are still sealed in this wave, from 1. */
export function startsOpenIn(level: Level, wave: number): number[] {
  return level.starts.filter((id) => (waypointOf(level, id)?.opensAtWave ?? 0) <= wave);
}

type Starts = Record<'road' | 'air', readonly number[]>;

const sortedStarts = new WeakMap<readonly number[], Starts>();

function sorted(level: Level, starts: readonly number[]): Starts {
  return cached(sortedStarts, starts, () => ({
    air: starts.filter((id) => isFlightPath(level, id)),
    road: starts.filter((id) => !isFlightPath(level, id)),
  }));
}

/** Those that are open from the first wave. A level has at least one. */
export function roadStarts(level: Level): readonly number[] {
  return startsOpenIn(level, 1).filter((id) => !isFlightPath(level, id));
}

/** Which of a wave's starts this enemy takes: a flight path if it flies and there is one, and otherwise a road. */
export function startsFor(
  level: Level,
  starts: readonly number[],
  { tags }: Pick<EnemyClass, 'tags'>,
): readonly number[] {
  const { road, air } = sorted(level, starts);
  if (air.length > 0 && tags.includes(StateTag.Flying)) return air;
  return road.length > 0 ? road : roadStarts(level);
}
