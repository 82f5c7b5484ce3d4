import { setTimeout as delay } from 'node:timers/promises';
const RENEWALS_PER_LEASE = 4;
/** How long a renewal may take before the other nodes are asked. */
const RENEW_WITHIN_MS = 1000;
/** Keeps this node's leases alive, and decides what becomes of a match whose lease can't be renewed. */
export class LeaseRenewer {
    store;
    hooks;
    /** Why the last renewal failed, or null. */
    failure = null;
    timer;
    renewal = null;
    constructor(store, leaseMs, hooks) {
        this.store = store;
        this.hooks = hooks;
        this.timer = setInterval(() => void this.round(), leaseMs / RENEWALS_PER_LEASE);
    }
    stop() {
        clearInterval(this.timer);
    }
    /** Whether the store can be written now. Callers that arrive together share one renewal. */
    reachStore() {
        this.renewal ??= this.renew().finally(() => (this.renewal = null));
        return Promise.race([this.renewal, delay(RENEW_WITHIN_MS, false, { ref: false })]);
    }
    held() {
        return this.hooks.matches().filter((kept) => !kept.held.isLost);
    }
    async round() {
        if ((await this.reachStore()) || this.held().length === 0)
            return;
        const askedAtMs = performance.now();
        const canOthersTake = await this.hooks.canOthersTake();
        for (const kept of this.held()) {
            // When nobody can reach the store, nobody can take a match. Afterwards the store gives each lease a new period.
            if (!canOthersTake)
                kept.held.extendFrom(askedAtMs);
            else if (!kept.held.isCurrent)
                this.hooks.cutOff(kept);
            // If it plays on, a save finds out what is wrong and tells its players.
            kept.changed();
        }
    }
    /** It runs with no matches too, since that is how Redis knows that it is being reached. */
    async renew() {
        const [matches, askedAtMs] = [this.held(), performance.now()];
        try {
            const statuses = await this.store.renew(matches.map(({ lease }) => lease));
            this.failure = null;
            for (const [index, kept] of matches.entries()) {
                if (statuses[index] === 'fenced')
                    this.hooks.fenced(kept);
                else
                    kept.held.extendFrom(askedAtMs);
                if (statuses[index] === 'missing' && kept.isSaving)
                    kept.missing();
            }
            return true;
        }
        catch (error) {
            this.failure = error.message;
            return false;
        }
    }
}
