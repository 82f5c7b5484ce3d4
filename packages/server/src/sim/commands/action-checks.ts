import { abilityByTag, type Ability } from '@holdline/shared/content/abilities';
import type { Level } from '@holdline/shared/content/level';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { isHeroOrder } from '@holdline/shared/rules/heroes';
import { isOnOffer } from '@holdline/shared/rules/placement';
import { ActionTag, HeroTag } from '@holdline/shared/rules/tags';
import { actionToStart, definitionOf } from '../actions/component.ts';
import { aimOf, type ActionRequest, type Cost } from '../actions/definition.ts';
import { NOBODY, type Entity } from '../entity.ts';
import { findPawnOrFallen, heroOf } from '../heroes/find.ts';
import { commanderAt } from '../party.ts';
import { type Commander } from '../queries.ts';
import type { World } from '../world.ts';

// Players may start only placements, powers, orders for their hero and the actions below. Attacks and effects are started by the rules.
const UNIT_ACTIONS: readonly string[] = [
  ActionTag.Skill,
  ActionTag.Upgrade,
  ActionTag.Retreat,
  ActionTag.Promote,
  ActionTag.Priority,
  ActionTag.AutoSkill,
];

export interface ActionArgs extends ActionRequest {
  action: string;
  cancel?: boolean;
}

export function powerOf(pack: Pack, tag: string): Ability | undefined {
  return abilityByTag(pack.powers, tag);
}

function isUnitAction(pack: Pack, tag: string): boolean {
  return UNIT_ACTIONS.includes(tag) && !powerOf(pack, tag);
}

/** Whether the arguments name a player's action and have the fields that it needs. The battle is not looked at. */
export function isValidStart(pack: Pack, level: Level, args: ActionArgs): boolean {
  if (args.action === ActionTag.Place) {
    const unitClass = lookup(pack.classes, args.class ?? '');
    return unitClass !== undefined && isOnOffer(level, unitClass) && level.spots.some(({ id }) => id === args.spot);
  }
  if (isUnitAction(pack, args.action)) {
    if (args.action === ActionTag.Promote && !lookup(pack.classes, args.class ?? '')) return false;
    if (args.action === ActionTag.AutoSkill && args.auto === undefined) return false;
    return args.unit !== undefined && (args.action !== ActionTag.Priority || args.priority !== undefined);
  }
  if (isHeroOrder(pack, args.action)) return args.action !== HeroTag.Move || aimOf(args) !== null;
  const power = powerOf(pack, args.action);
  if (!power || (power.aim === 'unit' && args.unit === undefined)) return false;
  // A held power may be aimed when it is released.
  return power.aim === 'none' || power.held || aimOf(args) !== null;
}

export function isValidStop(pack: Pack, args: ActionArgs): boolean {
  return powerOf(pack, args.action)?.held ?? (args.action === HeroTag.Sprint && isHeroOrder(pack, args.action));
}

/** The entity that has the action: the named unit, the hero, or the commander. */
export function actionOwnerOf(world: World, commander: Commander, args: ActionArgs): Entity | undefined {
  if (isHeroOrder(world.pack, args.action))
    return args.unit === undefined ? heroOf(world, commander.seat) : findPawnOrFallen(world, args.unit);
  return isUnitAction(world.pack, args.action) ? findPawnOrFallen(world, args.unit ?? NOBODY) : commander;
}

/** What starting the action would cost the seat now. */
export function costOfAction(world: World, seat: number, args: ActionArgs): Cost | undefined {
  const commander = commanderAt(world, seat);
  const owner = commander && actionOwnerOf(world, commander, args);
  const action = owner && actionToStart(world, owner, args.action);
  return action && definitionOf(world, action).cost?.({ world, owner, action }, args);
}
