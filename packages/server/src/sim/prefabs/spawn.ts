import type { Point } from '@holdline/shared/content/level';
import type { Blueprint } from '@holdline/shared/content/pack';
import { toIntervalTicks } from '@holdline/shared/rules/time';
import { addAction } from '../actions/component.ts';
import { DefinitionKey } from '../actions/definition.ts';
import { updateBoons } from '../actions/statuses/boon-statuses.ts';
import { tagUpkeep } from '../actions/upkeep.ts';
import type { Attacker } from '../components.ts';
import { NOBODY, type Entity } from '../entity.ts';
import { summonLimit } from '../limits.ts';
import type { Side } from '../pawns.ts';
import { Defenders, Pawns, type Pawn } from '../queries.ts';
import { Work } from '../work-budget.ts';
import type { World } from '../world.ts';

type Defaults = Pick<Entity, 'id' | 'actions' | 'ticking' | 'tags' | 'removal'>;

/** What a prefab chooses: the seat, the blueprint, the attributes, any components, and perhaps tags. */
type Mix = Omit<Entity, keyof Defaults> & Partial<Pick<Entity, 'tags'>>;

export function createEntity<Given extends Mix>(id: number, mix: Given): Defaults & Given {
  return { id, removal: null, actions: {}, ticking: [], tags: [], ...mix };
}

/** Puts a new entity in play, and gives it the actions with these catalog keys. */
export function spawn<Given extends Mix>(
  world: World,
  mix: Given,
  actions: readonly string[] = [],
  summonedFrom?: Point,
): Defaults & Given {
  const entity = createEntity(world.data.nextEntityId++, mix);
  const pawn = Pawns.matches(entity) && (entity as Pawn);
  world.entities.add(entity);
  world.budget.upkeep += tagUpkeep(world, entity);
  if (pawn) world.events.emit('spawn', { pawn });
  if (pawn && summonedFrom) {
    world.budget.spend(Work.summon);
    world.events.emit('summon', { pawn, from: summonedFrom });
  }
  world.chain.hold();
  // A passive skill's steps may take it out of play again.
  for (const key of actions) if (!entity.removal) addAction(world, entity, key);
  if (pawn) updateBoons(world, pawn);
  if (pawn) world.events.emit('entered', { pawn });
  world.chain.release();
  return entity;
}

/** A pawn that has left play counts until it is dropped from the data, usually as the next tick begins. */
function pawnCount({ entities, budget }: World): number {
  budget.spend(Work.item * entities.removed.length);
  return entities.count(Pawns) + entities.removed.filter((entity) => Pawns.matches(entity)).length;
}

export function hasRoomFor(world: World, count: number): boolean {
  return pawnCount(world) + count <= world.data.settings.maxEntities;
}

/** The players' summons stop at half of the limit, so that waves can still come. */
export function hasRoomForSummon(world: World, side: Side): boolean {
  const limit = summonLimit(world.data.settings);
  return pawnCount(world) < limit && (side === 'enemy' || world.entities.count(Defenders) < limit / 2);
}

export interface PawnOptions {
  level?: number;
  rarity?: number;
  /** Full when absent. */
  hp?: number;
  /** Where its summoner stands, if it has one. */
  summonedFrom?: Point;
}

export function createAttacker(
  seeks: Attacker['seeks'],
  action: Attacker['action'],
  priority: Attacker['priority'],
): Attacker {
  return {
    seeks,
    priority,
    action,
    target: NOBODY,
    countedTicks: 0,
    countingSinceTick: null,
    ready: false,
    swing: null,
  };
}

/** The component for a blueprint that has a lifetime, counted from now. */
export function lifetimeOf(world: World, { lifetime }: Blueprint): Pick<Entity, 'lifetime'> {
  return lifetime > 0 ? { lifetime: { untilTick: world.data.tick + toIntervalTicks(lifetime) } } : {};
}

/** The catalog keys of the statuses that it is born with. */
export function startingEffects(blueprint: Blueprint): string[] {
  return blueprint.effects.map(DefinitionKey.status);
}
