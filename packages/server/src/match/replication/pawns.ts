import { EntityState } from '@holdline/shared/state/entity-state';
import type { Pawn } from '../../sim/components.ts';
import { replicateActions } from './actions.ts';

/** Fractions travel as 32-bit floats. Rounding first keeps the server's copy equal to every client's. */
export const narrow = Math.fround;

export function newReplica(pawn: Pawn): EntityState {
  const { id, kind, blueprint, rarity, bornTick } = pawn;
  const replica = new EntityState({ id, kind, class: blueprint, rarity, bornTick });
  if (pawn.kind === 'enemy') replica.route = pawn.walker.route;
  else replica.assign({ x: narrow(pawn.x), y: narrow(pawn.y), spot: pawn.spot ?? -1 });
  return replica;
}

/** The schema sends only the fields whose value this changes. */
export function replicatePawn(pawn: Pawn, replica: EntityState): void {
  replica.owner = pawn.seat;
  replica.level = pawn.level;
  replica.facingRight = pawn.facingRight;
  if (pawn.walker) {
    replica.distance = narrow(pawn.walker.distance);
    replica.motionTick = pawn.walker.motionTick;
    replica.speed = narrow(pawn.walker.speed);
    replica.blocker = pawn.blockedBy;
  }
  const { attributes } = pawn;
  replica.health = narrow(attributes.Health.value);
  replica.healthMax = narrow(attributes.HealthMax.value);
  replica.attackDamage = narrow(attributes.AttackDamage.value);
  replica.moveSpeed = narrow(attributes.MoveSpeed.value);
  replica.defense = narrow(attributes.Defense.value);
  replica.range = narrow(attributes.Range.value);
  replica.attackInterval = narrow(attributes.AttackInterval.value);
  replicateActions(pawn, replica.actions);
}
