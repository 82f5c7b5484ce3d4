import { setTimeout as delay } from 'node:timers/promises';
import { refusalIn, Refused } from '../hosting/refused.ts';
import { SNAPSHOT_VERSION } from '../match/snapshot.ts';
import { snapshotOf } from './kept-match.ts';
const POLL_MS = 200;
/** Beyond one lease, for the new period that holders get after Redis was away. */
const EXTRA_PATIENCE_MS = 2000;
/** Brings saved matches back as rooms on this node. */
export class Waker {
    store;
    parts;
    /** The matches whose rooms are opening, for the room's observer to find. */
    opening = new Map();
    constructor(store, parts) {
        this.store = store;
        this.parts = parts;
    }
    /** False if the code is unknown. While another node's lease stands, waits for it to end or for the room to appear. */
    async wake(code, isLive, token) {
        const giveUpMs = performance.now() + this.parts.settings.leaseSeconds * 1000 + EXTRA_PATIENCE_MS;
        while (performance.now() < giveUpMs && !this.parts.rooms.isStopping) {
            const askedAtMs = performance.now();
            const taking = await this.store.take(code, token);
            if (taking.outcome === 'unknown')
                return false;
            if (taking.outcome === 'ended')
                throw new Refused('ended');
            if (taking.outcome === 'set_aside')
                throw new Refused('unrestorable');
            const outcome = taking.outcome === 'taken' ? this.open({ ...taking, askedAtMs }) : delay(POLL_MS).then(isLive);
            if (await outcome)
                return true;
        }
        throw new Refused('unavailable');
    }
    /** False if the save crashed the room as it opened. */
    async open(taken) {
        const { lease, summary } = taken;
        const { packs, rooms, log } = this.parts;
        const match = lease.code;
        try {
            const saved = snapshotOf(taken);
            if (saved.version > SNAPSHOT_VERSION) {
                log.warn({ match, version: saved.version }, 'A match was saved by a newer Holdline, and is left as it is');
                throw new Refused('unrestorable');
            }
            const loaded = packs.find(summary.pack) ?? (await this.store.loadPack(summary.pack));
            this.opening.set(match, taken);
            return await rooms.open({ code: match, loaded, start: { saved } }).then(() => true, (err) => this.crashed(taken, err));
        }
        catch (error) {
            await this.store.release(lease);
            throw error;
        }
        finally {
            this.opening.delete(match);
        }
    }
    async crashed({ lease }, err) {
        if (refusalIn(err))
            throw err;
        this.parts.log.error({ err, match: lease.code }, 'A saved match could not be restored');
        await this.store.reportCrash(lease);
        return false;
    }
}
