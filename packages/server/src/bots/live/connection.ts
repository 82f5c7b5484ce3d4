import { PROTOCOL_VERSION, ROOM_NAME } from '@holdline/shared/protocol/constants';
import type { CreateOptions, JoinOptions } from '@holdline/shared/protocol/joining';
import type { Farewell, Messages } from '@holdline/shared/protocol/messages';
import type { AnswerTo, Requester } from '@holdline/shared/protocol/requests';
import type { MatchState } from '@holdline/shared/state/match-state';
import { Client, CloseCode, type Room } from 'colyseus.js';
import { PingLog } from '../../match/pings.ts';
import { headersFor, type Target } from './target.ts';

const JOIN_TIMEOUT_MS = 15_000;
/** Clock requests do not wait for the last answer. If they did, a stalled server would get fewer slow samples. */
export const CLOCK_EVERY_MS = 2000;

export type MatchRoom = Room<unknown, MatchState>;

/** A bot's connection to a match, through the real SDK. */
export class Connection {
  isOpen = true;
  /** Why the server closed it, if it said. */
  farewell?: Farewell;
  /** Settles with the close code when the socket closes, whoever closed it. */
  readonly closed: Promise<number>;
  readonly pings = new PingLog();
  protected isLeaving = false;
  private clock = { atMs: 0, tick: 0, rate: 0 };

  constructor(protected readonly room: MatchRoom) {
    room.reconnection.enabled = false;
    room.onMessage('*', (type, message) => {
      if (type === 'farewell') this.farewell = (message as Messages['farewell']).reason;
      if (type === 'ping') this.pings.add(message as Messages['ping'], this.tick);
    });
    this.closed = new Promise((resolve) =>
      room.onLeave((code) => {
        this.isOpen = false;
        resolve(code);
      }),
    );
  }

  get code(): string {
    return this.room.roomId;
  }

  get state(): MatchState {
    return this.room.state;
  }

  get hasEnded(): boolean {
    return this.state.phase === 'won' || this.state.phase === 'lost';
  }

  /** An estimate from the clock, because the tick in the state is updated only when something else changes. */
  get tick(): number {
    const { atMs, tick, rate } = this.clock;
    return Math.max(this.state.tick, Math.floor(tick + (rate * (performance.now() - atMs)) / 1000));
  }

  /** Sends a request. It never rejects: one that gets no answer is `unavailable`. */
  readonly ask = (async (type: string, payload: unknown) => {
    try {
      return await this.send(type, payload);
    } catch {
      return { ok: false, reason: 'unavailable' };
    }
  }) as Requester;

  /** Returns false if the server gave no time. */
  async syncClock(): Promise<boolean> {
    const answer: AnswerTo<'clock'> = await this.ask('clock');
    if (answer.ok) this.clock = { atMs: performance.now(), tick: answer.tick, rate: answer.rate };
    return answer.ok || answer.reason !== 'unavailable';
  }

  /** If `isConsented` is false, the server sees a dropped connection, as when a tab is closed. */
  async close(isConsented = true): Promise<void> {
    if (this.isOpen && !this.isLeaving) {
      this.isLeaving = true;
      void this.room.leave(isConsented);
    }
    await this.closed;
  }

  /** Ends a connection that has gone silent. With any other code, the SDK would wait for the server's reply. */
  abandon(): void {
    if (!this.isOpen) return;
    this.room.connection.events.onmessage = () => {};
    this.room.connection.close(CloseCode.MAY_TRY_RECONNECT);
  }

  protected send(type: string, payload: unknown): Promise<unknown> {
    return this.room.request(type, payload);
  }
}

/** Joins the match with this code as a bot, or creates a match if the code is null. Then it waits for the first state. */
export function connect<Made extends Connection>(
  target: Target,
  code: string | null,
  options: JoinOptions & CreateOptions,
  wrap: (room: MatchRoom) => Made,
): Promise<Made> {
  const sdk = new Client(target.url, { headers: headersFor(target) });
  const full = { ...options, bot: true, protocol: PROTOCOL_VERSION, password: target.password, auth: target.auth };
  // The schema comes from the server's handshake, since a newer server may have more fields.
  const joining = code ? sdk.joinById<MatchState>(code, full) : sdk.create<MatchState>(ROOM_NAME, full);
  return new Promise((resolve, reject) => {
    let isLate = false;
    const timer = setTimeout(() => ((isLate = true), reject(new Error('a join timed out'))), JOIN_TIMEOUT_MS);
    joining
      .then(async (room) => {
        const made = wrap(room);
        await Promise.race([new Promise((arrived) => room.onStateChange.once(arrived)), made.closed]);
        if (isLate) return made.close();
        if (!made.isOpen) throw new Error('a connection closed before it had the state');
        resolve(made);
      })
      .catch(reject)
      .finally(() => clearTimeout(timer));
  });
}
