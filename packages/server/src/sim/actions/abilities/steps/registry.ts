import type { Verb, Verbs } from '@holdline/shared/content/steps';
import { credits } from './credits.ts';
import { damage } from './damage.ts';
import { dispel } from './dispel.ts';
import { effect } from './effect.ts';
import { heal } from './heal.ts';
import { push } from './push.ts';
import { rage } from './rage.ts';
import { shoot } from './shoot.ts';
import type { StepDefinition } from './step-definition.ts';
import { summon } from './summon.ts';
import { vanish } from './vanish.ts';

/** The verbs of `do`, by pack key. */
export const STEPS: { [Kind in keyof Verbs]: StepDefinition<Verbs[Kind]> } = {
  damage,
  heal,
  effect,
  dispel,
  summon,
  push,
  shoot,
  credits,
  rage,
  vanish,
};

export function stepFor<Kind extends keyof Verbs>(verb: Verb<Kind>): StepDefinition<Verbs[Kind]> {
  return STEPS[verb.kind];
}
