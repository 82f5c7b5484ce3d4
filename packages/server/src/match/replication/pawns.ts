import { EntityState } from '@holdline/shared/state/entity-state';
import type { Pawn } from '../../sim/components.ts';

/** Fractions travel as 32-bit floats. Rounding first keeps the server's copy equal to every client's. */
export const narrow = Math.fround;

/** One pawn's part of the state. Only the fields whose value a write changes are sent. */
export class PawnReplica {
  readonly state = new EntityState();
  /** The hits and the heals between two patches are summed. */
  private summedInPatch = -1;
  private hitSum = 0;
  private healSum = 0;

  constructor(
    private readonly pawn: Pawn,
    private readonly entities: Map<string, EntityState>,
  ) {
    const { state } = this;
    state.id = pawn.id;
    state.kind = pawn.kind;
    state.class = pawn.blueprint;
    state.rarity = pawn.rarity;
    state.bornTick = pawn.bornTick;
    state.spot = pawn.spot ?? -1;
    state.route = pawn.walker?.route ?? '';
    state.x = pawn.walker ? 0 : narrow(pawn.x);
    state.y = pawn.walker ? 0 : narrow(pawn.y);
    this.copyFields();
    this.copyAttributes();
    entities.set(String(pawn.id), state);
  }

  remove(): void {
    this.entities.delete(String(this.pawn.id));
  }

  copyFields(): void {
    const { pawn, state } = this;
    state.owner = pawn.seat;
    state.level = pawn.level;
    state.facingRight = pawn.facingRight;
    state.distance = narrow(pawn.walker?.distance ?? 0);
    state.motionTick = pawn.walker?.motionTick ?? 0;
    state.speed = narrow(pawn.walker?.speed ?? 0);
    state.blocker = pawn.blockedBy;
  }

  copyAttributes(): void {
    const { state } = this;
    const { attributes } = this.pawn;
    state.health = narrow(attributes.Health);
    state.healthMax = narrow(attributes.HealthMax);
    state.attackDamage = narrow(attributes.AttackDamage);
    state.moveSpeed = narrow(attributes.MoveSpeed);
    state.defense = narrow(attributes.Defense);
    state.range = narrow(attributes.Range);
    state.attackInterval = narrow(attributes.AttackInterval);
  }

  /** `change` is negative for a hit. */
  copyHealth(change: number, tick: number, patch: number): void {
    const { state } = this;
    if (patch !== this.summedInPatch) this.hitSum = this.healSum = 0;
    this.summedInPatch = patch;
    state.health = narrow(this.pawn.attributes.Health);
    if (change < 0) {
      state.hitTick = tick;
      state.hitAmount = Math.round((this.hitSum -= change));
    } else {
      state.healTick = tick;
      state.healAmount = Math.round((this.healSum += change));
    }
  }
}
