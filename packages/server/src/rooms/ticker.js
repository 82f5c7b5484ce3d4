import { TICK_MS } from '@holdline/shared/rules/time';
import { sendingPosted } from './wire.ts';
/** A long turn breaks off this often, so that requests don't wait for all of it. */
const SLICE_MS = 8;
/** Fetching a match from memory and sending to it cost more than its rules, so a crowded server does both less often. */
const TICKS_PER_PATCH = { fewest: 2, most: 4 };
/** A stall up to this long is made up. The rest of a longer one is let go, and matches lose no ticks but run later. */
export const MAX_CATCH_UP_MS = 1000;
/** A hiccup is not overload: it takes this long without one punctual turn. */
export const OVERLOAD_AFTER_MS = 1000;
/** The one timer that drives every room of the process, in one turn a tick, since waking from sleep is dear. */
export class Ticker {
    limits;
    onTurn;
    entries = new Set();
    battles = 0;
    isAwake = false;
    turnDueMs = 0;
    current = null;
    lateSinceMs = null;
    constructor(limits, onTurn) {
        this.limits = limits;
        this.onTurn = onTurn;
    }
    get isOverloaded() {
        return this.lateSinceMs !== null && this.turnDueMs - this.lateSinceMs >= OVERLOAD_AFTER_MS;
    }
    /** Past `fullRateMatches`, the battles share the patches that that many would have had. */
    get ticksPerPatch() {
        const { fewest, most } = TICKS_PER_PATCH;
        return Math.min(Math.max(Math.ceil((fewest * this.battles) / this.limits.fullRateMatches), fewest), most);
    }
    add(member) {
        // Patches are spread over the ticks of the interval.
        const entry = { member, ticksSincePatch: this.entries.size % this.ticksPerPatch, isInBattle: false };
        this.entries.add(entry);
        if (!this.isAwake) {
            this.isAwake = true;
            this.turnDueMs = performance.now() + TICK_MS;
            setTimeout(this.run, TICK_MS);
        }
        return {
            fraction: () => Math.min(Math.max(1 - (this.turnDueMs - performance.now()) / TICK_MS, 0), 1),
            patched: () => void (entry.ticksSincePatch = 0),
            leave: () => {
                this.entries.delete(entry);
                this.noteBattle(entry, false);
            },
        };
    }
    run = () => {
        if (this.entries.size === 0 && !this.current) {
            this.isAwake = false;
            this.lateSinceMs = null;
            return;
        }
        const startMs = performance.now();
        const turn = (this.current ??= this.beginTurn(startMs));
        sendingPosted(() => this.patchUntil(turn.waiting, startMs + SLICE_MS));
        turn.durationMs += performance.now() - startMs;
        if (turn.waiting.length === 0)
            this.endTurn(turn);
        const waitMs = this.current ? 0 : this.turnDueMs - performance.now();
        // Sockets are read between slices, even while catching up.
        if (waitMs > 0)
            setTimeout(this.run, waitMs);
        else
            setImmediate(this.run);
    };
    beginTurn(nowMs) {
        this.turnDueMs = Math.max(this.turnDueMs, nowMs - MAX_CATCH_UP_MS);
        const latenessMs = Math.max(nowMs - this.turnDueMs, 0);
        this.lateSinceMs = latenessMs > this.limits.maxTickLatenessMs ? (this.lateSinceMs ?? nowMs) : null;
        const entries = [...this.entries];
        // All are told at once, so that a request in the middle of the turn finds its match at the right time.
        for (const { member } of entries)
            member.tick(latenessMs > TICK_MS);
        this.turnDueMs += TICK_MS;
        const { ticksPerPatch } = this;
        return { waiting: entries.filter((entry) => ++entry.ticksSincePatch >= ticksPerPatch), latenessMs, durationMs: 0 };
    }
    patchUntil(waiting, untilMs) {
        for (let entry = waiting.pop(); entry; entry = performance.now() < untilMs ? waiting.pop() : undefined) {
            if (!this.entries.has(entry) || entry.ticksSincePatch === 0)
                continue;
            entry.ticksSincePatch = 0;
            this.noteBattle(entry, entry.member.patch());
        }
    }
    endTurn({ latenessMs, durationMs }) {
        this.current = null;
        this.onTurn(latenessMs, durationMs);
    }
    noteBattle(entry, isInBattle) {
        this.battles += Number(isInBattle) - Number(entry.isInBattle);
        entry.isInBattle = isInBattle;
    }
}
