import { damageFields, toAmount } from '@holdline/shared/content/amount-fields';
import { reference } from '@holdline/shared/content/fields';
import type { Point } from '@holdline/shared/content/level';
import { required } from '@holdline/shared/content/pack';
import { effectVerbs } from '@holdline/shared/content/released-keys';
import type { BlowVerb, Verbs } from '@holdline/shared/content/steps';
import { distanceBetween, rayToward } from '@holdline/shared/rules/geometry';
import { ContextTag } from '@holdline/shared/rules/tags';
import { launch, muzzleOf, sweep } from '../../../combat/projectiles.ts';
import { blueprintOf, sideOf } from '../../../pawns.ts';
import type { Pawn } from '../../../queries.ts';
import { keepPosition } from '../../../road.ts';
import { amountFor, type Cast } from '../cast.ts';
import { defineStep } from './step-definition.ts';

/** A power that no unit casts fires from the keep. */
function originOf({ world, self }: Cast): Point {
  return self ? muzzleOf(world, self) : keepPosition(world.level);
}

function fire(cast: Cast, verb: Verbs['shoot'], at: Pawn | Point, share = 1): void {
  const { world, source, self, damageFactor } = cast;
  const { projectile, amount, type = cast.damageType } = verb;
  // The share of max HP waits for each victim. The rest is known now.
  const atk = amountFor(cast, amount, undefined) * damageFactor * share;
  const hpMax = (amount.hpMax ?? 0) * damageFactor * share;
  const statuses = verb.onHit && self ? blueprintOf(world, self).onHit : [];
  const verbs: BlowVerb[] = [{ kind: 'damage', amount: { atk: 1, hpMax }, type }, ...effectVerbs(statuses)];
  const hits = 'id' in at ? sideOf(at) : 'enemy';
  const isPower = cast.context.includes(ContextTag.Power) || undefined;
  launch(world, { projectile, source, hits, atk, verbs, isAttack: false, hitsAir: true, isPower }, originOf(cast), at);
}

function firstEnemyToward(cast: Cast, projectile: string, pointer: Point): Pawn | undefined {
  const { world } = cast;
  const { flight } = required(world.pack.projectiles, projectile);
  const origin = originOf(cast);
  const radius = flight.kind === 'straight' ? flight.radius : world.rules.unitRadius;
  return sweep(world, 'enemy', rayToward(origin, pointer), 0, distanceBetween(origin, pointer), radius)[0]?.pawn;
}

export const shoot = defineStep('shoot', {
  fields: {
    shoot: reference('projectiles').describe(
      'Fires this at each target. Without "damage", it has the owner\'s attack power.',
    ),
    damage: damageFields.damage.optional(),
    type: damageFields.type,
  },
  read: ({ shoot: projectile, damage = { atk: 1 }, type }) => ({
    projectile,
    amount: toAmount(damage),
    ...(type && { type }),
  }),
  takesPlace: true,
  apply(cast, verb, target, share) {
    if (!target.removal) fire(cast, verb, target, share);
  },
  applyToNobody(cast, verb, to) {
    const { pointer } = cast;
    if (to === 'pointer' && pointer) fire(cast, verb, firstEnemyToward(cast, verb.projectile, pointer) ?? pointer);
  },
});
