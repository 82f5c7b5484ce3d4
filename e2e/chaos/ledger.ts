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

/** Judges what the players saw against the fault that is under way. Faults come one at a time. */
export class Ledger {
  violations: string[] = [];
  /** Time limits that were passed. A slow machine can cause these, so only `npm run chaos` fails on them. */
  overruns: string[] = [];
  faults: Record<string, number> = {};
  counts = { matches: 0, ended: 0, neverSaved: 0, accepted: 0, lost: 0, rejoins: 0, lateRequests: 0, savesWatched: 0 };
  /** By kind of loss: the most that one player lost. */
  worst: Record<string, { requestsMs: number; playMs: number }> = {};
  /** By fault: the longest that the matches then took to resume. */
  resumeMs: Record<string, number> = {};
  fault = { name: 'no fault', number: 0, loss: LOSS.nothing, startMs: 0, upsetsRedis: false };
  /** When the fault struck. Each strike may lose what the fault allows. */
  private strikesMs = [0];
  private lastBlowMs = -Infinity;

  constructor(private name: string) {}

  begin(name, { loss, upsetsRedis = false }) {
    this.faults[name] = (this.faults[name] ?? 0) + 1;
    this.fault = { name, number: this.fault.number + 1, loss, upsetsRedis, startMs: performance.now() };
    this.strikesMs = [this.fault.startMs];
    this.noteBlow();
  }

  strikeAgain() {
    this.strikesMs.push(performance.now());
  }

  /** Whatever may break a join that is under way. */
  noteBlow() {
    this.lastBlowMs = performance.now();
  }

  violation(what: string) {
    this.violations.push(this.describe(what));
  }

  /** A request that was answered `ok`, and that the match doesn't have. */
  lostRequest(code, { sentMs, answeredMs }) {
    const { loss } = this.fault;
    const startMs = this.strikesMs.find((strikeMs) => strikeMs >= sentMs) ?? this.strikesMs.at(-1);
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

  /** Gives whether that was allowed: only a match that was never saved may vanish. */
  unknownCode(code, createdMs) {
    const isAllowed = this.fault.loss === LOSS.unsaved && createdMs >= this.fault.startMs;
    if (!isAllowed) this.violation(`${code} is unknown`);
    return isAllowed;
  }

  failedJoin(code, wakeSentMs, error) {
    // The answer was true when it was given.
    if (this.lastBlowMs >= wakeSentMs || this.fault.upsetsRedis) return;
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
