import { Refused } from '../hosting/refused.ts';
import { ownResultOf } from './ended-match.ts';
/** The store as routes read it. A match that waits to be saved is not unknown, and asking for it is not a guess. */
export function withUnsaved(store, saver, isCluster) {
    /** In a cluster, a match may be waiting on another node for the same reason as this node's are. */
    async function mayWaitElsewhere(code) {
        return isCluster && !saver.find(code) && saver.problem !== null && store.knows(code);
    }
    return {
        ...store,
        async result(code) {
            const result = saver.find(code)?.unsavedResult ?? (await store.result(code));
            if (!result && (await mayWaitElsewhere(code)))
                throw new Refused('unavailable');
            return result;
        },
        async ownResult(claim) {
            const kept = saver.find(claim.code);
            if (!kept?.unsavedResult)
                return store.ownResult(claim);
            return ownResultOf(kept.unsavedResult, kept.subject.match.snapshot(), claim.token);
        },
        async replay(code) {
            const kept = saver.find(code);
            // What the store has of such a match would stop short of its end.
            if (kept?.unsavedResult)
                throw new Refused('unavailable');
            const file = await store.replay(code);
            if (!file && kept?.isSaving === false)
                throw new Refused('unavailable');
            return file;
        },
    };
}
