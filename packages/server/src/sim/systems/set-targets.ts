import { awake, NEVER, NEXT_TICK, sleepingQuery, whenMoved, whenNear } from '../ecs/sleeping.ts';
import { NOBODY } from '../entity.ts';
import { distanceBetween, distanceSquared, lowest, nearest } from '../geometry.ts';
import { blockerIdOf, findPawn, isInjured, opposingSide, pawnsOn, sideOf } from '../pawns.ts';
import { Attackers, type AttackingPawn, type Pawn } from '../queries.ts';
import type { World } from '../world.ts';

function reachOf(world: World, pawn: Pawn): number {
  return pawn.attributes.Range.value + world.rules.unitRadius;
}

function mostInjuredAlly(world: World, pawn: Pawn, reach: number): Pawn | undefined {
  return lowest(world.space.within(pawnsOn(sideOf(pawn)), pawn.position, reach), (ally) =>
    isInjured(ally) ? ally.attributes.Health.value / ally.attributes.HealthMax.value : Infinity,
  );
}

/** It keeps its target while that is in reach. An enemy that it blocks is always in reach. */
function nearestFoe(world: World, pawn: AttackingPawn, reach: number): Pawn | undefined {
  const { position, attacker, blocker } = pawn;
  const current = findPawn(world, attacker.target);
  if (current && (blockerIdOf(current) === pawn.id || distanceSquared(position, current.position) <= reach * reach))
    return current;
  const inReach = world.space.within(pawnsOn(opposingSide(pawn)), position, reach);
  if (inReach.length > 0 || !blocker) return nearest(position, inReach);
  const blocked = blocker.enemies.flatMap((id) => findPawn(world, id) ?? []);
  return nearest(position, blocked);
}

function chooseTarget(world: World, pawn: AttackingPawn): number {
  const { seeks, ready, swing } = pawn.attacker;
  if (seeks === 'blocker' || blockerIdOf(pawn) !== NOBODY) return blockerIdOf(pawn);
  // A healer chooses again in every tick, so it needs a target only while it can act on one.
  if (seeks === 'injured' && !ready && !swing) return NOBODY;
  const reach = reachOf(world, pawn);
  return (seeks === 'injured' ? mostInjuredAlly(world, pawn, reach) : nearestFoe(world, pawn, reach))?.id ?? NOBODY;
}

const Seeking = sleepingQuery(Attackers, (pawn, world) => {
  const { seeks, ready, swing } = pawn.attacker;
  if (seeks === 'blocker' || blockerIdOf(pawn) !== NOBODY) return NEVER;
  if (seeks === 'injured') return ready || swing ? NEXT_TICK : NEVER;
  const reach = reachOf(world, pawn);
  const target = findPawn(world, pawn.attacker.target);
  if (!target) return whenNear(world, pawn, pawnsOn(opposingSide(pawn)), reach);
  return whenMoved(world, pawn, target, reach - distanceBetween(pawn.position, target.position));
});

export function setTargets(world: World): void {
  for (const pawn of awake(world, Seeking)) world.entities.set(pawn, 'attacker', { target: chooseTarget(world, pawn) });
}
