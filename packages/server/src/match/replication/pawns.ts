import { createPool, type MapSchema } from '@colyseus/schema';
import { EntityState } from '@holdline/shared/state/entity-state';
import { getAttribute } from '../../sim/attributes/change.ts';
import { Attribute, type AttributeTag, type PawnSet } from '../../sim/attributes/sets.ts';
import type { Pawn } from '../../sim/components.ts';

/** Fractions travel as 32-bit floats. Rounding first keeps the server's copy equal to every client's. */
export const narrow = Math.fround;

const FIELDS = {
  [Attribute.Health]: 'health',
  [Attribute.HealthMax]: 'healthMax',
  [Attribute.AttackDamage]: 'attackDamage',
  [Attribute.MoveSpeed]: 'moveSpeed',
  [Attribute.Defense]: 'defense',
  [Attribute.Range]: 'range',
  [Attribute.AttackInterval]: 'attackInterval',
} as const satisfies Record<`Attribute.${keyof typeof PawnSet}`, keyof EntityState>;
const PAWN_ATTRIBUTES = Object.keys(FIELDS) as AttributeTag[];

/** Making a schema is slow, so spent ones serve again, in any match. They keep their old values until written. */
export const POOL_LIMIT = { maxSize: 1000 };
const pool = createPool(EntityState, POOL_LIMIT);

/** One pawn's part of the schema. The schema sends only the fields whose value a write changes. */
export class PawnReplica {
  readonly state = pool.acquire();
  /** The hits and the heals between two patches are summed. */
  private summedInPatch = -1;
  private hitSum = 0;
  private healSum = 0;

  constructor(
    private readonly pawn: Pawn,
    private readonly entities: MapSchema<EntityState>,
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
    state.hitTick = state.healTick = -1;
    state.hitAmount = state.healAmount = 0;
    this.copyFields();
    for (const tag of PAWN_ATTRIBUTES) this.copyAttribute(tag);
    entities.set(String(pawn.id), state);
  }

  remove(): void {
    this.entities.delete(String(this.pawn.id));
    pool.release(this.state);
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

  copyAttribute(tag: AttributeTag): void {
    const field = FIELDS[tag as keyof typeof FIELDS];
    this.state[field] = narrow(getAttribute(this.pawn, tag));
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
