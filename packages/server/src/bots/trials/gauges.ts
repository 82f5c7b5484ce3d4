// Instruments that watch a skirmish.
import { toSeconds } from '@holdline/shared/rules/time';
import type { Events } from '../../sim/events.ts';
import { Walkers, type Defender } from '../../sim/queries.ts';
import type { World } from '../../sim/world.ts';

/** How often `look` must be called. */
export const TICKS_PER_LOOK = 4;

/** Calls `listener` for all that the player's side takes from an enemy's HP or shields. */
export function onHarm({ events }: World, listener: (harm: Events['absorbed']) => void): void {
  for (const type of ['damage', 'absorbed'] as const)
    events.on(type, (harm) => harm.target.enemy && harm.source.seat >= 0 && listener(harm));
}

/** How fast enemies get on. The time that they spend fighting the placed units counts as walking at `usualSpeed`. */
export class PaceGauge {
  /** How far any has come. */
  furthest = 0;
  private readonly lastSeen = new Map<number, { travelled: number; wasFighting: boolean }>();
  private distance = 0;
  private looks = 0;

  constructor(
    private readonly world: World,
    private readonly placed: readonly Defender[],
    private readonly usualSpeed: number,
  ) {}

  get pace(): number {
    return this.distance / toSeconds(Math.max(this.looks, 1) * TICKS_PER_LOOK);
  }

  look(): void {
    for (const { id, walker, blockable, attacker } of this.world.entities.query(Walkers)) {
      const { travelled } = walker;
      this.furthest = Math.max(this.furthest, travelled);
      const blockedBy = blockable?.blockedBy;
      const isFighting = blockedBy ? this.placed.some((unit) => unit.id === blockedBy) : Boolean(attacker?.swing);
      const before = this.lastSeen.get(id);
      this.lastSeen.set(id, { travelled, wasFighting: isFighting });
      if (!before) continue;
      const isHeld = (isFighting || before.wasFighting) && travelled >= before.travelled;
      this.distance += isHeld ? this.usualSpeed * toSeconds(TICKS_PER_LOOK) : travelled - before.travelled;
      this.looks++;
    }
  }
}

/** A unit's damage rate if it never lacked a target. That is far steadier than what it happens to deal in a trial. */
export class PowerGauge {
  private damage = 0;
  private seconds = 0;
  private lastHitTick = -1;

  constructor(world: World, unit: Defender | null) {
    onHarm(world, ({ source, target, amount }) => {
      // A killing blow takes only what HP was left.
      if (source.id !== unit?.id || target.attributes.Health.value === 0) return;
      this.damage += amount;
      if (this.lastHitTick < world.data.tick) this.seconds += unit.attributes.AttackInterval.value;
      this.lastHitTick = world.data.tick;
    });
  }

  get power(): number {
    return this.seconds > 0 ? this.damage / this.seconds : 0;
  }
}

/** What enemies do to one unit. What the keep gives it is the trial's own doing. */
export class Toll {
  /** The attacks that were made on it. */
  blows = 0;
  /** HP lost, less HP healed. */
  loss = 0;

  constructor({ events, keep }: World, unit: Defender | null) {
    events.on('frameReached', ({ pawn }) => {
      if (pawn.enemy && pawn.attacker.target === unit?.id) this.blows++;
    });
    events.on('damage', ({ target, amount }) => {
      if (target === unit) this.loss += amount;
    });
    events.on('heal', ({ source, target, amount }) => {
      if (target === unit && source.id !== keep.id) this.loss -= amount;
    });
  }
}
