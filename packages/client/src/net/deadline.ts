const STEP_MS = 1000;

/**
 * Calls `onTimeout` after `ms`, not counting time in which the page was frozen. A plain timer would fire after a
 * freeze, before the page had read an answer that was already waiting. Returns a function that cancels it.
 */
export function setDeadline(onTimeout: () => void, ms: number): () => void {
  // A freeze of any length counts as one step.
  let stepsLeft = Math.ceil(ms / STEP_MS);
  const cancel = (): void => clearInterval(timer);
  const timer = setInterval(() => {
    if (--stepsLeft > 0) return;
    cancel();
    onTimeout();
  }, STEP_MS);
  return cancel;
}

/** Returns a signal that aborts at such a deadline, for `fetch`. */
export function deadlineSignal(ms: number): AbortSignal {
  const controller = new AbortController();
  setDeadline(() => controller.abort(), ms);
  return controller.signal;
}
