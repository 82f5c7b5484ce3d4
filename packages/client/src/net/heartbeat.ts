const BEAT_MS = 250;
const PROBE_EVERY_MS = 1000;
const QUIET_AFTER_MS = 2250;
const MAX_WAIT_MS = 3500;
/** A page that was frozen hasn't read its messages yet, so it waits this many beats before it reports silence. */
const BEATS_TO_ANSWER = 2;
const FROZEN_AFTER_MS = 3 * BEAT_MS;

interface HeartbeatHandlers {
  /** Sends something that the server will answer. */
  probe(): void;
  /** The connection may be lost. Called on every beat until a message arrives. */
  onSilence(): void;
  onTimeout(): void;
}

/** Detects a silent connection, which a socket may not report for minutes. */
export class Heartbeat {
  private readonly timer = setInterval(() => this.beat(), BEAT_MS);
  private receivedAtMs = performance.now();
  private probedAtMs = -Infinity;
  private last = { atMs: performance.now(), late: false };
  /** When the oldest probe with no answer was sent, and the beats since then. */
  private waiting: { sinceMs: number; beats: number } | null = null;

  constructor(private readonly handlers: HeartbeatHandlers) {}

  received(): void {
    this.receivedAtMs = performance.now();
    this.waiting = null;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private beat(): void {
    const nowMs = performance.now();
    const late = nowMs - this.last.atMs > FROZEN_AFTER_MS;
    // After a freeze the answer may still be queued, so the count restarts. In a hidden tab every beat is late, so only
    // the first late beat restarts it.
    if (this.waiting && late && !this.last.late) this.waiting.beats = 0;
    this.last = { atMs: nowMs, late };
    if (this.waiting && ++this.waiting.beats >= BEATS_TO_ANSWER) {
      if (nowMs - this.waiting.sinceMs >= MAX_WAIT_MS) return this.handlers.onTimeout();
      if (nowMs - this.receivedAtMs >= QUIET_AFTER_MS) this.handlers.onSilence();
    }
    if (nowMs - this.probedAtMs < PROBE_EVERY_MS) return;
    this.probedAtMs = nowMs;
    this.waiting ??= { sinceMs: nowMs, beats: 0 };
    this.handlers.probe();
  }
}
