import { setTimeout as delay } from 'node:timers/promises';
import { Client } from 'colyseus.js';
import { expect } from 'vitest';
import { readTurn } from '../../packages/server/src/bots/read-turn.ts';
import { standardBot } from '../../packages/server/src/bots/strategy/standard-bot.ts';
import { openReplay } from '../../packages/server/src/store/testing/offline-room.ts';
import { TestClient, until } from './server.ts';

export const wake = (server, code, token?) =>
  server
    .fetch(`api/matches/${code}/wake${token ? `?token=${token}` : ''}`, { method: 'POST' })
    .then(({ status }) => status);

export async function replayOf(server, code) {
  const response = await server.fetch(`api/replays/${code}`);
  expect(response.status).toBe(200);
  return openReplay(new Uint8Array(await response.arrayBuffer()));
}

/** A player of the quick pack who comes back by token, as a page does. Safe in concurrent tests. */
export class RejoiningPlayer {
  client: TestClient;
  seating;
  /** The first state of the latest connection, from before any countdown could run out. */
  arrival;
  /** Each accepted request, and the tick at which it was made. */
  accepted: { seq: number; tick: number }[] = [];
  private pack;
  private seq = 0;
  private bot = standardBot();

  get code() {
    return this.client.code;
  }

  get state() {
    return this.client.state;
  }

  /** Opens a lobby with one bot teammate. */
  static async create(server, options = {}) {
    const player = new RejoiningPlayer();
    await player.enter(new Client(server.url).create('match', { name: 'Ada', ...options }));
    await player.fetchPack(server);
    await player.client.request('addBot');
    return player;
  }

  static async join(server, code, token?) {
    const player = new RejoiningPlayer();
    await player.enter(new Client(server.url).joinById(code, { token }));
    await player.fetchPack(server);
    return player;
  }

  /** Retries until the match is running again and the player has rejoined. */
  async rejoin(server) {
    const { code } = this;
    const attempt = async () =>
      (await wake(server, code)) === 200 &&
      (await this.enter(new Client(server.url).joinById(code, { token: this.seating.token })), true);
    await until(() => attempt().catch(() => false), 40_000);
  }

  async start() {
    await this.client.request('ready');
    await this.running();
  }

  running() {
    return until(() => this.state.phase === 'running');
  }

  async tick() {
    return Math.floor((await this.client.request('clock')).tick);
  }

  /** Plays as the standard bot does, and makes a small gift each turn, so that requests never stop. */
  async play(ms: number) {
    const { seat } = this.seating;
    const endMs = performance.now() + ms;
    const request = async (type, payload) => {
      const seq = ++this.seq;
      const asking = this.client.request(type, { ...payload, seq });
      // The server answers in order, so this is the tick of the request.
      const [answer, tick] = await Promise.all([asking, this.tick()]).catch(() => [{ ok: false }]);
      if (answer.ok) this.accepted.push({ seq, tick });
      return answer;
    };
    while (performance.now() < endMs) {
      await request('giveCredits', { to: 1 - seat, credits: 1 });
      const { pack, state } = this;
      if (state.phase === 'running') this.bot(readTurn({ pack, state, seat, tick: state.tick, memory: {}, request }));
      await delay(Math.min(400, Math.max(endMs - performance.now(), 0)));
    }
  }

  /** Calls the wave that ends the match. */
  async lose() {
    await this.running();
    await until(() => this.state.wave > 0);
    expect(await this.client.request('vote', { topic: 'wave' })).toEqual({ ok: true });
    await until(() => this.state.phase === 'lost');
  }

  /** Expects one result, and a replay with no gap whose last frame is the state that this player saw. */
  async expectWholeRecord(server) {
    const result = await until(() => server.json(`api/results/${this.code}`).then((found) => found.outcome && found));
    const { tick, kills, leaks } = this.state;
    expect(result).toMatchObject({ code: this.code, outcome: 'lost', ticks: tick, kills, leaks });

    const { segments, firstTick, lastTick, frameAt } = await replayOf(server, this.code);
    expect([firstTick, lastTick]).toEqual([0, tick]);
    expect(frameAt(lastTick)).toEqual(this.state.toJSON());
    const ticks = segments.flatMap((segment) => [segment.tick, ...segment.patches.map((patch) => patch.tick)]);
    const steps = ticks.slice(1).map((next, index) => next - ticks[index]);
    expect(Math.min(...steps), 'no moment is there twice').toBeGreaterThanOrEqual(0);
    expect(Math.max(...steps), 'a blob enters every 30 ticks').toBeLessThanOrEqual(34);
  }

  private async fetchPack(server) {
    this.pack = await server.json(`api/packs/${this.state.pack}`);
  }

  private async enter(joining) {
    const room = await joining;
    const client = new TestClient(room);
    let arrival;
    room.onStateChange((state) => (arrival ??= state.toJSON()));
    await until(() => arrival || client.closeCode !== null);
    this.seating = await client.request('seat');
    this.client = client;
    this.arrival = arrival;
  }
}
