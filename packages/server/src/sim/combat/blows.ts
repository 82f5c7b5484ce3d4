import type { BlowVerb } from '@holdline/shared/content/steps';
import { StateTag } from '@holdline/shared/rules/tags';
import type { Cast } from '../actions/abilities/cast.ts';
import { applyVerbs } from '../actions/abilities/run-steps.ts';
import { hasTag, NOBODY } from '../entity.ts';
import { blockerIdOf, blueprintOf } from '../pawns.ts';
import type { Pawn } from '../queries.ts';
import type { World } from '../world.ts';

// Whom an attack can reach, and what happens when it does.

export function canReach({ hitsAir }: { hitsAir: boolean }, target: Pawn): boolean {
  return hitsAir || !hasTag(target, StateTag.Flying);
}

function isInSight(target: Pawn): boolean {
  if (!hasTag(target, StateTag.Hidden) || hasTag(target, StateTag.Revealed)) return true;
  return blockerIdOf(target) !== NOBODY || (target.blocker?.enemies.length ?? 0) > 0;
}

export function canTarget(world: World, attacker: Pawn, target: Pawn): boolean {
  return isInSight(target) && (!hasTag(target, StateTag.Flying) || blueprintOf(world, attacker).hitsAir);
}

/** One chain. `isHit` is true for the first victim of an attack. */
export function landBlow(cast: Cast, verbs: readonly BlowVerb[], target: Pawn, isHit: boolean): void {
  const { world, source } = cast;
  world.chain.hold();
  const hpLost = applyVerbs(cast, verbs, target);
  if (isHit) world.events.emit('hit', { source, target, hpLost });
  world.chain.release();
}
