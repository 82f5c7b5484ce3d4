import { PROTOCOL_VERSION, ROOM_NAME } from '@holdline/shared/protocol/constants';
import type { CreateOptions, JoinOptions } from '@holdline/shared/protocol/joining';
import type { Messages } from '@holdline/shared/protocol/messages';
import { TICK_MS } from '@holdline/shared/rules/time';
import { MatchState } from '@holdline/shared/state/match-state';
import type { Room } from 'colyseus.js';
import type { AnswerTo, Request } from '../api/requests.ts';
import type { Fleet } from './fleet.ts';
import { record } from './histogram.ts';
import { countIn } from './sample.ts';

const JOIN_TIMEOUT_MS = 15_000;

/** A WebSocket frame's header is longer for a longer payload. */
export function frameBytes(payloadBytes: number): number {
  return payloadBytes + (payloadBytes < 126 ? 2 : payloadBytes < 65_536 ? 4 : 10);
}

/** One socket through the real SDK, with everything on it measured. */
export class Connection {
  isOpen = true;
  /** Settles when the socket closes, whoever closed it. */
  readonly closed: Promise<void>;
  private isLeaving = false;
  private lastPatch = { atMs: 0, tick: -1 };
  private clock = { atMs: 0, tick: 0, rate: 0 };

  private constructor(
    private readonly fleet: Fleet,
    private readonly room: Room<unknown, MatchState>,
  ) {
    room.reconnection.enabled = false;
    fleet.clients++;
    let farewell = '';
    room.onMessage('*', (type, message) => {
      if (type === 'farewell') farewell = (message as Messages['farewell']).reason;
    });
    room.onStateChange(() => this.timePatch());
    const { events } = room.connection;
    const deliver = events.onmessage;
    events.onmessage = (event: { data: ArrayBuffer }) => {
      fleet.sample.bytes += frameBytes(event.data.byteLength);
      deliver?.(event);
    };
    this.closed = new Promise((resolve) =>
      room.onLeave((code) => {
        this.isOpen = false;
        fleet.clients--;
        if (!this.isLeaving) fleet.fail(`the server closed a connection: ${farewell || `code ${code}`}`);
        resolve();
      }),
    );
  }

  /** Joins the match with this code, or with none creates one, and waits for its state. */
  static async open(fleet: Fleet, code: string | null, options: JoinOptions & CreateOptions): Promise<Connection> {
    const startMs = performance.now();
    const full = { ...options, bot: true, protocol: PROTOCOL_VERSION, password: fleet.plan.password };
    const joining = code ? fleet.sdk.joinById(code, full, MatchState) : fleet.sdk.create(ROOM_NAME, full, MatchState);
    const connection = await new Promise<Connection>((resolve, reject) => {
      let isLate = false;
      const timer = setTimeout(() => ((isLate = true), reject(new Error('a join timed out'))), JOIN_TIMEOUT_MS);
      joining
        .then(async (room) => {
          const made = new Connection(fleet, room);
          await Promise.race([new Promise((arrived) => room.onStateChange.once(arrived)), made.closed]);
          if (isLate) return made.close();
          if (!made.isOpen) throw new Error('a connection closed before it had the state');
          resolve(made);
        })
        .catch(reject)
        .finally(() => clearTimeout(timer));
    });
    record(fleet.sample.joinMs, performance.now() - startMs);
    return connection;
  }

  get code(): string {
    return this.room.roomId;
  }

  get state(): MatchState {
    return this.room.state;
  }

  /** The state's own tick stands still while nothing changes. */
  get tick(): number {
    const { atMs, tick, rate } = this.clock;
    return Math.max(this.state.tick, Math.floor(tick + (rate * (performance.now() - atMs)) / 1000));
  }

  /** Timed, but counted as neither accepted nor refused. With no answer it counts an error and gives `unavailable`. */
  readonly ask = (async (type: string, payload: unknown) => {
    const startMs = performance.now();
    try {
      const answer: unknown = await this.room.request(type, payload);
      record(this.fleet.sample.latencyMs, performance.now() - startMs);
      return answer;
    } catch (error) {
      if (this.isOpen && !this.isLeaving && this.room.connection.isOpen) {
        record(this.fleet.sample.latencyMs, performance.now() - startMs);
        this.fleet.fail(error);
      }
      return { ok: false, reason: 'unavailable' };
    }
  }) as Request;

  readonly request = (async (type: 'seat', payload: undefined) => {
    const answer = await this.ask(type, payload);
    if (answer.ok) this.fleet.sample.accepted++;
    else if (this.isOpen && !this.isLeaving) countIn(this.fleet.sample.refusals, answer.reason);
    return answer;
  }) as Request;

  async setClock(): Promise<void> {
    const answer: AnswerTo<'clock'> = await this.ask('clock');
    if (answer.ok) this.clock = { atMs: performance.now(), tick: answer.tick, rate: answer.rate };
  }

  /** Without `sayGoodbye`, it goes as a closed tab does. */
  close(sayGoodbye = true): Promise<void> {
    if (this.isOpen && !this.isLeaving) {
      this.isLeaving = true;
      void this.room.leave(sayGoodbye);
    }
    return this.closed;
  }

  private timePatch(): void {
    const { phase, tick, speed } = this.state;
    const { lastPatch } = this;
    const atMs = performance.now();
    if (phase === 'running' && lastPatch.tick >= 0) {
      const gapMs = atMs - lastPatch.atMs;
      record(this.fleet.sample.patchGapMs, gapMs);
      record(this.fleet.sample.patchDelayMs, gapMs - ((tick - lastPatch.tick) * TICK_MS) / speed);
    }
    lastPatch.atMs = atMs;
    lastPatch.tick = phase === 'running' ? tick : -1;
  }
}
