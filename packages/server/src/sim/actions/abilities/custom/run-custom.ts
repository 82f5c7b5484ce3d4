import type { Point } from '@holdline/shared/content/level';
import { lookup } from '@holdline/shared/content/pack';
import type { Verbs } from '@holdline/shared/content/steps';
import type { Pawn } from '../../../queries.ts';
import { Work, WorkBudgetExceeded } from '../../../work-budget.ts';
import type { Cast } from '../cast.ts';
import type { StepRunner } from '../steps/step-definition.ts';
import { placeOfNobody } from '../steps/summon.ts';
import { Figures } from './figures.ts';
import { operationsOf, type Guard } from './operations.ts';
import { codeOf, defaultOf } from './pack-steps.ts';
import { StepFailed } from './step-failed.ts';
import type { CustomStep, StepContext } from './types.ts';

type CustomVerb = Verbs['custom'];

/** A field that the step has gained since the pack was saved has its default. */
function valuesOf({ fields = {} }: CustomStep, { values }: CustomVerb): StepContext['values'] {
  const entries = Object.entries(fields).map(([key, field]) => [key, lookup(values, key) ?? defaultOf(field)]);
  return Object.fromEntries(entries) as StepContext['values'];
}

/** A fault that comes from deeper in the rules already says what it is. */
function failureOf(step: string, where: string, cause: unknown): Error {
  if (cause instanceof WorkBudgetExceeded || cause instanceof StepFailed) return cause;
  return new StepFailed(step, `failed${where}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
}

function run(cast: Cast, verb: CustomVerb, target: Pawn | undefined, place: Point | undefined, share: number): void {
  const { world, self, other, hpLost } = cast;
  const { name } = verb;
  const step = codeOf(world.pack, name);
  if (!step) throw new StepFailed(name, 'has no code here. Give it in "steps" as the pack is loaded.');
  world.budget.spend(Work.custom);

  let isOver = false;
  // A call that threw may have left the world half changed, so the step can't catch that and go on.
  let failure: Error | undefined;
  const guard: Guard = (operation, idle, work) => {
    if (isOver) {
      // This may be a timer, where a throw would end the process. So the step's own match fails, at its next blow.
      const late = new StepFailed(name, `called ${operation}() after its apply had returned. Do not keep a context.`);
      world.chain.defer(() => {
        throw late;
      });
      return idle;
    }
    if (failure) throw failure;
    try {
      world.budget.spend(Work.custom);
      return work();
    } catch (error) {
      throw (failure = failureOf(name, ` in ${operation}()`, error));
    }
  };

  const figures = new Figures(world.budget);
  const context: StepContext = {
    values: valuesOf(step, verb),
    target: target ? figures.of(target) : null,
    place: place ? { x: place.x, y: place.y } : null,
    self: self ? figures.of(self) : null,
    other: other ? figures.of(other) : null,
    share,
    hpLost,
    tick: world.data.tick,
    ...operationsOf(cast, figures, guard),
  };
  try {
    const result: unknown = step.apply(context);
    if (result instanceof Promise) {
      // Its rejection would end the process.
      result.catch(() => {});
      failure ??= new StepFailed(name, 'returned a promise. Its apply must be synchronous.');
    }
  } catch (error) {
    failure ??= failureOf(name, '', error);
  }
  isOver = true;
  if (failure) throw failure;
}

/** Runs every verb that was written in code. */
export const custom: StepRunner<CustomVerb> = {
  apply: (cast, verb, target, share) => run(cast, verb, target, target.position, share),
  applyToNobody(cast, verb, to) {
    if (verb.aim !== 'figure') run(cast, verb, undefined, placeOfNobody(cast, to), 1);
  },
};
