import type { Point } from '@holdline/shared/content/level';
import type { DamageType } from '@holdline/shared/content/steps';
import { pointAlong } from '@holdline/shared/rules/route';
import { EntityState } from '@holdline/shared/state/entity-state';
import { shieldOf } from '../../sim/actions/statuses/shield.ts';
import { fallenHeroes } from '../../sim/heroes/find.ts';
import { blockerIdOf } from '../../sim/pawns.ts';
import { Heroes, Pawns, type Pawn } from '../../sim/queries.ts';
import type { World } from '../../sim/world.ts';
import { float32 } from './float32.ts';
import { copyHero } from './heroes.ts';
import { copyActions } from './rep-data.ts';
import { setOptional } from './set-optional.ts';

type Sums = Record<DamageType | 'absorbed' | 'healed', number>;

const NOWHERE: Point = { x: 0, y: 0 };

/** Clients calculate a walker's position from its motion, so its x and y stay as they are meanwhile. */
function originOf(world: World, { walker, hero, position }: Pawn): Point {
  if (!walker) return position;
  return hero ? pointAlong(world.routes.get(walker.route), 0) : NOWHERE;
}

/** Runs before a patch, for each pawn that has been written to. The schema sends only the fields whose value has changed. */
function copyPawn(world: World, pawn: Pawn, state: EntityState): void {
  const { character, walker, attributes } = pawn;
  const origin = originOf(world, pawn);
  state.id = pawn.id;
  state.kind = pawn.enemy ? 'enemy' : 'defender';
  state.class = pawn.blueprint;
  state.owner = pawn.seat;
  state.spot = pawn.spot ?? -1;
  state.level = character.level;
  state.rarity = character.rarity;
  state.bornTick = character.bornTick;
  state.facingRight = character.facingRight;

  state.x = float32(origin.x);
  state.y = float32(origin.y);
  state.route = pawn.enemy && walker ? walker.route : '';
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
  setOptional(state, 'shield', float32(shieldOf(pawn)), 0);
  setOptional(state, 'priority', pawn.attacker?.priority, 'nearest');
  setOptional(state, 'expiresTick', pawn.lifetime?.untilTick, undefined);
  setOptional(state, 'worth', pawn.worth && float32(pawn.worth), undefined);
  setOptional(state, 'autoSkill', pawn.autoSkill, undefined);

  copyActions(pawn, state.actions);
}

function isShown(pawn: Pawn): boolean {
  return Pawns.matches(pawn) && (pawn.removal === null || pawn.removal === 'down');
}

/** Keeps `state.entities` equal to the pawns in play, and the heroes that are down. */
export class PawnReplicator {
  private readonly replicas = new Map<Pawn, EntityState>();
  private readonly dirty = new Set<Pawn>();
  /** The damage and healing of each pawn since the last patch. */
  private readonly sums = new Map<Pawn, Sums>();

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
    for (const entity of world.data.entities) if (Pawns.matches(entity) && isShown(entity)) add(entity);
    world.entities.observe(Pawns, { add, changed: markDirty, delete: markDirty });
  }

  showHits(): void {
    const { world } = this;
    world.events.on('damage', ({ target, type, amount }) => this.addHit(target, type, amount));
    world.events.on('absorbed', ({ target, amount }) => this.addHit(target, 'absorbed', amount));
    world.events.on('heal', ({ target, amount }) => {
      const state = this.replicaOf(target);
      state.healTick = world.data.tick;
      state.healAmount = Math.round((this.sumsOf(target).healed += amount));
    });
  }

  update(): void {
    for (const pawn of this.dirty) {
      if (isShown(pawn)) this.copy(pawn);
      else if (this.replicas.delete(pawn)) this.entities.delete(String(pawn.id));
    }
    this.dirty.clear();
    // Observers are told nothing of a hero that is down, and its rescue depends on the others.
    for (const hero of fallenHeroes(this.world)) this.dirty.add(hero);
  }

  endPatch(): void {
    this.sums.clear();
  }

  private copy(pawn: Pawn): void {
    const state = this.replicaOf(pawn);
    copyPawn(this.world, pawn, state);
    if (Heroes.matches(pawn)) copyHero(this.world, pawn, state);
  }

  private replicaOf(pawn: Pawn): EntityState {
    let state = this.replicas.get(pawn);
    if (!state) {
      this.replicas.set(pawn, (state = new EntityState()));
      this.entities.set(String(pawn.id), state);
    }
    return state;
  }

  private sumsOf(pawn: Pawn): Sums {
    let sums = this.sums.get(pawn);
    if (!sums) this.sums.set(pawn, (sums = { physical: 0, magic: 0, pure: 0, absorbed: 0, healed: 0 }));
    return sums;
  }

  private addHit(pawn: Pawn, kind: DamageType | 'absorbed', amount: number): void {
    const sums = this.sumsOf(pawn);
    sums[kind] += amount;
    const state = this.replicaOf(pawn);
    state.hitTick = this.world.data.tick;
    state.hitAmount = Math.round(sums.physical + sums.magic + sums.pure);
    // The parts are rounded so that they never add up to more than the whole.
    const magic = Math.round(sums.magic);
    setOptional(state, 'hitMagic', magic, 0);
    setOptional(state, 'hitPure', Math.round(sums.magic + sums.pure) - magic, 0);
    setOptional(state, 'hitAbsorbed', Math.round(sums.absorbed), 0);
  }
}
