import type { Verb, Verbs } from '@holdline/shared/content/steps';
import { custom } from '../custom/run-custom.ts';
import { credits } from './credits.ts';
import { damage } from './damage.ts';
import { dispel } from './dispel.ts';
import { effect } from './effect.ts';
import { heal } from './heal.ts';
import { push } from './push.ts';
import { rage } from './rage.ts';
import { shoot } from './shoot.ts';
import type { StepDefinition, StepRunner } from './step-definition.ts';
import { summon } from './summon.ts';
import { vanish } from './vanish.ts';

/** The built-in verbs of `do`, by pack key. */
export const STEPS: { [Kind in Exclude<keyof Verbs, 'custom'>]: StepDefinition<Verbs[Kind]> } = {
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

const RUNNERS: { [Kind in keyof Verbs]: StepRunner<Verbs[Kind]> } = { ...STEPS, custom };

export function stepFor<Kind extends keyof Verbs>(verb: Verb<Kind>): StepRunner<Verbs[Kind]> {
  return RUNNERS[verb.kind];
}

export function actsOnOwner(verb: Verb): boolean {
  return verb.kind === 'custom' ? verb.aim === 'owner' : Boolean(STEPS[verb.kind].isForOwner);
}
