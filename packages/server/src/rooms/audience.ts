import type { Client } from '@colyseus/core';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import type { DelayedView } from '../match/environment.ts';
import type { Match } from '../match/match.ts';
import type { Person } from '../match/people.ts';
import type { MatchView } from '../match/summary.ts';
import { DelayLine } from './delay-line.ts';
import { StateStream } from './state-stream.ts';

/** What is known of a match besides its state. */
interface Glimpse {
  atMs: number;
  view: MatchView;
  names: string[];
  players: Person[];
}

/** Sends a match's state to its clients: to the players at once, and to the spectators after the match's delay. */
export class Audience {
  readonly stream: StateStream;
  /** Null while the match has no delay. */
  private line: DelayLine<Client> | null = null;
  private readonly clients = new Set<Client>();
  private readonly unseen: Glimpse[] = [];
  private seen: Glimpse | null = null;

  constructor(
    private readonly match: Match,
    onPatch: (patch: Uint8Array) => void,
    private readonly nowMs = (): number => performance.now(),
  ) {
    this.stream = new StateStream(match.state, (patch, message) => {
      this.line?.add(message);
      onPatch(patch);
    });
    this.stream.sendPatch();
    this.sort();
  }

  /** The match as the spectators last saw it: undefined with no delay, and null until they have seen anything. */
  get delayedSummary(): MatchView | null | undefined {
    return this.line ? (this.seen?.view ?? null) : undefined;
  }

  get delayedView(): DelayedView {
    const { names = [], players = [] } = this.seen ?? {};
    return { clock: this.line?.clock ?? this.match.clock, names, players };
  }

  /** Returns the whole state for a client that has confirmed its join. Send the pending changes first. */
  add(client: Client): Uint8Array {
    const { line, stream } = this;
    this.clients.add(client);
    if (line && this.match.isDelayed(client.sessionId)) {
      // The patches since that state follow as soon as the caller has sent it.
      queueMicrotask(() => line.advance());
      return line.join(client);
    }
    stream.subscribe(client);
    return stream.getFullState();
  }

  remove(client: Client): void {
    this.clients.delete(client);
    this.stream.unsubscribe(client);
    this.line?.leave(client);
  }

  /** Moves those who have taken or left a seat, and follows a change of the delay. Call it straight after a patch. */
  sort(): void {
    const { match, stream } = this;
    const hasDelay = match.state.delay > 0;
    if (!hasDelay && !this.line) return;
    const line = (this.line ??= this.openLine());
    for (const client of line.viewers) {
      if (match.isDelayed(client.sessionId)) continue;
      line.catchUp(client);
      stream.subscribe(client);
    }
    for (const client of this.clients)
      if (match.isDelayed(client.sessionId) && stream.unsubscribe(client)) line.holdBack(client);
    if (!hasDelay) [this.line, this.seen, this.unseen.length] = [null, null, 0];
  }

  /** Call in every tick. */
  advance(): void {
    this.line?.advance();
  }

  /** Call once a second. */
  takeGlimpse(): void {
    if (!this.line) return;
    const { match, unseen } = this;
    const atMs = this.nowMs();
    const names = [...match.state.players.values()].map(({ name }) => name);
    unseen.push({ atMs, view: match.view, names, players: match.people.filter(({ seat }) => seat !== NO_SEAT) });
    while ((unseen[0]?.atMs ?? Infinity) <= atMs - this.delayMs) this.seen = unseen.shift() ?? null;
  }

  private get delayMs(): number {
    return this.match.state.delay * 1000;
  }

  private openLine(): DelayLine<Client> {
    return new DelayLine({
      getFullState: () => this.stream.getFullState(),
      clock: () => this.match.clock,
      delayMs: () => this.delayMs,
      nowMs: this.nowMs,
    });
  }
}
