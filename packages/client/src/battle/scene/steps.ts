import type { Ability } from '@holdline/shared/content/abilities';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { DamageType, Selector, Step, Verb, Verbs } from '@holdline/shared/content/steps';
import { Colour } from '../common/palette.ts';
import { lookOf } from '../common/status-signs.ts';

// What the field needs to know of an ability's steps.

export type SelectorStep = Step & { to: Selector };
export type AreaStep = Step & { to: Selector & { radius: number } };

export function findVerb<Kind extends keyof Verbs>(steps: readonly Step[], kind: Kind): Verb<Kind> | undefined {
  return steps.flatMap(({ verbs }) => verbs).find((verb) => verb.kind === kind) as Verb<Kind> | undefined;
}

export function selectorSteps(steps: readonly Step[]): SelectorStep[] {
  return steps.filter((step): step is SelectorStep => typeof step.to === 'object');
}

/** One step for each circle that the steps cover. A chain has none, since its radius is the length of a hop. */
export function areaSteps(steps: readonly Step[]): AreaStep[] {
  const areas = selectorSteps(steps).filter(
    (step): step is AreaStep => step.to.radius !== undefined && step.to.chain === undefined,
  );
  return areas.filter(
    (area) => area === areas.find(({ to }) => to.around === area.to.around && to.radius === area.to.radius),
  );
}

/** The circle that a power covers around the pointer, or in which a chain finds its first target; 0 for none. */
export function aimRadius(steps: readonly Step[]): number {
  return Math.max(0, ...selectorSteps(steps).map(({ to }) => (to.around === 'pointer' ? (to.radius ?? 0) : 0)));
}

/** The circle that a power covers around the hero that casts it; 0 for none. */
export function heroRadius({ usesHero, steps }: Ability): number {
  return usesHero ? Math.max(0, ...areaSteps(steps).map(({ to }) => (to.around === 'self' ? to.radius : 0))) : 0;
}

/** The colour of what the steps do. `ownType` is their owner's damage type. */
export function stepsColour(pack: Pack, steps: readonly Step[], ownType: DamageType = 'physical'): number {
  const damage = findVerb(steps, 'damage');
  if (damage) return (damage.type ?? ownType) === 'magic' ? Colour.arcane : Colour.fire;
  if (findVerb(steps, 'heal')) return Colour.heal;
  const status = lookup(pack.statuses, findVerb(steps, 'effect')?.status ?? '');
  return status ? lookOf(status).colour : Colour.magic;
}
