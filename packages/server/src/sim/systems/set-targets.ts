import { distanceBetween, distanceSquared, lowest } from '@holdline/shared/rules/geometry';
import { canTarget } from '../combat/blows.ts';
import { best } from '../combat/priority.ts';
import type { Attacker } from '../components.ts';
import { awake, NEVER, NEXT_TICK, sleepingQuery, whenMoved, whenNear } from '../ecs/sleeping.ts';
import { NOBODY } from '../entity.ts';
import { blockerIdOf, findPawn, healthShareOf, isInjured, opposingSide, pawnsOn, sideOf } from '../pawns.ts';
import { Attackers, type AttackingPawn, type Pawn } from '../queries.ts';
import type { World } from '../world.ts';

function reachOf(world: World, pawn: Pawn): number {
  return pawn.attributes.Range.value + world.rules.unitRadius;
}

function mostInjuredAlly(world: World, pawn: Pawn, reach: number): Pawn | undefined {
  return lowest(world.space.unordered(pawnsOn(sideOf(pawn)), pawn.position, reach), (ally) =>
    isInjured(ally) ? healthShareOf(ally) : Infinity,
  );
}

/** Any priority but `nearest` chooses afresh for each swing. */
function choosesAfresh({ priority, ready, swing }: Attacker): boolean {
  return priority !== 'nearest' && ready && !swing;
}

/** It keeps its target while that is in reach. An enemy that it blocks is always in reach. */
function chooseFoe(world: World, pawn: AttackingPawn, reach: number): Pawn | undefined {
  const { position, attacker, blocker } = pawn;
  const current = choosesAfresh(attacker) ? undefined : findPawn(world, attacker.target);
  const isKept =
    current && (blockerIdOf(current) === pawn.id || distanceSquared(position, current.position) <= reach * reach);
  if (isKept && canTarget(world, pawn, current)) return current;
  const foes = world.space.unordered(pawnsOn(opposingSide(pawn)), position, reach);
  if (blocker) foes.push(...blocker.enemies.flatMap((id) => findPawn(world, id) ?? []));
  if (foes.length === 0) return undefined;
  return best(
    world,
    attacker.priority,
    position,
    foes.filter((foe) => canTarget(world, pawn, foe)),
  );
}

function chooseTarget(world: World, pawn: AttackingPawn): number {
  const { seeks, ready, swing } = pawn.attacker;
  if (seeks === 'blocker' || blockerIdOf(pawn) !== NOBODY) return blockerIdOf(pawn);
  // A healer chooses again in every tick, so it needs a target only while it can act on one.
  if (seeks === 'injured' && !ready && !swing) return NOBODY;
  const reach = reachOf(world, pawn);
  return (seeks === 'injured' ? mostInjuredAlly(world, pawn, reach) : chooseFoe(world, pawn, reach))?.id ?? NOBODY;
}

const Seeking = sleepingQuery(Attackers, (pawn, world) => {
  const { seeks, ready, swing } = pawn.attacker;
  if (seeks === 'blocker' || blockerIdOf(pawn) !== NOBODY) return NEVER;
  if (seeks === 'injured') return ready || swing ? NEXT_TICK : NEVER;
  const reach = reachOf(world, pawn);
  const target = findPawn(world, pawn.attacker.target);
  if (!target) return whenNear(world, pawn, pawnsOn(opposingSide(pawn)), reach);
  if (choosesAfresh(pawn.attacker)) return NEXT_TICK;
  return whenMoved(world, pawn, target, reach - distanceBetween(pawn.position, target.position));
});

export function setTargets(world: World): void {
  for (const pawn of awake(world, Seeking)) world.entities.set(pawn, 'attacker', { target: chooseTarget(world, pawn) });
}
