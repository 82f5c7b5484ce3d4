import { refusalIn, Refused } from '../hosting/refused.ts';
import { Damaged } from './encoding.ts';
const REPEAT_AFTER_MS = 60_000;
export function answeringWith(log) {
    let last = { line: '', atMs: 0 };
    return async (work, match) => {
        try {
            return await work;
        }
        catch (error) {
            if (refusalIn(error))
                throw error;
            const isDamaged = error instanceof Damaged;
            const fields = { ...(isDamaged && match && { match }), cause: error.message };
            // Pages keep asking for as long as the trouble lasts.
            const line = JSON.stringify(fields);
            if (line !== last.line || performance.now() - last.atMs > REPEAT_AFTER_MS) {
                last = { line, atMs: performance.now() };
                log.error(fields, isDamaged ? 'A stored record is damaged' : 'The store could not be read');
            }
            throw new Refused(isDamaged ? 'unrestorable' : 'unavailable');
        }
    };
}
