import type { Level } from '@holdline/shared/content/level';
import type { UnitClass } from '@holdline/shared/content/pack';
import { clamp } from '@holdline/shared/rules/numbers';
import { toIntervalTicks, toSeconds, toTicks } from '@holdline/shared/rules/time';
import { beginWave } from '../../sim/waves.ts';
import type { Earnings } from './findings.ts';
import type { Ground } from './ground.ts';
import { Trial, type Meter, type Steps } from './trial.ts';

const SECONDS = 60;

/** How many waves begin in the trial: as many as would in the level. */
export function wavesInTrial({ waves }: Level): number {
  const meanInterval = waves.reduce((sum, wave) => sum + wave.nextWaveInterval, 0) / Math.max(waves.length, 1);
  return clamp(Math.round(SECONDS / meanInterval), 1, waves.length || 1);
}

/** What a class earns with no enemy about. Null if the world ran away. */
export function tryEarning(ground: Ground, meter: Meter, waves: number, unitClass: UnitClass): Steps<Earnings | null> {
  const waveTicks = toIntervalTicks(SECONDS / waves);
  return Trial.run(ground, meter, function* (trial) {
    const unit = trial.place(unitClass);
    yield* trial.playUntil(1, unit);
    const onArrival = trial.credits;
    yield* trial.playUntil(toTicks(SECONDS) + 1, unit, (tick) => {
      if (tick % waveTicks === waveTicks >> 1) beginWave(trial.world);
    });
    if (unit.removal) return { lump: trial.credits, income: 0 };
    const income = (trial.credits - onArrival) / toSeconds(Math.max(trial.world.data.tick - 1, 1));
    return { lump: Math.floor(onArrival), income };
  });
}
