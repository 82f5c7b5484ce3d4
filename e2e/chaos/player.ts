import { setTimeout as delay } from 'node:timers/promises';
import { Client } from 'colyseus.js';
import { TestClient, until } from '../support/server.ts';
import { TimeoutError } from './checker.ts';

/** A page treats its connection as dead after this time. */
const ANSWER_TIMEOUT_MS = 3500;
const JOIN_WITHIN_MS = 8000;
const WAKE_WITHIN_MS = 20_000;
const SPOTS = [4, 10, 11, 12, 13];

const within = (ms, promise) =>
  Promise.race([promise, delay(ms, null, { ref: false }).then(() => Promise.reject(new TimeoutError('no answer')))]);

/** Asks every server at once, as friends on different nodes do. Returns the first that has the match, or the statuses. */
export async function wakeAnywhere(servers, code, token = '') {
  const asked = servers.map(async (server) => {
    const options = { method: 'POST', signal: AbortSignal.timeout(WAKE_WITHIN_MS) };
    const response = await server.fetch(`api/matches/${code}/wake?token=${token}`, options);
    await response.arrayBuffer();
    return response.ok ? { server } : Promise.reject(response.status);
  });
  return Promise.any(asked).catch(({ errors }) => ({ statuses: errors }));
}

/** Plays one seat of one match, comes back after every break, and tells the checker what it finds missing. */
export class Player {
  client: TestClient | null = null;
  /** When the latest request that got an answer was sent. */
  lastAnsweredMs = -Infinity;
  /** Why it can't come back, if it can't: 404, 410 or 422. */
  refusedWith = 0;
  /** The connection that it last dropped. */
  private previous: TestClient | null = null;
  private seating = null;
  private seq = 0;
  /** Requests that were answered `ok` and are not known to be lost. */
  private accepted = [];
  private seenTick = 0;
  private isStopped = false;

  constructor(
    private context,
    private code: string,
    public token?: string,
  ) {}

  get isUnsaved() {
    return this.client?.received('saving').at(-1)?.ok === false;
  }

  async play() {
    while (!this.isStopped && !this.refusedWith) {
      if (this.client) await within(ANSWER_TIMEOUT_MS, this.act(this.client)).catch(() => this.dropConnection());
      else await this.rejoin();
      await delay(this.context.random.between(100, 400));
    }
  }

  stop() {
    this.isStopped = true;
    this.client?.room.connection.close();
  }

  private async act(client) {
    const { phase, players } = client.state;
    const sentMs = performance.now();
    if (phase === 'running') await this.numbered(client, ...this.chooseRequest(client.state));
    // If the answer to a join was lost, its seat never becomes ready, so the host must start the match.
    else if (phase === 'lobby' && players.size > 1) await client.request(players.size > 2 ? 'start' : 'ready');
    const clock = await client.request('clock');
    if (!clock.ok) throw new Error(clock.reason);
    this.lastAnsweredMs = sentMs;
    this.seenTick = Math.floor(clock.tick);
  }

  /** Placements are saved in the journal, and gifts need a snapshot. */
  private chooseRequest({ entities }) {
    const { random, givesGifts } = this.context;
    const { seat } = this.seating;
    if (givesGifts && random.between(0, 7) === 0) return ['giveCredits', { to: seat ? 0 : 1, credits: 1 }];
    const unit = [...entities.values()].find((entity) => entity.seat === seat);
    if (unit) return ['startAction', { action: 'Action.Retreat', unit: unit.id }];
    return ['startAction', { action: 'Action.Place', class: 'guard', spot: random.pick(SPOTS) }];
  }

  private async numbered(client, type, payload) {
    const [seq, sentMs] = [++this.seq, performance.now()];
    const answer = await client.room.request(type, { ...payload, seq }, { timeout: 60_000 });
    if (!answer.ok) return;
    const request = { seq, sentMs, answeredMs: performance.now(), placed: answer.unit, retreated: payload.unit };
    this.context.checker.counts.accepted++;
    if (seq > client.lastKeptSeq) this.context.checker.lostRequest(this.code, request);
    else this.accepted.push(request);
  }

  private dropConnection() {
    this.previous = this.client;
    this.client = null;
  }

  private async rejoin() {
    const { checker, servers } = this.context;
    const wakeSentMs = performance.now();
    const { server, statuses } = await wakeAnywhere(servers(), this.code, this.token);
    if (!server) return void (this.refusedWith = statuses.find((status) => [404, 410, 422].includes(status)) ?? 0);
    const joining = new Client(server.url).joinById(this.code, { token: this.token }).then(async (room) => {
      const client = new TestClient(room);
      await until(() => client.state?.phase || client.closeCode !== null, 2 * JOIN_WITHIN_MS);
      return client;
    });
    try {
      const client = await within(JOIN_WITHIN_MS, joining);
      const [seating, clock] = await within(
        ANSWER_TIMEOUT_MS,
        Promise.all([client.request('seat'), client.request('clock')]),
      );
      if (!seating.ok || !clock.ok || this.isStopped) throw new Error(seating.reason ?? clock.reason ?? 'stopped');
      this.compare(client, seating, clock.tick);
      this.client = client;
    } catch (error) {
      joining.then(({ room }) => room.connection.close()).catch(() => {});
      if (!this.isStopped && !error.message.startsWith('ended')) checker.failedJoin(this.code, wakeSentMs, error);
    }
  }

  private compare(client, seating, tick) {
    const { checker } = this.context;
    const { code, previous } = this;
    if (previous) checker.counts.rejoins++;
    if (this.token && seating.token !== this.token)
      checker.lostRequest(code, this.seating ?? { sentMs: 0, answeredMs: 0 });
    const nowMs = performance.now();
    if (seating.token !== this.seating?.token) this.seating = { ...seating, sentMs: nowMs, answeredMs: nowMs };
    this.token = seating.token;

    for (const request of this.accepted) if (request.seq > seating.seq) checker.lostRequest(code, request);
    this.accepted = this.accepted.filter(({ seq }) => seq <= seating.seq);
    // The sequence number could be correct in a battle that was restored without its journal, so check the units too.
    const { placed, retreated } = this.accepted.find(({ seq }) => seq === seating.seq) ?? {};
    const has = (unit) => client.state.entities.has(String(unit));
    if ((placed && !has(placed)) || (retreated && has(retreated)))
      checker.violation(`${code} remembers request ${seating.seq}, and its field doesn't show it`);
    checker.lostTicks(code, this.seenTick - Math.ceil(tick));
    this.seenTick = Math.floor(tick);
    if (previous) this.tryOldLink(previous, seating.seq);
  }

  /** If an old copy of the match is still running, it must refuse this request. */
  private tryOldLink(old, lastKeptSeq) {
    old.lastKeptSeq = lastKeptSeq;
    this.previous = null;
    if (old.closeCode !== null) return;
    this.context.checker.counts.lateRequests++;
    const { checker } = this.context;
    old.room
      .request('seat', {}, { timeout: 60_000 })
      .then(({ ok }) => ok && checker.violation(`${this.code} answers in two places`))
      .catch(() => {})
      .finally(() => old.room.connection.close());
  }
}
