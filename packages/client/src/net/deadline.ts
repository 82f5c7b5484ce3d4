const STEP_MS = 1000;

/**
 * Calls `giveUp` after `ms` in which the page could have read an answer. A plain timer that came due while the page
 * was frozen or busy would fire ahead of the answer that is waiting. Gives a function that cancels it.
 */
export function setDeadline(onTimeout: () => void, ms: number): () => void {
  // However long a freeze lasts, it costs one beat.
  let stepsLeft = Math.ceil(ms / STEP_MS);
  const cancel = (): void => clearInterval(timer);
  const timer = setInterval(() => {
    if (--stepsLeft > 0) return;
    cancel();
    onTimeout();
  }, STEP_MS);
  return cancel;
}

/** The same deadline, for a `fetch`. */
export function deadlineSignal(ms: number): AbortSignal {
  const controller = new AbortController();
  setDeadline(() => controller.abort(), ms);
  return controller.signal;
}
