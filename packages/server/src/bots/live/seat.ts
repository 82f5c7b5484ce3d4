import { setTimeout as delay } from 'node:timers/promises';
import type { Pack } from '@holdline/shared/content/pack';
import { formatCode } from '@holdline/shared/protocol/code';
import { joinRefusalMessage } from '@holdline/shared/protocol/join-refusals';
import { UserError } from '../../user-error.ts';
import { CLOCK_EVERY_MS, connect, Connection } from './connection.ts';
import { describeJoinFailure, LAST_FAREWELLS, mayPass } from './failures.ts';
import { fetchPack, giveUpSeat, wakeMatch, type Target } from './target.ts';

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 5000;

export interface SeatOptions extends Target {
  code: string;
  name: string;
  invite?: string;
  /** How long to keep trying after a connection is lost. */
  reconnectSeconds: number;
}

/** A bot's place in a party. Its token keeps it through lost connections, restarts and an expedition's stages. */
export class Seat {
  index = -1;
  code: string;
  private token?: string;
  private entering?: Promise<Connection>;
  private isGivenUp = false;
  private pack?: { hash: string; content: Pack };

  constructor(private readonly options: SeatOptions) {
    this.code = options.code;
  }

  /** The first join is tried once, so that a mistake is reported at once. */
  take(): Promise<Connection> {
    return this.enter().catch((error: unknown) => {
      throw new UserError(`Cannot join ${formatCode(this.code)}: ${describeJoinFailure(error)}`);
    });
  }

  /** Comes back after `lost` has closed, unless the server meant that to be the end. */
  async retake(lost: Connection): Promise<Connection> {
    const lastWords = lost.farewell && LAST_FAREWELLS[lost.farewell];
    if (!lastWords) return this.persist(() => this.enter());
    // The seat is gone, or is now another connection's.
    if (lost.farewell !== 'flooding') this.token = undefined;
    throw new UserError(lastWords);
  }

  /** Goes on from a stage that was won to the next. */
  async follow(won: Connection): Promise<Connection> {
    let connection = won;
    this.code = await this.persist(async () => {
      if (connection.state.rematch) return connection.state.rematch;
      if (!connection.isOpen) connection = await this.enter();
      const answer = await connection.ask('rematch');
      if (!answer.ok) throw new Error('the server did not open the next stage');
      return answer.code;
    });
    void connection.close();
    return this.persist(() => this.enter());
  }

  async packOf({ state: { pack: hash } }: Connection): Promise<Pack> {
    if (this.pack?.hash !== hash)
      this.pack = { hash, content: await this.persist(() => fetchPack(this.options, hash)) };
    return this.pack.content;
  }

  /** Frees the seat for somebody else. If the server can't be told, it treats the bot as a player who is away. */
  async giveUp(): Promise<void> {
    this.isGivenUp = true;
    // A join that is under way brings the token.
    await this.entering?.catch(() => {});
    if (this.token) await giveUpSeat(this.options, this.code, this.token).catch(() => {});
  }

  private enter(): Promise<Connection> {
    if (this.isGivenUp) return Promise.reject(new Error('the seat was given up'));
    return (this.entering = this.join());
  }

  private async join(): Promise<Connection> {
    const { options, code, token } = this;
    await wakeMatch(options, code, token);
    const joining = { name: options.name, role: 'player', token, invite: options.invite } as const;
    const connection = await connect(options, code, joining, (room) => new Connection(room));
    const [seating] = await Promise.all([connection.ask('seat'), connection.syncClock()]);
    if (!seating.ok || seating.role !== 'player') {
      connection.abandon();
      throw new Error(joinRefusalMessage(seating.ok ? 'full' : 'unavailable'));
    }
    [this.index, this.token] = [seating.seat, seating.token];

    // A socket may not report a dead link for minutes, but an unanswered request does.
    const clock = setInterval(async () => (await connection.syncClock()) || connection.abandon(), CLOCK_EVERY_MS);
    void connection.closed.then(() => clearInterval(clock));
    return connection;
  }

  private async persist<Result>(attempt: () => Promise<Result>): Promise<Result> {
    const { reconnectSeconds } = this.options;
    const lastMs = performance.now() + 1000 * reconnectSeconds;
    for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(2 * waitMs, SLOWEST_RETRY_MS)) {
      try {
        return await attempt();
      } catch (error) {
        const [match, why, leftMs] = [formatCode(this.code), describeJoinFailure(error), lastMs - performance.now()];
        if (!mayPass(error)) throw new UserError(`Cannot rejoin ${match}: ${why}`);
        if (leftMs <= 0) throw new UserError(`Gave up on ${match} after ${reconnectSeconds} s: ${why}`);
        await delay(Math.min(waitMs, leftMs));
      }
    }
  }
}
