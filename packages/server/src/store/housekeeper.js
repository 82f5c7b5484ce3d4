import { UserError } from '../user-error.ts';
const ROUND_MS = 60_000;
const RETRY_MS = 2000;
/** Shorter than a server takes to start, so that a folder that was removed is locked again before another finds it. */
const CHECK_MS = 250;
/** Opens the store, watches over its files, and keeps it within its limits. */
export class Housekeeper {
    store;
    limits;
    log;
    /** Why each chore failed the last time, if it did. */
    problems = new Map();
    timers = new Map();
    isStopped = false;
    constructor(store, limits, log) {
        this.store = store;
        this.limits = limits;
        this.log = log;
    }
    get problem() {
        return this.problems.get('check') ?? this.problems.get('prune') ?? null;
    }
    /**
     * Only data from a newer version, or a folder that another server is using, keeps the server from starting. With any
     * other trouble, people can still play.
     */
    async start() {
        this.store.onRepair(({ message, isLoss, kept, survey }) => this.log[isLoss ? 'error' : 'warn']({ kept, ...survey }, message));
        await this.store.open().catch(async (error) => {
            if (!(error instanceof UserError))
                return this.fail('prune', error);
            await this.store.close();
            throw error;
        });
        void this.repeat('check', CHECK_MS, () => this.store.check());
        void this.repeat('prune', ROUND_MS, () => this.prune());
    }
    stop() {
        this.isStopped = true;
        this.timers.forEach((timer) => clearTimeout(timer));
    }
    async prune() {
        const removed = await this.store.prune(this.limits, Date.now());
        if (removed > 0)
            this.log.info({ removed }, 'Matches past the retention limits were removed');
    }
    async repeat(chore, everyMs, work) {
        try {
            await work();
            this.problems.delete(chore);
        }
        catch (error) {
            if (!this.isStopped)
                this.fail(chore, error);
        }
        if (this.isStopped)
            return;
        const delayMs = this.problems.has(chore) ? Math.min(everyMs, RETRY_MS) : everyMs;
        this.timers.set(chore, setTimeout(() => void this.repeat(chore, everyMs, work), delayMs));
    }
    fail(chore, { message }) {
        if (![...this.problems.values()].includes(message))
            this.log.error({ cause: message }, 'The store cannot be used, so matches are not saved');
        this.problems.set(chore, message);
    }
}
