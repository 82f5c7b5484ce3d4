/** What docs/saves.md allows each kind of fault to lose, in ms of accepted requests and of play. */
export const LOSS = {
  nothing: { name: 'nothing', beforeMs: -Infinity, afterMs: -Infinity, playMs: 0 },
  crash: { name: 'crash', beforeMs: 2000, afterMs: 0, playMs: 10_000 },
  cutOff: (leaseMs) => ({ name: 'cutOff', beforeMs: 2000, afterMs: leaseMs, playMs: 10_000 + leaseMs }),
  /** A crash or a move while saving fails loses what came since the fault began. */
  unsaved: { name: 'unsaved', beforeMs: 2000, afterMs: Infinity, playMs: Infinity },
};

const TICK_MS = 50;

export class TimeoutError extends Error {}

/** Checks what the players saw against what the current fault may lose. Faults come one at a time. */
export class Checker {
  violations: string[] = [];
  /** Time limits that were passed. A slow machine can cause these, so only `npm run chaos` fails on them. */
  overruns: string[] = [];
  faults: Record<string, number> = {};
  counts = { matches: 0, ended: 0, neverSaved: 0, accepted: 0, lost: 0, rejoins: 0, lateRequests: 0, savesWatched: 0 };
  /** By kind of loss: the most that one player lost. */
  worst: Record<string, { requestsMs: number; playMs: number }> = {};
  /** By fault: the longest that the matches then took to resume. */
  resumeMs: Record<string, number> = {};
  fault = { name: 'no fault', number: 0, loss: LOSS.nothing, startMs: 0, affectsRedis: false };
  /** When the fault was injected. Each injection may lose what the fault allows. */
  private injectionsMs = [0];
  private lastDisruptionMs = -Infinity;

  constructor(private name: string) {}

  begin(name, { loss, affectsRedis = false }) {
    this.faults[name] = (this.faults[name] ?? 0) + 1;
    this.fault = { name, number: this.fault.number + 1, loss, affectsRedis, startMs: performance.now() };
    this.injectionsMs = [this.fault.startMs];
    this.noteDisruption();
  }

  injectAgain() {
    this.injectionsMs.push(performance.now());
  }

  /** Call this for anything that may break a join that is in progress. */
  noteDisruption() {
    this.lastDisruptionMs = performance.now();
  }

  violation(what: string) {
    this.violations.push(this.describe(what));
  }

  /** A request that was answered `ok`, and that the match doesn't have. */
  lostRequest(code, { sentMs, answeredMs }) {
    const { loss } = this.fault;
    const startMs = this.injectionsMs.find((injectionMs) => injectionMs >= sentMs) ?? this.injectionsMs.at(-1);
    this.counts.lost++;
    this.noteWorst('requestsMs', Math.max(startMs - answeredMs, sentMs - startMs, 0));
    if (answeredMs >= startMs - loss.beforeMs && sentMs <= startMs + loss.afterMs) return;
    const list = loss === LOSS.nothing ? this.violations : this.overruns;
    list.push(this.describe(`${code} lost a request that was accepted at ${Math.round(answeredMs - startMs)} ms`));
  }

  lostTicks(code, ticks) {
    if (ticks <= 0) return;
    this.noteWorst('playMs', ticks * TICK_MS);
    if (ticks * TICK_MS > this.fault.loss.playMs) this.violation(`${code} lost ${ticks} ticks of play`);
  }

  /** Returns whether that was allowed: only a match that was never saved may be unknown. */
  unknownCode(code, createdMs) {
    const isAllowed = this.fault.loss === LOSS.unsaved && createdMs >= this.fault.startMs;
    if (!isAllowed) this.violation(`${code} is unknown`);
    return isAllowed;
  }

  failedJoin(code, wakeSentMs, error) {
    // The fault came after the wake request, so its answer was correct at the time.
    if (this.lastDisruptionMs >= wakeSentMs || this.fault.affectsRedis) return;
    const list = error instanceof TimeoutError ? this.overruns : this.violations;
    list.push(this.describe(`${code} woke with 200, and the join failed: ${error.message}`));
  }

  resumed(ms) {
    this.resumeMs[this.fault.name] = Math.max(this.resumeMs[this.fault.name] ?? 0, Math.round(ms));
  }

  private describe(what: string) {
    return `${this.name}, fault ${this.fault.number} (${this.fault.name}): ${what}`;
  }

  private noteWorst(measure, ms) {
    const worst = (this.worst[this.fault.loss.name] ??= { requestsMs: 0, playMs: 0 });
    worst[measure] = Math.max(worst[measure], Math.round(ms));
  }
}
