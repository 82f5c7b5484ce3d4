import { refusalIn, Refused } from '../refused.ts';
import { Damaged } from './backends/encoding.ts';
import type { StoreLog } from './saver.ts';

const REPEAT_AFTER_MS = 60_000;

/** Waits for a call to the store. If the call fails, this logs the cause and throws `Refused`. */
export type RefuseOnFailure = <Found>(work: Promise<Found>, match?: string) => Promise<Found>;

export function createRefuseOnFailure(log: StoreLog): RefuseOnFailure {
  let last = { line: '', atMs: 0 };
  return async (work, match) => {
    try {
      return await work;
    } catch (error) {
      if (refusalIn(error)) throw error;
      const isDamaged = error instanceof Damaged;
      const fields = { ...(isDamaged && match && { match }), cause: (error as Error).message };
      // Clients retry until the store works, so the same line is logged only once a minute.
      const line = JSON.stringify(fields);
      if (line !== last.line || performance.now() - last.atMs > REPEAT_AFTER_MS) {
        last = { line, atMs: performance.now() };
        log.error(fields, isDamaged ? 'A stored record is damaged' : 'The store could not be read');
      }
      throw new Refused(isDamaged ? 'unrestorable' : 'unavailable');
    }
  };
}
