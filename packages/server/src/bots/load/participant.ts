import { setTimeout as delay } from 'node:timers/promises';
import { joinRefusalOf } from '@holdline/shared/protocol/join-refusals';
import type { CreateOptions, JoinOptions } from '@holdline/shared/protocol/joining';
import { TICK_MS } from '@holdline/shared/rules/time';
import type { Request } from '../api/requests.ts';
import { readTurn, TICKS_PER_TURN } from '../read-turn.ts';
import { Connection } from './connection.ts';
import type { Fleet } from './fleet.ts';

const TURN_MS = TICKS_PER_TURN * TICK_MS;
/** These go out whether or not the last was answered, so a stalled server can't thin out its own bad samples. */
const CLOCK_EVERY_MS = 2000;
const AWAY_MS = 1000;
const REJOIN_ATTEMPTS = 5;

/** Spread around the mean, so that clients don't act in step. */
function about(meanMs: number): number {
  return meanMs * (0.5 + Math.random());
}

/** One player or spectator, from joining a match to its end, through any drops on the way. */
export class Participant {
  private seat = -1;
  private isDismissed = false;
  private readonly memory = {};

  private constructor(
    private readonly fleet: Fleet,
    private readonly options: JoinOptions,
    private connection: Connection,
  ) {}

  static async join(fleet: Fleet, code: string | null, options: JoinOptions & CreateOptions): Promise<Participant> {
    const participant = new Participant(fleet, { ...options }, await Connection.open(fleet, code, options));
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
    return this.connection.state.phase === 'won' || this.connection.state.phase === 'lost';
  }

  /** Returns when the match has ended or this client has been dismissed, and throws if it can't get back in. */
  async play(): Promise<void> {
    await delay(Math.random() * TURN_MS);
    do await this.playWhileConnected(this.connection);
    while (!this.isDone && (await this.rejoin()));
  }

  dismiss(): Promise<void> {
    this.isDismissed = true;
    return this.connection.close();
  }

  private get isDone(): boolean {
    return this.isDismissed || this.hasSeenEnd;
  }

  private async playWhileConnected(connection: Connection): Promise<void> {
    const { churn } = this.fleet.plan;
    const dropAtMs = churn ? performance.now() + about(churn * 1000) : Infinity;
    const clock = setInterval(() => void connection.setClock(), CLOCK_EVERY_MS);
    try {
      if (this.seat >= 0 && connection.state.phase === 'lobby') await connection.request('ready');
      while (connection.isOpen && !this.isDone) {
        if (performance.now() >= dropAtMs) return await connection.close(false);
        const playing = this.seat >= 0 && connection.state.phase === 'running';
        await Promise.all([delay(TURN_MS), playing && this.takeTurn(connection)]);
      }
    } finally {
      clearInterval(clock);
    }
  }

  private async takeTurn(connection: Connection): Promise<void> {
    const { fleet, seat, memory } = this;
    const answers: Promise<unknown>[] = [];
    const request: Request = (type, payload) => {
      const answer = connection.request(type, payload);
      answers.push(answer);
      return answer;
    };
    try {
      const [pack, bot] = [await fleet.pack(connection.state.pack), await fleet.bot];
      const turn = readTurn({ pack, state: connection.state, seat, tick: connection.tick, memory, request });
      if (turn) await bot(turn);
    } catch (error) {
      fleet.fail(error);
    }
    await Promise.all(answers);
  }

  /** False if there is nothing to go back to. */
  private async rejoin(attemptsLeft = REJOIN_ATTEMPTS): Promise<boolean> {
    await delay(about(AWAY_MS));
    if (this.isDismissed) return false;
    try {
      this.connection = await Connection.open(this.fleet, this.code, this.options);
    } catch (error) {
      if (this.isDismissed || joinRefusalOf((error as Error).message) === 'ended') return false;
      if (attemptsLeft <= 1) throw error;
      this.fleet.fail(error);
      return this.rejoin(attemptsLeft - 1);
    }
    if (this.isDismissed) return this.connection.close().then(() => false);
    this.fleet.sample.rejoins++;
    const seating = await this.connection.ask('seat');
    if (seating.ok && seating.role === 'player' && seating.seat !== this.seat)
      this.fleet.fail('a token came back to a different seat');
    return true;
  }
}
