import type { UnitClass } from '@holdline/shared/content/pack';
import { ActionTag } from '@holdline/shared/rules/tags';
import { StepFailed } from '../../sim/actions/abilities/custom/step-failed.ts';
import { getAction, startAction } from '../../sim/actions/component.ts';
import { createWorld } from '../../sim/create-world.ts';
import { spawnCommander } from '../../sim/prefabs/commander.ts';
import { spawnDefender } from '../../sim/prefabs/defender.ts';
import type { Commander, Defender } from '../../sim/queries.ts';
import { step } from '../../sim/step.ts';
import { WorkBudget, WorkBudgetExceeded } from '../../sim/work-budget.ts';
import type { World } from '../../sim/world.ts';
import { POST_X, type Ground } from './ground.ts';

const MAX_ENTITIES = 48;
/** The budget is that of a match with this many entities, so that even one tick of a runaway is short. */
const BUDGET_ENTITIES = 16;
/** What a world and a tick cost beyond what the budget counts, which matters when they hold so little. */
const OVERHEAD = { world: 20_000, tick: 250 };
/** A trial ends early once it has done this much work, and is judged by the time that it ran. */
export const MAX_TRIAL_WORK = 1_000_000;
const ROADSIDE_PX = 30;

/** Counts the work of trials, in the units of a match's budget. */
export interface Meter {
  work: number;
}

/** Work that yields after each tick of a trial, so that a server can stop there and attend to its matches. */
export type Steps<Result> = Generator<void, Result>;

/** One small world with one player. */
export class Trial {
  readonly world: World;
  private readonly player: Commander;
  private metered = 0;

  private constructor(
    ground: Ground,
    private readonly meter: Meter,
  ) {
    this.world = createWorld(
      ground.pack,
      { level: 1, seed: 1, difficulty: null, waves: 'manual', free: true, maxEntities: MAX_ENTITIES },
      new WorkBudget(BUDGET_ENTITIES),
    );
    this.player = spawnCommander(this.world, 0, 0);
  }

  /** Returns what `script` does, or null if the world ran away or a custom step failed. */
  static *run<Result>(ground: Ground, meter: Meter, script: (trial: Trial) => Steps<Result>): Steps<Result | null> {
    const trial = new Trial(ground, meter);
    try {
      return yield* script(trial);
    } catch (error) {
      if (error instanceof WorkBudgetExceeded || error instanceof StepFailed) return null;
      throw error;
    } finally {
      trial.updateMeter();
    }
  }

  get credits(): number {
    return this.player.attributes.Credits.value;
  }

  private get work(): number {
    return OVERHEAD.world + OVERHEAD.tick * this.world.data.tick + this.world.budget.spent;
  }

  /** Puts the class on trial on the road, or beside it if it is ranged. */
  place(unitClass: UnitClass, level = 1, rarity = 1): Defender {
    const y = unitClass.type === 'melee' ? 0 : -Math.min(ROADSIDE_PX, unitClass.range / 2);
    return spawnDefender(this.world, unitClass.id, { x: POST_X, y }, { seat: 0, spot: 1, level, rarity });
  }

  /** Plays until that tick, or until its work is used up. `subject` uses its skill whenever it can. */
  *playUntil(endTick: number, subject: Defender | null, beforeTick?: (tick: number) => void): Steps<void> {
    const { world } = this;
    const skill = subject && getAction(subject, ActionTag.Skill);
    // A passive skill has started already.
    const isActive = skill && skill.startTick < 0;
    for (let { tick } = world.data; tick < endTick && this.work < MAX_TRIAL_WORK; tick++) {
      beforeTick?.(tick);
      if (isActive && !subject.removal && tick >= skill.cooldownUntilTick) startAction(world, subject, ActionTag.Skill);
      step(world);
      this.updateMeter();
      yield;
    }
  }

  private updateMeter(): void {
    this.meter.work += this.work - this.metered;
    this.metered = this.work;
  }
}
