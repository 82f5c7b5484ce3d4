import type { Point } from '@holdline/shared/content/level';
import type { Selector, Step, Target, Verb } from '@holdline/shared/content/steps';
import { isInjured } from '../../pawns.ts';
import type { Pawn } from '../../queries.ts';
import { Work } from '../../work-budget.ts';
import type { Cast } from './cast.ts';
import { centreOf, select } from './select.ts';
import { stepFor } from './steps/registry.ts';

/** `self` and `other` count even if they have left play. Most verbs then do nothing to them. */
export function targetsOf(cast: Cast, to: Target): Pawn[] {
  if (typeof to === 'object') return select(cast, to);
  const pawn = to === 'pointer' ? undefined : cast[to];
  return pawn ? [pawn] : [];
}

export function onlyHeals({ verbs }: Step): boolean {
  return verbs.every(({ kind }) => kind === 'heal');
}

/** Whether the step would do anything now. Healing needs somebody who is injured. */
export function hasTarget(cast: Cast, step: Step): boolean {
  const targets = targetsOf(cast, step.to);
  return onlyHeals(step) ? targets.some(isInjured) : targets.length > 0;
}

/** Returns the HP that they took. */
export function applyVerbs(cast: Cast, verbs: readonly Verb[], target: Pawn, share = 1): number {
  cast.world.budget.spend(Work.call * verbs.length);
  let hpLost = 0;
  for (const verb of verbs) hpLost += stepFor(verb).apply(cast, verb, target, share) ?? 0;
  return hpLost;
}

/** Shows who was picked, when that isn't simply everybody in an area. */
function emitArcs(cast: Cast, selector: Selector, targets: readonly Pawn[]): void {
  if (selector.count === undefined && selector.chain === undefined) return;
  const { world, tag: action, source } = cast;
  let from = centreOf(cast, selector);
  for (const [index, target] of targets.entries()) {
    const hop = selector.chain === undefined ? 0 : index;
    if (from) world.events.emit('arc', { action, source, target, hop, from, to: target.position });
    if (selector.chain !== undefined) from = target.position;
  }
}

function runStep(cast: Cast, { to, verbs }: Step, firstShare: number): void {
  cast.world.budget.spend(Work.call);
  const targets = targetsOf(cast, to);
  if (typeof to === 'object') emitArcs(cast, to, targets);
  else if (targets.length === 0) for (const verb of verbs) stepFor(verb).applyToNobody?.(cast, verb, to);
  let share = firstShare;
  for (const target of targets) {
    applyVerbs(cast, verbs, target, share);
    if (typeof to === 'object') share *= to.chain ?? 1;
  }
}

/** Each step chooses its targets when its turn comes. `share` multiplies their amounts. */
export function runSteps(cast: Cast, steps: readonly Step[], share = 1): void {
  for (const step of steps) {
    // An earlier step may have changed it.
    if (cast.self) cast.atk = cast.self.attributes.AttackDamage.value;
    runStep(cast, step, share);
  }
}

/** The cue shows the cast to everyone, and confirms the caster's prediction. */
export function emitCue({ world, tag, source, damageFactor, otherAt }: Cast, at: Point | null): void {
  const { x, y } = at ?? { x: 0, y: 0 };
  world.events.emit('ability', { action: tag, source, x, y, factor: damageFactor, otherAt });
}
