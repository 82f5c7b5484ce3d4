import type { Point } from '@holdline/shared/content/level';
import type { Amount, DamageType } from '@holdline/shared/content/steps';
import { amountOf } from '@holdline/shared/rules/amount';
import type { Entity, Instigator } from '../../entity.ts';
import { blueprintOf, sideOf, type Side } from '../../pawns.ts';
import { Pawns, type Pawn } from '../../queries.ts';
import type { World } from '../../world.ts';

/** One run of some steps: all that they can know of who runs them, and why. */
export interface Cast {
  world: World;
  /** Of the action, for cues. */
  tag: string;
  /** Who gets the credit. */
  source: Instigator;
  side: Side;
  /** The owner's body. A commander has none, and nor has a projectile. It may have left play, as may `other`. */
  self: Pawn | undefined;
  other: Pawn | undefined;
  /** Where `other` stands, or stood if it is gone. */
  otherAt: Point | null;
  pointer: Point | null;
  atk: number;
  damageType: DamageType;
  /** The HP that the triggering blow took. */
  hpLost: number;
  /** A charge's and a team combo's factor, which is on damage alone. */
  damageFactor: number;
  /** The context tags of its changes to HP. */
  context: readonly string[];
}

const NO_CONTEXT: readonly string[] = [];

/** A cast that nobody on the field makes. */
export function bodilessCast(world: World, source: Instigator, side: Side, atk = 0, tag = ''): Cast {
  return {
    world,
    tag,
    source,
    side,
    self: undefined,
    other: undefined,
    otherAt: null,
    pointer: null,
    atk,
    damageType: 'physical',
    hpLost: 0,
    damageFactor: 1,
    context: NO_CONTEXT,
  };
}

export function castBy(world: World, owner: Entity, tag: string, details?: Partial<Cast>): Cast {
  const cast = bodilessCast(world, owner, sideOf(owner), 0, tag);
  if (Pawns.matches(owner)) {
    cast.self = owner;
    cast.atk = owner.attributes.AttackDamage.value;
    cast.damageType = blueprintOf(world, owner).damageType;
  }
  return Object.assign(cast, details);
}

export function amountFor({ atk, hpLost }: Cast, amount: Amount, recipient: Pawn | undefined): number {
  return amountOf(amount, { atk, hpLost, hpMax: recipient?.attributes.HealthMax.value ?? 0 });
}
