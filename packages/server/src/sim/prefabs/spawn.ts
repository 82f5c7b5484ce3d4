import type { Blueprint } from '@holdline/shared/content/pack';
import { addAction } from '../actions/component.ts';
import { DefinitionKey } from '../actions/definition.ts';
import type { PawnSet } from '../attributes/sets.ts';
import type { Attacker } from '../components.ts';
import { NOBODY, type Entity } from '../entity.ts';
import { Pawns, type Pawn } from '../queries.ts';
import type { World } from '../world.ts';

type Defaults = Pick<Entity, 'id' | 'actions' | 'ticking' | 'tags' | 'removal'>;

/** What a prefab chooses: the seat, the blueprint, the attributes and any components. */
type Mix = Omit<Entity, keyof Defaults>;

export function createEntity<Given extends Mix>(id: number, mix: Given): Defaults & Given {
  return { id, removal: null, actions: {}, ticking: [], tags: [], ...mix };
}

/** Puts a new entity in play, and gives it the actions with these catalog keys. */
export function spawn<Given extends Mix>(world: World, mix: Given, actions: readonly string[] = []): Defaults & Given {
  const entity = createEntity(world.data.nextEntityId++, mix);
  world.entities.add(entity);
  if (Pawns.matches(entity)) world.events.emit('spawn', { pawn: entity as Pawn });
  for (const key of actions) addAction(world, entity, key);
  return entity;
}

/** A pawn that has left play counts until the next tick begins. */
export function hasRoomFor({ entities, data }: World, count: number): boolean {
  const leaving = entities.removed.filter((entity) => Pawns.matches(entity)).length;
  return entities.count(Pawns) + leaving + count <= data.settings.maxEntities;
}

export interface PawnOptions {
  level?: number;
  rarity?: number;
  /** Full when absent. */
  hp?: number;
}

/** A blueprint's numbers, with hp, atk and def multiplied by `factor`. */
export function statsOf(blueprint: Blueprint, factor: number): Omit<typeof PawnSet, 'Health' | 'MoveSpeed'> {
  return {
    HealthMax: blueprint.hp * factor,
    AttackDamage: blueprint.atk * factor,
    Defense: blueprint.def * factor,
    Range: blueprint.range,
    AttackInterval: blueprint.atkInterval,
  };
}

export function createAttacker(seeks: Attacker['seeks'], action: Attacker['action']): Attacker {
  return { seeks, action, target: NOBODY, countedTicks: 0, countingSinceTick: null, ready: false, swing: null };
}

/** The catalog keys of the statuses that it is born with. */
export function startingEffects(blueprint: Blueprint): string[] {
  return blueprint.effects.map(DefinitionKey.status);
}
