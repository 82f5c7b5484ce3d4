import { StepFailed } from '../../sim/actions/abilities/custom/step-failed.ts';
import { WorkBudgetExceeded } from '../../sim/work-budget.ts';
import { UserError } from '../../user-error.ts';
import { describeUserFailure } from '../../user-module.ts';

/** Turns a failure that a pack or its custom steps caused into a `UserError`. Any other comes back as it is. */
export function explainFailure(error: unknown, stepsFile: string | undefined): unknown {
  if (error instanceof WorkBudgetExceeded)
    return new UserError(
      `Stopped: ${error.message}, so a server would end it. Use fewer enemies at once, or give actions a cooldown or a smaller radius.`,
    );
  if (!(error instanceof StepFailed)) return error;
  const thrown = stepsFile !== undefined && error.cause instanceof Error;
  return new UserError(thrown ? `${error.message}\n  ${describeUserFailure(error.cause, stepsFile)}` : error.message);
}
