import { toTicks } from '@holdline/shared/rules/time';
import { isWaitingForLoad, type MatchContext } from './context.ts';

/** The longest time that a battle waits for a client to draw the field. */
const MAX_LOADING_SECONDS = 15;

/** Stops the clock for the players who joined with `hold`. A wait that has already begun is not extended. */
export function waitForLoading(context: MatchContext): void {
  if (!isWaitingForLoad(context)) context.loadingTicksLeft = toTicks(MAX_LOADING_SECONDS);
  for (const runtime of context.seatRuntimes) runtime.isLoading = runtime.connection?.needsLoadTime ?? false;
}

export function tickLoading(context: MatchContext): void {
  if (!isWaitingForLoad(context) || --context.loadingTicksLeft > 0) return;
  for (const runtime of context.seatRuntimes) runtime.isLoading = false;
}
