import { DAMAGE_TYPES, SIDES } from '@holdline/shared/content/steps';
import type { Pawn } from '../../../queries.ts';
import { randomShare } from '../../../random.ts';
import { Work } from '../../../work-budget.ts';
import type { Cast } from '../cast.ts';
import { pawnsAround } from '../select.ts';
import { credits } from '../steps/credits.ts';
import { damage } from '../steps/damage.ts';
import { dispel } from '../steps/dispel.ts';
import { effect } from '../steps/effect.ts';
import { heal } from '../steps/heal.ts';
import { push } from '../steps/push.ts';
import { rage } from '../steps/rage.ts';
import { MAX_SUMMONS, summon } from '../steps/summon.ts';
import { badArgument, toAmount, toChoice, toCount, toId, toPoint } from './arguments.ts';
import type { Figures } from './figures.ts';
import type { StepContext, StepFigure } from './types.ts';

export type Operations = Pick<
  StepContext,
  'random' | 'near' | 'damage' | 'heal' | 'effect' | 'dispel' | 'push' | 'summon' | 'credits' | 'rage'
>;

/** Runs one call of a step. `idle` is its result if it may not run. */
export type Guard = <Result>(operation: keyof Operations, idle: Result, work: () => Result) => Result;

/** What a step can do. Each change is a built-in verb, so it has that verb's events, cues and credit. */
export function operationsOf(cast: Cast, figures: Figures, guard: Guard): Operations {
  const { world } = cast;
  const { pack } = world;
  const act = (operation: keyof Operations, work: () => unknown): void => void guard(operation, undefined, work);
  const toStatus = (id: string): { status: string } => ({ status: toId(id, 'a status', pack.statuses) });
  const toPawn = (figure: StepFigure): Pawn => {
    const pawn = figures.pawnOf(figure);
    if (!pawn) throw badArgument('a figure from this context', figure);
    return pawn;
  };
  return {
    random: () => guard('random', 0, () => randomShare(world)),
    near: (centre, radius, who = 'foes') =>
      guard('near', [], () => {
        const reach = radius === Infinity ? undefined : toAmount(radius);
        const found = pawnsAround(cast, toChoice(who, SIDES), toPoint(centre), reach);
        world.budget.spend(Work.found * found.length);
        return found.map((pawn) => figures.of(pawn));
      }),
    damage: (figure, amount, type = cast.damageType) =>
      guard('damage', 0, () => {
        const verb = { amount: { base: toAmount(amount) }, type: toChoice(type, DAMAGE_TYPES) };
        return damage.apply(cast, verb, toPawn(figure), 1) ?? 0;
      }),
    heal: (figure, amount) =>
      act('heal', () => heal.apply(cast, { amount: { base: toAmount(amount) } }, toPawn(figure), 1)),
    effect: (figure, status) => act('effect', () => effect.apply(cast, toStatus(status), toPawn(figure), 1)),
    dispel: (figure, status) => act('dispel', () => dispel.apply(cast, toStatus(status), toPawn(figure), 1)),
    push: (figure, distance) =>
      act('push', () => push.apply(cast, { distance: toAmount(distance) }, toPawn(figure), 1)),
    summon: (id, place, count = 1) =>
      act('summon', () => {
        const figure = toId(id, 'a class or an enemy', pack.classes, pack.enemies);
        const verb = { figure, count: toCount(count, MAX_SUMMONS) };
        summon.applyToNobody?.({ ...cast, pointer: toPoint(place) }, verb, 'pointer');
      }),
    credits: (amount) => act('credits', () => credits.applyToNobody?.(cast, { credits: toAmount(amount) }, 'self')),
    rage: (amount) => act('rage', () => rage.applyToNobody?.(cast, { rage: toAmount(amount) }, 'self')),
  };
}
