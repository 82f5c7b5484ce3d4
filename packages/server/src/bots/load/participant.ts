import { setTimeout as delay } from 'node:timers/promises';
import { joinRefusalOf } from '@holdline/shared/protocol/join-refusals';
import type { CreateOptions, JoinOptions } from '@holdline/shared/protocol/joining';
import { CLOCK_EVERY_MS } from '../live/connection.ts';
import { takeTurn, TURN_MS } from '../live/take-turn.ts';
import { variedHeroes } from '../varied-heroes.ts';
import { MeasuredConnection } from './connection.ts';
import type { WorkerContext } from './worker-context.ts';

const AWAY_MS = 1000;
const REJOIN_ATTEMPTS = 5;

/** Returns a random time around the mean, so that clients do not all act at once. */
function jitter(meanMs: number): number {
  return meanMs * (0.5 + Math.random());
}

/** One player or spectator, from joining a match to its end, through any drops on the way. */
export class Participant {
  private seat = -1;
  private hasLeft = false;
  private readonly memory = {};

  private constructor(
    private readonly context: WorkerContext,
    private readonly options: JoinOptions,
    private connection: MeasuredConnection,
  ) {}

  static async join(
    context: WorkerContext,
    code: string | null,
    options: JoinOptions & CreateOptions,
  ): Promise<Participant> {
    const participant = new Participant(context, { ...options }, await MeasuredConnection.open(context, code, options));
    const seating = await participant.connection.ask('seat');
    if (seating.ok && seating.role === 'player') {
      participant.seat = seating.seat;
      participant.options.token = seating.token;
    }
    return participant;
  }

  get code(): string {
    return this.connection.code;
  }

  get hasSeenEnd(): boolean {
    return this.connection.hasEnded;
  }

  /** Returns when the match has ended or this client has left. Throws if it cannot rejoin after a drop. */
  async play(): Promise<void> {
    await delay(Math.random() * TURN_MS);
    do await this.playWhileConnected(this.connection);
    while (!this.isDone && (await this.rejoin()));
  }

  leave(): Promise<void> {
    this.hasLeft = true;
    return this.connection.close();
  }

  private get isDone(): boolean {
    return this.hasLeft || this.hasSeenEnd;
  }

  private async playWhileConnected(connection: MeasuredConnection): Promise<void> {
    const { churn } = this.context.plan;
    const dropAtMs = churn ? performance.now() + jitter(churn * 1000) : Infinity;
    const clock = setInterval(() => void connection.syncClock(), CLOCK_EVERY_MS);
    try {
      let readyInPack = '';
      while (connection.isOpen && !this.isDone) {
        if (performance.now() >= dropAtMs) return await connection.close(false);
        // A host who changes the pack makes everybody unready, and its heroes are others.
        if (this.seat >= 0 && connection.state.phase === 'lobby' && connection.state.pack !== readyInPack) {
          readyInPack = connection.state.pack;
          await this.getReady(connection);
        }
        const playing = this.seat >= 0 && connection.state.phase === 'running';
        await Promise.all([delay(TURN_MS), playing && this.takeTurn(connection)]);
      }
    } finally {
      clearInterval(clock);
    }
  }

  /** The standard bot's seats take different heroes. A bot file is left with the first. */
  private async getReady(connection: MeasuredConnection): Promise<void> {
    const { context, seat } = this;
    const { level, pack: hash } = connection.state;
    const hero = variedHeroes(await context.pack(hash), seat + 1, level - 1)[seat];
    if (hero !== undefined && context.plan.bot === undefined) await connection.request('chooseHero', { hero });
    await connection.request('ready');
  }

  private async takeTurn(connection: MeasuredConnection): Promise<void> {
    const { context, seat, memory } = this;
    try {
      const [pack, bot] = [await context.pack(connection.state.pack), await context.bot];
      await takeTurn(connection, { bot, pack, seat, memory, request: connection.request });
    } catch (error) {
      context.fail(error);
    }
  }

  /** Returns false if the match has ended or this client has left. */
  private async rejoin(attemptsLeft = REJOIN_ATTEMPTS): Promise<boolean> {
    await delay(jitter(AWAY_MS));
    if (this.hasLeft) return false;
    try {
      this.connection = await MeasuredConnection.open(this.context, this.code, this.options);
    } catch (error) {
      if (this.hasLeft || joinRefusalOf((error as Error).message) === 'ended') return false;
      if (attemptsLeft <= 1) throw error;
      this.context.fail(error);
      return this.rejoin(attemptsLeft - 1);
    }
    if (this.hasLeft) return this.connection.close().then(() => false);
    this.context.sample.rejoins++;
    const seating = await this.connection.ask('seat');
    if (seating.ok && seating.role === 'player' && seating.seat !== this.seat)
      this.context.fail('a token came back to a different seat');
    return true;
  }
}
