import type { Step } from '@holdline/shared/content/steps';
import { ContextTag } from '@holdline/shared/rules/tags';
import { castBy } from '../abilities/cast.ts';
import { runSteps } from '../abilities/run-steps.ts';
import type { Firing } from '../abilities/triggers/trigger.ts';
import type { StatusContext } from './status-behaviour.ts';

// The steps that a status runs itself. They are part of its effect, so they start no action and send no cue.

const PERIODIC = [ContextTag.Periodic];
const REFLECTED = [ContextTag.Reflected];

export function runPeriodSteps({ world, owner, action }: StatusContext, steps: readonly Step[]): void {
  // A cast for each, since one step may lead somebody else to give the status again.
  for (const step of steps)
    runSteps(castBy(world, owner, '', { source: action.instigator, context: PERIODIC }), [step], action.stacks);
}

export function runWoundSteps(context: StatusContext, steps: readonly Step[], firing: Firing): void {
  const { world, owner } = context;
  const { trigger, other, hpLost, context: causes = [] } = firing;
  if (trigger !== 'hurt' || causes.includes(ContextTag.Reflected) || causes.includes(ContextTag.Periodic)) return;
  if (!other || other === owner || other.removal !== null || !world.chain.claim(context)) return;
  runSteps(castBy(world, owner, '', { other, hpLost, context: REFLECTED }), steps);
}
