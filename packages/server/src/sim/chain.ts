import type { ActionContext } from './actions/definition.ts';

/** Keeps the call stack short. */
const MAX_DEPTH = 100;

function keyOf({ owner, action }: ActionContext): string {
  return `${owner.id} ${action.definition}`;
}

/**
 * All that follows from one blow, command or timer. An action that calls `claim` fires at most once in it, so actions
 * that trigger each other can't loop for ever. It is empty between ticks, and so isn't part of a snapshot.
 */
export class Chain {
  private depth = 0;
  private holds = 0;
  /** By owner and definition, since an action that is removed and added again has a new state. */
  private readonly fired = new Set<string>();

  private readonly deferred: (() => void)[] = [];

  /** Whether an action that an event set off now would nest too deeply to fire. */
  get isFull(): boolean {
    return this.depth >= MAX_DEPTH;
  }

  /** Runs it at the end of this chain, as part of it. */
  defer(work: () => void): void {
    this.deferred.push(work);
  }

  /** Put these two around whatever can trigger actions. The outermost pair is the chain. */
  enter(): void {
    this.depth++;
    this.hold();
  }

  leave(): void {
    this.depth--;
    this.release();
  }

  /** These two join several things into one chain, and don't count toward its depth. */
  hold(): void {
    this.holds++;
  }

  release(): void {
    if (this.holds === 1 && this.deferred.length > 0) {
      // The loop takes in what is deferred meanwhile too.
      for (const work of this.deferred) work();
      this.deferred.length = 0;
    }
    if (--this.holds === 0 && this.fired.size > 0) this.fired.clear();
  }

  mayFire(context: ActionContext): boolean {
    return this.depth <= MAX_DEPTH && (this.fired.size === 0 || !this.fired.has(keyOf(context)));
  }

  /** Whether the action may fire. If so, it can't fire again in this chain. */
  claim(context: ActionContext): boolean {
    if (!this.mayFire(context)) return false;
    if (this.holds > 0) this.fired.add(keyOf(context));
    return true;
  }
}
