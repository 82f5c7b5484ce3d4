import { setTimeout as delay } from 'node:timers/promises';
import { HeldLease } from './held-lease.ts';
import { KeptMatch } from './kept-match.ts';
import { LeaseRenewer } from './lease-renewer.ts';
import { DEFAULT_STORE_LIMITS } from './limits.ts';
import { leaseMsOf } from './location.ts';
const SWEEP_MS = 100;
/** Snapshots are taken between ticks, so a backlog is worked off in parts. */
const MAX_CAPTURE_MS = 8;
/** Closed matches whose last save waits for the store to come back. */
const MAX_WAITING = 500;
/** A write that takes this long counts as failing, until it is done. */
const STALLED_MS = 3000;
/** Saves every match of this process as it falls due, in batches. */
export class Saver {
    store;
    options;
    renewer;
    matches = new Map();
    timer = setInterval(() => this.sweep(), SWEEP_MS);
    /** One batch at a time keeps writes in order, and keeps a slow disk from building a queue. */
    batch = null;
    failure = null;
    constructor(store, options) {
        this.store = store;
        this.options = options;
        this.renewer = new LeaseRenewer(store, leaseMsOf(options), {
            matches: () => [...this.matches.values()],
            canOthersTake: async () => options.canOthersTake?.() ?? false,
            fenced: (kept) => this.fence(kept),
            cutOff: (kept) => this.lose(kept, 'Other nodes can reach Redis and this one cannot, so the match moves to them'),
        });
    }
    /** Why matches are not being saved, or null. */
    get problem() {
        if (this.isStalled)
            return 'the store is not answering';
        const isFailing = [...this.matches.values()].some((kept) => !kept.isSaving);
        return (isFailing ? this.failure : null) ?? this.renewer.failure;
    }
    /** Starts saving and recording. The room tells the result of each patch and change, and when it closes. */
    keep(lease, subject, restored) {
        const maxReplayBytes = (this.options.maxReplayMb ?? DEFAULT_STORE_LIMITS.maxReplayMb) * 2 ** 20;
        const held = new HeldLease(leaseMsOf(this.options), restored?.askedAtMs ?? performance.now());
        const kept = new KeptMatch(lease, held, subject, maxReplayBytes, restored?.summary);
        this.matches.set(lease.code, kept);
        return kept;
    }
    /** A match of which this process has newer data than the store may have. */
    find(code) {
        return this.matches.get(code);
    }
    /** Saves a match as it is now, for an answer that must still be true after a crash. Gives whether that worked. */
    async saveNow(kept) {
        kept.changed(0);
        if (this.isStalled || !(await this.flushInTime()))
            kept.delayed();
        return kept.isSaving && this.isKept(kept);
    }
    /** As `flush`, but it doesn't wait for a store that has stalled. Gives whether it finished. */
    flushInTime() {
        return Promise.race([this.flush().then(() => true), delay(STALLED_MS, false, { ref: false })]);
    }
    /** Stops without a last save. */
    async forget(kept) {
        this.drop(kept);
        await this.batch?.done;
    }
    /** Writes what is due now. Each match gets one try, and rooms that close together share a batch. */
    async flush() {
        do
            await this.batch?.done;
        while (this.batch);
        const due = this.due();
        if (due.length > 0)
            await this.start(due);
    }
    /** Gives how many matches could not be saved. */
    async stop() {
        clearInterval(this.timer);
        this.renewer.stop();
        await this.batch?.done;
        for (const kept of this.matches.values())
            kept.finish();
        await this.flush();
        return this.matches.size;
    }
    get isStalled() {
        return this.batch !== null && performance.now() - this.batch.sinceMs > STALLED_MS;
    }
    due() {
        const nowMs = performance.now();
        return [...this.matches.values()].filter((kept) => kept.dueAtMs <= nowMs).sort((a, b) => a.dueAtMs - b.dueAtMs);
    }
    sweep(due) {
        if (this.isStalled)
            for (const kept of this.matches.values())
                kept.delayed();
        if (this.batch)
            return;
        const nowMs = performance.now();
        const backlog = due ?? this.due();
        if (backlog.length === 0)
            return;
        void this.start(backlog, MAX_CAPTURE_MS).then(() => {
            // A store that is failing gets no more until the next sweep, which lets a flush have its turn.
            if (!this.failure)
                this.sweep(backlog.filter((kept) => kept.dueAtMs <= nowMs && this.isKept(kept)));
        });
    }
    start(due, withinMs = Infinity) {
        const done = this.write(due, performance.now() + withinMs).finally(() => (this.batch = null));
        this.batch = { done, sinceMs: performance.now() };
        return done;
    }
    async write(due, untilMs) {
        const batch = due.flatMap((kept, index) => (index === 0 || performance.now() < untilMs ? this.snapshot(kept) : []));
        try {
            const packs = batch.map(({ kept }) => kept.subject.loaded);
            const statuses = await this.saveWithPacks(batch.map(({ save }) => save), packs);
            for (const [index, { kept, save }] of batch.entries())
                this.settle(kept, save, statuses[index]);
            if (this.failure)
                this.options.log.info({}, 'Saving works again');
            this.failure = null;
        }
        catch (error) {
            const { message } = error;
            if (message !== this.failure)
                this.options.log.error({ cause: message }, 'Matches play on, but cannot be saved');
            this.failure = message;
            for (const { kept } of batch)
                kept.failed();
            this.boundWaiting();
        }
    }
    snapshot(kept) {
        try {
            return [{ kept, save: kept.nextSave() }];
        }
        catch (error) {
            if (kept.isSaving)
                this.options.log.error({ match: kept.lease.code, err: error }, 'A snapshot failed');
            kept.failed();
            return [];
        }
    }
    /** A pack is stored when the first match asks for it, and again if the store has lost it. */
    async saveWithPacks(saves, packs) {
        const statuses = await this.store.save(saves);
        const isRefused = (_, index) => statuses[index] === 'needs_file';
        if (!statuses.some(isRefused))
            return statuses;
        for (const loaded of new Set(packs.filter(isRefused)))
            await this.store.putPack(loaded);
        const retried = await this.store.save(saves.filter(isRefused));
        return statuses.map((status) => (status === 'needs_file' ? (retried.shift() ?? status) : status));
    }
    settle(kept, save, status) {
        if (status === 'fenced')
            return this.fence(kept);
        if (status === 'missing')
            return kept.missing();
        if (status !== 'saved')
            return kept.failed();
        kept.saved(save);
        if (save.release)
            this.drop(kept);
    }
    fence(kept) {
        if (this.drop(kept))
            this.lose(kept, 'The match has been taken elsewhere, so this copy closes');
    }
    lose(kept, why) {
        this.options.log.warn({ match: kept.lease.code }, why);
        kept.held.lose();
        kept.subject.onLost?.();
    }
    boundWaiting() {
        const waiting = [...this.matches.values()].filter((kept) => kept.isOver);
        waiting.sort((a, b) => Number(a.subject.match.botsOnly) - Number(b.subject.match.botsOnly));
        for (const kept of waiting.slice(MAX_WAITING)) {
            this.options.log.error({ match: kept.lease.code }, 'Too many closed matches wait to be saved; this one is dropped');
            this.drop(kept);
        }
    }
    drop(kept) {
        kept.held.lose();
        return this.isKept(kept) && this.matches.delete(kept.lease.code);
    }
    isKept(kept) {
        return this.matches.get(kept.lease.code) === kept;
    }
}
