import { EntityState } from '@holdline/shared/state/entity-state';
import type { Events } from '../../sim/events.ts';
import { blockerIdOf } from '../../sim/pawns.ts';
import { Pawns, type Pawn } from '../../sim/queries.ts';
import type { World } from '../../sim/world.ts';
import { float32 } from './float32.ts';
import { copyActions } from './rep-data.ts';

/** Runs before a patch, for each pawn that has been written to. The schema sends only the fields whose value has changed. */
function copyPawn(pawn: Pawn, state: EntityState): void {
  const { character, position, walker, attributes } = pawn;
  state.id = pawn.id;
  state.kind = pawn.enemy ? 'enemy' : 'defender';
  state.class = pawn.blueprint;
  state.owner = pawn.seat;
  state.spot = pawn.spot ?? -1;
  state.level = character.level;
  state.rarity = character.rarity;
  state.bornTick = character.bornTick;
  state.facingRight = character.facingRight;

  // Clients calculate a walker's position from its motion.
  state.x = walker ? 0 : float32(position.x);
  state.y = walker ? 0 : float32(position.y);
  state.route = walker?.route ?? '';
  state.distance = float32(walker?.distance ?? 0);
  state.motionTick = walker?.motionTick ?? 0;
  state.speed = float32(walker?.speed ?? 0);
  state.blocker = blockerIdOf(pawn);

  state.health = float32(attributes.Health.value);
  state.healthMax = float32(attributes.HealthMax.value);
  state.attackDamage = float32(attributes.AttackDamage.value);
  state.moveSpeed = float32(attributes.MoveSpeed.value);
  state.defense = float32(attributes.Defense.value);
  state.range = float32(attributes.Range.value);
  state.attackInterval = float32(attributes.AttackInterval.value);

  copyActions(pawn, state.actions);
}

/** Keeps `state.entities` equal to the pawns in play. */
export class PawnReplicator {
  private readonly replicas = new Map<Pawn, EntityState>();
  private readonly dirty = new Set<Pawn>();
  /** The damage and healing of each pawn since the last patch. */
  private readonly sums = { damage: new Map<Pawn, number>(), heal: new Map<Pawn, number>() };

  constructor(
    private readonly world: World,
    private readonly entities: Map<string, EntityState>,
  ) {
    const markDirty = (pawn: Pawn): void => void this.dirty.add(pawn);
    const add = (pawn: Pawn): void => {
      // Now and not in `update`, so that the map stays in id order.
      this.replicaOf(pawn);
      markDirty(pawn);
    };
    world.entities.observe(Pawns, { add, changed: markDirty, delete: markDirty });
    world.events.on('damage', (event) => {
      const state = this.replicaOf(event.target);
      state.hitTick = world.data.tick;
      state.hitAmount = this.addToSum('damage', event);
    });
    world.events.on('heal', (event) => {
      const state = this.replicaOf(event.target);
      state.healTick = world.data.tick;
      state.healAmount = this.addToSum('heal', event);
    });
  }

  update(): void {
    for (const pawn of this.dirty) {
      if (this.world.entities.get(Pawns, pawn.id)) copyPawn(pawn, this.replicaOf(pawn));
      else if (this.replicas.delete(pawn)) this.entities.delete(String(pawn.id));
    }
    this.dirty.clear();
  }

  endPatch(): void {
    this.sums.damage.clear();
    this.sums.heal.clear();
  }

  private replicaOf(pawn: Pawn): EntityState {
    let state = this.replicas.get(pawn);
    if (!state) {
      this.replicas.set(pawn, (state = new EntityState()));
      this.entities.set(String(pawn.id), state);
    }
    return state;
  }

  private addToSum(kind: 'damage' | 'heal', { target, amount }: Events['damage']): number {
    const sum = (this.sums[kind].get(target) ?? 0) + amount;
    this.sums[kind].set(target, sum);
    return Math.round(sum);
  }
}
