import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';

/** A battle's work per turn on a late server: up to a fifth of a core, and over 40 times what a real one needs. */
export const SHARE_PER_TURN = 400_000;
/** After this many turns without lateness, a heavy match may try full speed again. */
const THROTTLED_TURNS = 10 * TICKS_PER_SECOND;

/**
 * The work budget ends a battle that no server could run. A battle just inside the budget could still slow every other
 * match, so it skips turns while the server is late. That slows its pace, but never changes what happens in it.
 */
export class FairShare {
  private debt = 0;
  private spent = 0;
  private lastTickCost = 0;
  private throttledTurns = 0;

  /** Call after each tick, with the total work that the battle has done. */
  charge(spent: number): void {
    this.lastTickCost = Math.max(spent - this.spent, 0);
    this.spent = spent;
    // Debt builds up only while the match is throttled.
    this.debt = (this.throttledTurns > 0 ? this.debt : 0) + this.lastTickCost;
  }

  /** Call once a turn. */
  allowsTick(isLate: boolean): boolean {
    this.debt = Math.max(this.debt - SHARE_PER_TURN, 0);
    this.throttledTurns =
      isLate && this.lastTickCost > SHARE_PER_TURN ? THROTTLED_TURNS : Math.max(this.throttledTurns - 1, 0);
    return this.throttledTurns === 0 || this.debt === 0;
  }
}
