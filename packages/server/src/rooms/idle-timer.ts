import type { Match } from '../match/match.ts';

/** An ended or bots-only match closes after this time, which is enough to load the page or use a reservation. */
const BRIEF_EMPTY_SECONDS = 15;

export interface IdleLimits {
  idleSeconds: number;
  emptySeconds: number;
}

/** Decides when a room has been empty or idle for long enough to close. */
export class IdleTimer {
  private emptySeconds = 0;
  private idleSeconds = 0;

  constructor(
    private readonly match: Match,
    private readonly limits: IdleLimits,
  ) {}

  noteActivity(): void {
    this.emptySeconds = this.idleSeconds = 0;
  }

  /** Keeps the room open for a client that is about to join. */
  expectArrival(): void {
    this.emptySeconds = 0;
  }

  /** Call once a second. Returns the reason to close, if there is one. */
  countSecond(): 'empty' | 'idle' | null {
    const { match, limits } = this;
    const { phase, delay, tournament } = match.state;
    // A team that waits for the organiser has nothing to do.
    const isUnderWay = phase === 'running' || phase === 'paused' || (phase === 'lobby' && tournament !== '');
    const isPlayed = isUnderWay && match.connectedPlayers > 0;
    this.emptySeconds = match.connections === 0 ? this.emptySeconds + 1 : 0;
    this.idleSeconds = isPlayed ? 0 : this.idleSeconds + 1;

    const isDisposable = phase === 'won' || phase === 'lost' || match.botsOnly;
    // Closing before the delay has passed would tell the spectators that the match is over, or deserted.
    if (this.emptySeconds - delay > Math.min(limits.emptySeconds, isDisposable ? BRIEF_EMPTY_SECONDS : Infinity))
      return 'empty';
    return this.idleSeconds - delay > limits.idleSeconds ? 'idle' : null;
  }
}
