import type { Conditions } from '@holdline/shared/content/steps';
import type { Pawn } from '../../../queries.ts';
import { Work } from '../../../work-budget.ts';
import type { ActionContext } from '../../definition.ts';
import type { Firing } from '../triggers/trigger.ts';
import { chance } from './chance.ts';
import type { Condition } from './condition.ts';
import { every } from './every.ts';
import { has } from './has.ts';
import { hpBelow } from './hp-below.ts';
import { lacks } from './lacks.ts';
import { otherHas } from './other-has.ts';
import { otherHpBelow } from './other-hp-below.ts';
import { otherLacks } from './other-lacks.ts';

/** By pack key. They are tested in this order, up to the first that fails, so those that change something come last. */
export const CONDITIONS: { [Key in keyof Conditions]-?: Condition<Required<Conditions>[Key]> } = {
  hp_below: hpBelow,
  other_hp_below: otherHpBelow,
  has,
  lacks,
  other_has: otherHas,
  other_lacks: otherLacks,
  chance,
  every,
};

export function conditionsHold(conditions: Conditions, context: ActionContext<Pawn>, firing: Firing): boolean {
  for (const key in CONDITIONS) {
    const value = conditions[key as keyof Conditions];
    if (value === undefined) continue;
    context.world.budget.spend(Work.call + context.owner.tags.length + (firing.other?.tags.length ?? 0));
    const condition: Condition<unknown> = CONDITIONS[key as keyof Conditions];
    if (!condition.holds(value, context, firing)) return false;
  }
  return true;
}
