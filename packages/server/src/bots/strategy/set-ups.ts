// A status that one power gives can be what another power's step looks for, as oil is for fire.
import type { Ability } from '@holdline/shared/content/abilities';
import type { Enemy } from '../api/turn.ts';
import { carries, stepsToWeigh } from './targets.ts';

/** Whether the power has a step for enemies with a tag that this one has. */
export function isPrimedFor(power: Ability, { tags }: Enemy): boolean {
  return stepsToWeigh(power).some(
    ({ to }) => typeof to === 'object' && to.who === 'foes' && to.has !== undefined && tags.includes(to.has),
  );
}

/** Whether the power does nothing but give statuses, all of which this enemy has. */
export function isWastedOn(power: Ability, enemy: Enemy): boolean {
  return stepsToWeigh(power).every(({ verbs }) =>
    verbs.every((verb) => verb.kind === 'effect' && carries(enemy, verb.status)),
  );
}
