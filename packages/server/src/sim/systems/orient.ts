import { awake, NEVER, sleepingQuery, whenMoved } from '../ecs/sleeping.ts';
import { NOBODY } from '../entity.ts';
import { blockerIdOf, findPawn } from '../pawns.ts';
import { Pawns, type Pawn } from '../queries.ts';
import type { World } from '../world.ts';

/** The id of its blocker, or else of the target of its swing. */
function opponentIdOf(pawn: Pawn): number {
  return blockerIdOf(pawn) || (pawn.attacker?.swing ? pawn.attacker.target : NOBODY);
}

const MayTurn = sleepingQuery(Pawns, (pawn, world) => {
  const opponent = findPawn(world, opponentIdOf(pawn));
  return opponent ? whenMoved(world, pawn, opponent, Math.abs(opponent.position.x - pawn.position.x)) : NEVER;
});

/** Positive for right, negative for left, and 0 to stay as it is. */
function directionToFace(world: World, pawn: Pawn): number {
  const { position, walker } = pawn;
  const opponentId = opponentIdOf(pawn);
  if (opponentId !== NOBODY) return (findPawn(world, opponentId) ?? pawn).position.x - position.x;
  return walker?.speed ? (world.routes.get(walker.route).legs[walker.leg]?.dx ?? 0) : 0;
}

/** A pawn faces its opponent, or else the way that it walks. */
export function orient(world: World): void {
  for (const pawn of awake(world, MayTurn)) {
    const direction = directionToFace(world, pawn);
    if (direction !== 0) world.entities.set(pawn, 'character', { facingRight: direction > 0 });
  }
}
