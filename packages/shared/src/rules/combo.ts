/** Seconds, with -1 for none. */
export interface ComboStep {
  /** The time allowed since the step before. */
  limit: number;
  /** How long the condition must stay true. */
  hold: number;
}

/** Plain data, so that the server can keep it in a snapshot. */
export interface ComboProgress {
  /** The index of the step being waited for. */
  step: number;
  /** Seconds spent on this step, its hold included. */
  waited: number;
  /** Seconds for which this step's condition has held, or -1 until it is freshly met. */
  held: number;
}

/** A frame's seconds are sums of binary fractions, so a limit or hold is met to within this. */
const SLACK = 1e-9;

export function newCombo(): ComboProgress {
  return { step: 0, waited: 0, held: -1 };
}

function goTo(progress: ComboProgress, step: number): void {
  progress.step = step;
  progress.waited = 0;
  progress.held = -1;
}

/** Returns true when that was the last step. */
function succeed(steps: readonly ComboStep[], progress: ComboProgress): boolean {
  const fired = progress.step === steps.length - 1;
  goTo(progress, fired ? 0 : progress.step + 1);
  return fired;
}

/**
 * Lets time pass, and returns true if a hold ran down and fired the combo. Callers advance to the moment of each
 * press and release before they report it, which makes the outcome the same at any frame rate.
 */
export function advanceCombo(steps: readonly ComboStep[], progress: ComboProgress, seconds: number): boolean {
  const step = steps[progress.step];
  if (!step) return false;
  const untilHeld = progress.held >= 0 ? step.hold - progress.held : Infinity;
  // The first step has no step before it to be late after.
  const untilLate = progress.step > 0 && step.limit >= 0 ? step.limit - progress.waited : Infinity;
  if (untilHeld <= Math.min(seconds, untilLate) + SLACK) {
    return succeed(steps, progress) || advanceCombo(steps, progress, Math.max(seconds - untilHeld, 0));
  }
  if (progress.held >= 0) progress.held += seconds;
  if (progress.step > 0) progress.waited += seconds;
  if (seconds > untilLate + SLACK) goTo(progress, 0);
  return false;
}

/** Reports a fresh press, of which `meets` says whether it is a step's condition. Returns true if the combo fires. */
export function pressCombo<Step extends ComboStep>(
  steps: readonly Step[],
  progress: ComboProgress,
  meets: (step: Step) => boolean,
): boolean {
  let step = steps[progress.step];
  if (!step || !meets(step)) {
    step = steps[0];
    if (!step || !meets(step)) return false;
    goTo(progress, 0);
  }
  if (step.hold <= 0) return succeed(steps, progress);
  progress.held = 0;
  return false;
}

export function releaseCombo<Step extends ComboStep>(
  steps: readonly Step[],
  progress: ComboProgress,
  meets: (step: Step) => boolean,
): void {
  const step = steps[progress.step];
  if (step && meets(step)) progress.held = -1;
}
