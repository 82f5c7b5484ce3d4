import { cached } from '@holdline/shared/cached';
import type { Level } from '@holdline/shared/content/level';
import type { Pack, UnitClass } from '@holdline/shared/content/pack';
import { appraise, needsHelp, type Bout } from './appraise.ts';
import { tryEarning, wavesInTrial } from './earnings.ts';
import type { Earnings, Matchup } from './findings.ts';
import { buildGround, type Ground } from './ground.ts';
import { standInsOf, type Foe } from './kinds.ts';
import { skirmish } from './skirmish.ts';
import type { Meter, Steps } from './trial.ts';

function keyOf({ enemy, level, rarity, spawnInterval }: Foe): string {
  return [enemy.id, level, rarity, spawnInterval].join('/');
}

/**
 * A pack's trials, each of which is run once in a process. One that has been run counts the same work for each
 * level, so a level's study learns the same things at the same turns whatever was played before it.
 */
export class Course {
  private readonly ground: Ground;
  private readonly standIns: Map<string, Foe>;
  private readonly results = new Map<string, { result: unknown; work: number; counted: WeakSet<Meter> }>();

  constructor(pack: Pack) {
    this.ground = buildGround(pack);
    this.standIns = standInsOf(pack, this.ground.companions?.shooter.unitClass.atk ?? Infinity);
  }

  earnings(meter: Meter, level: Level, unitClass: UnitClass): Steps<Earnings | null> {
    const waves = wavesInTrial(level);
    return this.once(meter, `earn ${unitClass.id} ${waves}`, () => tryEarning(this.ground, meter, waves, unitClass));
  }

  /** The bout for this enemy's kind, or one of its own if it turns out to be unlike that. Null if it runs away. */
  *boutFor(meter: Meter, foe: Foe): Steps<Bout | null> {
    const standIn = this.standIns.get(foe.enemy.id) ?? foe;
    const usual = yield* this.bout(meter, standIn);
    if (standIn.enemy === foe.enemy) return usual;
    const own = yield* this.bout(meter, foe);
    const isAlike =
      own && usual && own.control.wasAnyBlocked === usual.control.wasAnyBlocked && needsHelp(own) === needsHelp(usual);
    // One that shoots stops short of a blocker, and is still stopped.
    return isAlike || (own && foe.enemy.ranged && !own.control.wasAnyPast) ? (usual ?? own) : own;
  }

  matchup(bout: Bout, unitClass: UnitClass): Steps<Matchup | null> {
    return this.once(bout.meter, `fight ${unitClass.id} ${keyOf(bout.foe)}`, () => appraise(bout, unitClass));
  }

  private *bout(meter: Meter, foe: Foe): Steps<Bout | null> {
    const { ground } = this;
    const lineup = { foe, level: Math.min(foe.level, ground.pack.rules.maxLevel) };
    const control = yield* this.once(meter, `control ${keyOf(foe)}`, () =>
      skirmish(ground, meter, { ...lineup, subject: null, hasCompanions: true }),
    );
    return control && { ...lineup, ground, meter, control };
  }

  private *once<Result>(meter: Meter, key: string, run: () => Steps<Result>): Steps<Result> {
    const known = this.results.get(key);
    if (known) {
      if (!known.counted.has(meter)) meter.work += known.work;
      known.counted.add(meter);
      return known.result as Result;
    }
    const before = meter.work;
    const result = yield* run();
    // Another level's study may have finished the same trial meanwhile.
    const counted = this.results.get(key)?.counted ?? new WeakSet();
    this.results.set(key, { result, work: meter.work - before, counted: counted.add(meter) });
    return result;
  }
}

const courses = new WeakMap<Pack, Course>();

export function courseOf(pack: Pack): Course {
  return cached(courses, pack, () => new Course(pack));
}
