import { foeKind, gridOf } from '../combat/projectiles.ts';
import { isInjured, NOBODY, type Pawn } from '../components.ts';
import { distanceSquared, lowest, nearest } from '../geometry.ts';
import type { World } from '../world.ts';

function healthShareIfInjured(pawn: Pawn): number {
  return isInjured(pawn) ? pawn.attributes.Health.value / pawn.attributes.HealthMax.value : Infinity;
}

function nearestFoe(world: World, pawn: Pawn, reach: number): Pawn | undefined {
  const held = pawn.attacker.target === NOBODY ? undefined : world.store.pawn(pawn.attacker.target);
  if (held && (held.blockedBy === pawn.id || distanceSquared(pawn, held) <= reach * reach)) return held;
  const inReach = gridOf(world, foeKind(pawn)).within(pawn, reach);
  if (inReach.length > 0) return nearest(pawn, inReach);
  // An enemy that it blocks counts as in reach, however short that is.
  if (!pawn.blocker?.enemies.length) return undefined;
  return nearest(
    pawn,
    pawn.blocker.enemies.flatMap((id) => world.store.pawn(id) ?? []),
  );
}

function targetFor(world: World, pawn: Pawn): number {
  const { seeks } = pawn.attacker;
  if (seeks === 'blocker' || pawn.blockedBy !== NOBODY) return pawn.blockedBy;
  const reach = pawn.attributes.Range.value + world.rules.unitRadius;
  const target =
    seeks === 'injured'
      ? lowest(world.defenderGrid.within(pawn, reach), healthShareIfInjured)
      : nearestFoe(world, pawn, reach);
  return target?.id ?? NOBODY;
}

export function setTargets(world: World): void {
  for (const pawn of world.store.pawns) pawn.attacker.target = targetFor(world, pawn);
}
