import { PROTOCOL_VERSION, ROOM_NAME } from '@holdline/shared/protocol/constants';
import type { CreateOptions, JoinOptions } from '@holdline/shared/protocol/joining';
import type { Messages } from '@holdline/shared/protocol/messages';
import type { AnswerTo, Requester } from '@holdline/shared/protocol/requests';
import { TICK_MS } from '@holdline/shared/rules/time';
import type { MatchState } from '@holdline/shared/state/match-state';
import type { Room } from 'colyseus.js';
import { PingLog } from '../../match/pings.ts';
import { countIn } from './sample.ts';
import type { WorkerContext } from './worker-context.ts';

const JOIN_TIMEOUT_MS = 15_000;

/** A WebSocket frame's header is longer for a longer payload. */
export function frameBytes(payloadBytes: number): number {
  return payloadBytes + (payloadBytes < 126 ? 2 : payloadBytes < 65_536 ? 4 : 10);
}

/** One connection through the real SDK. It measures its own traffic and timings. */
export class Connection {
  isOpen = true;
  /** Settles when the socket closes, whoever closed it. */
  readonly closed: Promise<void>;
  readonly pings = new PingLog();
  private isLeaving = false;
  private lastPatch = { atMs: 0, tick: -1 };
  private clock = { atMs: 0, tick: 0, rate: 0 };

  private constructor(
    private readonly context: WorkerContext,
    private readonly room: Room<unknown, MatchState>,
  ) {
    room.reconnection.enabled = false;
    context.clients++;
    let farewell = '';
    room.onMessage('*', (type, message) => {
      if (type === 'farewell') farewell = (message as Messages['farewell']).reason;
      if (type === 'ping') this.pings.add(message as Messages['ping'], this.tick);
    });
    room.onStateChange(() => this.timePatch());
    const { events } = room.connection;
    const deliver = events.onmessage;
    events.onmessage = (event: { data: ArrayBuffer }) => {
      context.sample.bytes += frameBytes(event.data.byteLength);
      deliver?.(event);
    };
    this.closed = new Promise((resolve) =>
      room.onLeave((code) => {
        this.isOpen = false;
        context.clients--;
        if (!this.isLeaving) context.fail(`the server closed a connection: ${farewell || `code ${code}`}`);
        resolve();
      }),
    );
  }

  /** Joins the match with this code, or creates a match if the code is null. Then it waits for the first state. */
  static async open(
    context: WorkerContext,
    code: string | null,
    options: JoinOptions & CreateOptions,
  ): Promise<Connection> {
    const startMs = performance.now();
    const full = { ...options, bot: true, protocol: PROTOCOL_VERSION, password: context.plan.password };
    // The schema comes from the server's handshake, since a newer server may have more fields.
    const joining = code
      ? context.sdk.joinById<MatchState>(code, full)
      : context.sdk.create<MatchState>(ROOM_NAME, full);
    const connection = await new Promise<Connection>((resolve, reject) => {
      let isLate = false;
      const timer = setTimeout(() => ((isLate = true), reject(new Error('a join timed out'))), JOIN_TIMEOUT_MS);
      joining
        .then(async (room) => {
          const made = new Connection(context, room);
          await Promise.race([new Promise((arrived) => room.onStateChange.once(arrived)), made.closed]);
          if (isLate) return made.close();
          if (!made.isOpen) throw new Error('a connection closed before it had the state');
          resolve(made);
        })
        .catch(reject)
        .finally(() => clearTimeout(timer));
    });
    context.sample.joinMs.push(performance.now() - startMs);
    return connection;
  }

  get code(): string {
    return this.room.roomId;
  }

  get state(): MatchState {
    return this.room.state;
  }

  /** An estimate from the clock, because the tick in the state is updated only when something else changes. */
  get tick(): number {
    const { atMs, tick, rate } = this.clock;
    return Math.max(this.state.tick, Math.floor(tick + (rate * (performance.now() - atMs)) / 1000));
  }

  /** Sends and times a request, but does not count it as accepted or refused. A missing answer counts as an error. */
  readonly ask = (async (type: string, payload: unknown) => {
    const startMs = performance.now();
    try {
      const answer: unknown = await this.room.request(type, payload);
      this.context.sample.latencyMs.push(performance.now() - startMs);
      return answer;
    } catch (error) {
      if (this.isOpen && !this.isLeaving && this.room.connection.isOpen) {
        this.context.sample.latencyMs.push(performance.now() - startMs);
        this.context.fail(error);
      }
      return { ok: false, reason: 'unavailable' };
    }
  }) as Requester;

  readonly request = (async (type: 'seat', payload: undefined) => {
    const answer = await this.ask(type, payload);
    if (answer.ok) this.context.sample.accepted++;
    else if (this.isOpen && !this.isLeaving) countIn(this.context.sample.refusals, answer.reason);
    return answer;
  }) as Requester;

  async syncClock(): Promise<void> {
    const answer: AnswerTo<'clock'> = await this.ask('clock');
    if (answer.ok) this.clock = { atMs: performance.now(), tick: answer.tick, rate: answer.rate };
  }

  /** If `isConsented` is false, the server sees a dropped connection, as when a tab is closed. */
  close(isConsented = true): Promise<void> {
    if (this.isOpen && !this.isLeaving) {
      this.isLeaving = true;
      void this.room.leave(isConsented);
    }
    return this.closed;
  }

  private timePatch(): void {
    const { phase, tick, speed } = this.state;
    const { lastPatch } = this;
    const atMs = performance.now();
    if (phase === 'running' && lastPatch.tick >= 0) {
      const gapMs = atMs - lastPatch.atMs;
      this.context.sample.patchGapMs.push(gapMs);
      this.context.sample.patchDelayMs.push(gapMs - ((tick - lastPatch.tick) * TICK_MS) / speed);
    }
    lastPatch.atMs = atMs;
    lastPatch.tick = phase === 'running' ? tick : -1;
  }
}
