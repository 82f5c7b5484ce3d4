import type { Level } from '@holdline/shared/content/level';
import { required, type EnemyClass, type Pack } from '@holdline/shared/content/pack';
import { isFlightPath, startsFor } from '@holdline/shared/rules/starts';
import { waveAt } from '@holdline/shared/rules/waves';

// A wave's `index` counts from 0.

export function takesFlightPath(level: Level, index: number, enemy: EnemyClass): boolean {
  return startsFor(level, waveAt(level, index)?.starts ?? [], enemy).some((start) => isFlightPath(level, start));
}

/** The way that a wave is the first to take, if it has one that players may have left unguarded. */
export function newWayOf(pack: Pack, level: Level, index: number): 'road' | 'air' | null {
  const opens = level.waypoints.find(({ opensAtWave }) => opensAtWave === index + 1);
  if (opens && !opens.air) return 'road';
  const firstFlight = level.waves.findIndex(({ enemyTypes }, each) =>
    Object.keys(enemyTypes).some((id) => takesFlightPath(level, each, required(pack.enemies, id))),
  );
  return opens || firstFlight === index ? 'air' : null;
}
