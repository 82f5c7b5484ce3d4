import type { Skill } from '@holdline/shared/content/abilities';
import { defenderClass, lookup } from '@holdline/shared/content/pack';
import type { Step } from '@holdline/shared/content/steps';
import { ActionTag } from '@holdline/shared/rules/tags';
import { castBy } from '../actions/abilities/cast.ts';
import { hasTarget, onlyHeals } from '../actions/abilities/run-steps.ts';
import { getAction, refusalOf, startAction } from '../actions/component.ts';
import type { EntityOf } from '../ecs/query.ts';
import { awake, NEVER, sleepingQuery } from '../ecs/sleeping.ts';
import { NOBODY } from '../entity.ts';
import { Attackers } from '../queries.ts';
import type { World } from '../world.ts';

const AutoUnits = Attackers.with('autoSkill');
type AutoUnit = EntityOf<typeof AutoUnits>;

function activeSkillOf({ pack }: World, unit: AutoUnit): Skill | undefined {
  const skill = lookup(pack.skills, defenderClass(pack, unit.blueprint)?.skill ?? '');
  return skill?.passive ? undefined : skill;
}

const Charged = sleepingQuery(AutoUnits, (unit, world) =>
  activeSkillOf(world, unit) ? (getAction(unit, ActionTag.Skill)?.cooldownUntilTick ?? NEVER) : NEVER,
);

function needsTarget(step: Step): boolean {
  return onlyHeals(step) || (typeof step.to === 'object' && step.to.who === 'foes');
}

/** A skill that strikes or heals waits for somebody to do that to. Any other waits until the unit is in a fight. */
function isWorthFiring(world: World, unit: AutoUnit, { steps }: Skill): boolean {
  const aimed = steps.filter(needsTarget);
  if (aimed.length === 0) return unit.attacker.target !== NOBODY;
  const cast = castBy(world, unit, ActionTag.Skill);
  return aimed.some((step) => hasTarget(cast, step));
}

export function fireAutoSkills(world: World): void {
  for (const owner of awake(world, Charged)) {
    const [skill, action] = [activeSkillOf(world, owner), getAction(owner, ActionTag.Skill)];
    if (!skill || !action || refusalOf({ world, owner, action }) !== null) continue;
    if (isWorthFiring(world, owner, skill)) startAction(world, owner, ActionTag.Skill);
  }
}
