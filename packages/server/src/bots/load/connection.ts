import type { CreateOptions, JoinOptions } from '@holdline/shared/protocol/joining';
import type { Requester } from '@holdline/shared/protocol/requests';
import { TICK_MS } from '@holdline/shared/rules/time';
import { connect, Connection, type MatchRoom } from '../live/connection.ts';
import { countIn } from './sample.ts';
import type { WorkerContext } from './worker-context.ts';

/** A WebSocket frame's header is longer for a longer payload. */
export function frameBytes(payloadBytes: number): number {
  return payloadBytes + (payloadBytes < 126 ? 2 : payloadBytes < 65_536 ? 4 : 10);
}

/** A connection that measures its own traffic and timings. */
export class MeasuredConnection extends Connection {
  private lastPatch = { atMs: 0, tick: -1 };

  private constructor(
    private readonly context: WorkerContext,
    room: MatchRoom,
  ) {
    super(room);
    context.clients++;
    room.onStateChange(() => this.timePatch());
    const { events } = room.connection;
    const deliver = events.onmessage;
    events.onmessage = (event: { data: ArrayBuffer }) => {
      context.sample.bytes += frameBytes(event.data.byteLength);
      deliver?.(event);
    };
    room.onLeave((code) => {
      context.clients--;
      if (!this.isLeaving) context.fail(`the server closed a connection: ${this.farewell ?? `code ${code}`}`);
    });
  }

  static async open(
    context: WorkerContext,
    code: string | null,
    options: JoinOptions & CreateOptions,
  ): Promise<MeasuredConnection> {
    const startMs = performance.now();
    const connection = await connect(context.plan, code, options, (room) => new MeasuredConnection(context, room));
    context.sample.joinMs.push(performance.now() - startMs);
    return connection;
  }

  /** Unlike `ask`, this counts the request as accepted or refused. */
  readonly request = (async (type: 'seat', payload: undefined) => {
    const answer = await this.ask(type, payload);
    if (answer.ok) this.context.sample.accepted++;
    else if (this.isOpen && !this.isLeaving) countIn(this.context.sample.refusals, answer.reason);
    return answer;
  }) as Requester;

  /** Times every request. A missing answer counts as an error. */
  protected override async send(type: string, payload: unknown): Promise<unknown> {
    const startMs = performance.now();
    try {
      const answer = await super.send(type, payload);
      this.context.sample.latencyMs.push(performance.now() - startMs);
      return answer;
    } catch (error) {
      if (this.isOpen && !this.isLeaving && this.room.connection.isOpen) {
        this.context.sample.latencyMs.push(performance.now() - startMs);
        this.context.fail(error);
      }
      throw error;
    }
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
