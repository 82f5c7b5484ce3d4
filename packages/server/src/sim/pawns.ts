import { required, type Blueprint } from '@holdline/shared/content/pack';
import { StateTag } from '@holdline/shared/rules/tags';
import type { Query } from './ecs/query.ts';
import { hasTag, NOBODY, type Entity } from './entity.ts';
import { Defenders, Enemies, Pawns, type Pawn } from './queries.ts';
import type { World } from './world.ts';

// Questions that many rules ask about a pawn.

export type Side = 'defender' | 'enemy';

export function sideOf(entity: Entity): Side {
  return entity.enemy ? 'enemy' : 'defender';
}

export function otherSide(side: Side): Side {
  return side === 'enemy' ? 'defender' : 'enemy';
}

export function opposingSide(entity: Entity): Side {
  return otherSide(sideOf(entity));
}

export function pawnsOn(side: Side): Query<Pawn> {
  return side === 'enemy' ? Enemies : Defenders;
}

/** The pawn with this id, if it is still in play. */
export function findPawn(world: World, id: number): Pawn | undefined {
  return world.entities.get(Pawns, id);
}

export function blueprintOf({ pack }: World, pawn: Pawn): Blueprint {
  return required<Blueprint>(pawn.enemy ? pack.enemies : pawn.hero ? pack.heroes : pack.classes, pawn.blueprint);
}

export function blockerIdOf(pawn: Pawn): number {
  return pawn.blockable?.blockedBy ?? NOBODY;
}

export function healthShareOf({ attributes }: Pawn): number {
  return attributes.Health.value / attributes.HealthMax.value;
}

export function isInjured({ attributes }: Pawn): boolean {
  return attributes.Health.value < attributes.HealthMax.value;
}

export function isUnblockable(pawn: Pawn): boolean {
  return hasTag(pawn, StateTag.Unblockable) || hasTag(pawn, StateTag.Flying);
}

/** Such a pawn doesn't move, and its attack timer waits. */
export function isLockedOrStunned(pawn: Pawn): boolean {
  return hasTag(pawn, StateTag.Locked) || hasTag(pawn, StateTag.Stunned);
}
