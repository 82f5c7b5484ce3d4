import type { ActionState } from './entity.ts';

/** Keeps the call stack short. An action that is skipped at this depth can still react to an earlier hit. */
const MAX_DEPTH = 100;

/**
 * All that follows from one blow, command or timer. An action that calls `claim` fires at most once in it, so actions
 * that trigger each other can't loop for ever. It is empty between ticks, and so isn't part of a snapshot.
 */
export class Chain {
  private depth = 0;
  private readonly fired = new Set<ActionState>();

  /** Put these two around whatever can trigger actions. The outermost pair is the chain. */
  enter(): void {
    this.depth++;
  }

  leave(): void {
    if (--this.depth === 0 && this.fired.size > 0) this.fired.clear();
  }

  /** Whether the action may fire. If so, it can't fire again in this chain. */
  claim(action: ActionState): boolean {
    if (this.depth === 0) return true;
    if (this.depth > MAX_DEPTH || this.fired.has(action)) return false;
    this.fired.add(action);
    return true;
  }
}
