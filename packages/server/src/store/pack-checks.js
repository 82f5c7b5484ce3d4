import { isPackDamaged } from './packs.ts';
const RECHECK_MS = 10 * 60_000;
/**
 * Finds out whether the packs of live matches are still whole in the store. While a match is live the server has its
 * pack, and can store it again.
 */
export class PackChecks {
    wholeUntilMs = new Map();
    async damagedAmong(backend, hashes) {
        const damaged = new Set();
        for (const [hash, untilMs] of this.wholeUntilMs)
            if (untilMs < performance.now())
                this.wholeUntilMs.delete(hash);
        for (const hash of hashes) {
            if (this.wholeUntilMs.has(hash))
                continue;
            if (await isPackDamaged(backend, hash))
                damaged.add(hash);
            else
                this.trust(hash);
        }
        return damaged;
    }
    trust(hash) {
        this.wholeUntilMs.set(hash, performance.now() + RECHECK_MS);
    }
    forget() {
        this.wholeUntilMs.clear();
    }
}
