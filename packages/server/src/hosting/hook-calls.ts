import { asError, type Log } from '../log.ts';
import type { Hooks } from './server-options.ts';

/** Shorter than the 8 s that the web client waits for a join, so that it hears the refusal. */
export const HOOK_TIMEOUT_MS = 5000;

export type HookOutcome<Value> = { value: Value } | 'failed' | 'stopping';

/** Calls the host program's code, so that no throw, rejection or hang of it reaches the server. */
export class HookCalls {
  private readonly pending = new Map<Promise<unknown>, () => void>();
  private isStopped = false;

  constructor(
    private readonly hook: keyof Hooks,
    private readonly log: Log,
  ) {}

  /** Never rejects. */
  run<Value>(match: string, call: () => Value | Promise<Value>): Promise<HookOutcome<Value>> {
    if (this.isStopped) return Promise.resolve('stopping');
    let finish!: (outcome: HookOutcome<Value>) => void;
    const outcome = new Promise<HookOutcome<Value>>((resolve) => {
      finish = (result) => {
        clearTimeout(timer);
        this.pending.delete(outcome);
        resolve(result);
      };
    });
    const fail = (thrown: unknown): void => {
      this.log.error({ err: asError(thrown), match }, `The ${this.hook} hook failed`);
      finish('failed');
    };
    const timer = setTimeout(() => fail(new Error(`It took more than ${HOOK_TIMEOUT_MS / 1000} s.`)), HOOK_TIMEOUT_MS);
    this.pending.set(outcome, () => finish('stopping'));
    // The hook runs in a task of its own, so that it can call `close` without being inside a match's request.
    Promise.resolve()
      .then(call)
      .then((value) => finish({ value }), fail);
    return outcome;
  }

  /** Waits up to `graceMs` for the calls under way, and then gives them up. */
  async stop(graceMs = 0): Promise<void> {
    this.isStopped = true;
    const timer = setTimeout(() => this.pending.forEach((giveUp) => giveUp()), graceMs);
    await Promise.all(this.pending.keys());
    clearTimeout(timer);
  }
}
