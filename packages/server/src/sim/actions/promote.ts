import { lookup, required, type UnitClass } from '@holdline/shared/content/pack';
import { promotionTo } from '@holdline/shared/rules/promotion';
import { ActionTag, effectTag, SKILL_EFFECT_TAG, StateTag } from '@holdline/shared/rules/tags';
import { Attribute } from '../attributes/sets.ts';
import { renewStats } from '../attributes/stats.ts';
import { setBlockCapacity } from '../combat/blocking.ts';
import { worthOfUnit } from '../party.ts';
import { attackerOf, classActions } from '../prefabs/defender.ts';
import { lifetimeOf } from '../prefabs/spawn.ts';
import type { AttackingPawn } from '../queries.ts';
import type { World } from '../world.ts';
import { addAction, removeAction, stopAction, without } from './component.ts';
import type { ActionDefinition } from './definition.ts';
import { updateBoons } from './statuses/boon-statuses.ts';
import { takeBackActions } from './statuses/lent-actions.ts';
import { tagUpkeep } from './upkeep.ts';

/** Takes away what the old class gave. An action that both classes have keeps its cooldown. */
function shed(world: World, unit: AttackingPawn, from: UnitClass, to: UnitClass): void {
  (from.healer === to.healer ? stopAction : removeAction)(world, unit, unit.attacker.action);
  if (from.skill !== to.skill) for (const tag of [ActionTag.Skill, SKILL_EFFECT_TAG]) removeAction(world, unit, tag);
  for (const id of from.effects) removeAction(world, unit, effectTag(id));
  takeBackActions(world, unit, from.actions);
  world.entities.setTags(unit, from.tags.reduce(without, unit.tags));
}

function become(world: World, unit: AttackingPawn, from: UnitClass, to: UnitClass): void {
  const { entities } = world;
  entities.setTags(unit, [...unit.tags, ...to.tags]);
  const { seeks, action, target } = attackerOf(to);
  // A priority that the player chose stays.
  const priority = unit.attacker.priority === from.priority ? to.priority : unit.attacker.priority;
  entities.set(unit, 'attacker', { seeks, action, target, priority });
  setBlockCapacity(world, unit, to.block);
  const { lifetime } = lifetimeOf(world, to);
  if (lifetime) entities.addComponent(unit, 'lifetime', lifetime);
  else entities.removeComponent(unit, 'lifetime');

  renewStats(world, unit);
  for (const key of classActions(to)) addAction(world, unit, key);
  updateBoons(world, unit);
}

export const promote: ActionDefinition<AttackingPawn> = {
  tag: ActionTag.Promote,
  instant: true,
  onDemand: true,
  blockedBy: [StateTag.Stunned],

  refusal({ world, owner }, request) {
    if (!owner.defender || owner.summoned || owner.hero) return 'invalid';
    const unit = { class: owner.blueprint, level: owner.character.level };
    return promotionTo(world.pack, unit, request.class ?? '') ? null : 'invalid';
  },

  cost: ({ world }, request) => ({
    attribute: Attribute.Credits,
    amount: lookup(world.pack.classes, request.class ?? '')?.cost ?? 0,
  }),

  start({ world, owner }, { class: classId = '' }) {
    const from = required(world.pack.classes, owner.blueprint);
    const to = required(world.pack.classes, classId);
    world.entities.addComponent(owner, 'worth', worthOfUnit(world, owner) + to.cost);
    world.budget.upkeep -= tagUpkeep(world, owner);
    world.entities.edit(owner).blueprint = to.id;
    world.budget.upkeep += tagUpkeep(world, owner);
    shed(world, owner, from, to);
    become(world, owner, from, to);
  },
};
