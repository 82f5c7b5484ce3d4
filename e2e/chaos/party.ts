import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { openReplay } from '../../packages/server/src/store/testing/offline-room.ts';
import { Player, wakeAnywhere } from './player.ts';

/** An enemy enters every 30 ticks, and a patch may be four ticks after. */
const LONGEST_SILENCE_TICKS = 34;
const ASK_WITHIN_MS = 3000;

/** Null for anything but a 200. */
async function ask(server, path, init = {}) {
  const response = await server.fetch(path, { ...init, signal: AbortSignal.timeout(ASK_WITHIN_MS) });
  const body = Buffer.from(await response.arrayBuffer());
  return response.ok ? body : null;
}

/** A woken match doesn't show the last hit or heal again, since those are only for animation. */
const NO_FLASH = { hitTick: 0, hitAmount: 0, healTick: 0, healAmount: 0 };

function battle({ tick, phase, leaks, kills, entities }) {
  const units = Object.values(entities).map((entity) => ({ ...entity, ...NO_FLASH }));
  return { tick, phase, leaks, kills, units };
}

/** What is wrong with an ended match's result and replay, given the state that its players last saw. */
function problemsOf({ result, file }, state) {
  const { segments, firstTick, lastTick, frameAt } = openReplay(file);
  const ticks = segments.flatMap((segment) => [segment.tick, ...segment.patches.map(({ tick }) => tick)]);
  const steps = ticks.slice(1).map((next, index) => next - ticks[index]);
  return [
    result.ticks !== state.tick && `a result at tick ${result.ticks}, and ended at ${state.tick}`,
    (firstTick !== 0 || lastTick !== state.tick) && `a replay from tick ${firstTick} to ${lastTick} of ${state.tick}`,
    Math.min(...steps) < 0 && 'a replay with a moment in it twice',
    Math.max(...steps) > LONGEST_SILENCE_TICKS && `a replay with a gap of ${Math.max(...steps)} ticks`,
    !isDeepStrictEqual(battle(frameAt(lastTick)), battle(state)) && 'a replay that ends on another frame',
  ].filter(Boolean);
}

async function readRecord(server, code) {
  const result = await ask(server, `api/results/${code}`);
  const file = result && (await ask(server, `api/replays/${code}`));
  return file && { result: JSON.parse(result), file };
}

/** Two players who play one match after another, while a third client keeps waking the match on every server. */
export class Party {
  isLastMatch = false;
  private isAbandoned = false;
  private code = '';
  private players: Player[] = [];
  private ended = [];

  constructor(private context) {}

  /** Whether both have had an answer since then, from one server that is saving their match. */
  isPlayingSince(sinceMs) {
    const hosts = new Set(this.players.map(({ client }) => client && new URL(client.socket.url).host));
    const isBack = ({ client, lastAnsweredMs, isUnsaved }) =>
      client?.closeCode === null && lastAnsweredMs > sinceMs && !isUnsaved;
    return hosts.size === 1 && this.players.every(isBack);
  }

  isOn(port) {
    return this.players.some(
      ({ client }) => client?.closeCode === null && Number(new URL(client.socket.url).port) === port,
    );
  }

  /** A match that is not running has nothing new to save, so it is not marked unsaved. */
  get isUnsaved() {
    return this.players.every(({ isUnsaved, client }) => isUnsaved || client?.state.phase !== 'running');
  }

  toString() {
    const describe = ({ client, isUnsaved }) =>
      client ? `${client.state.phase}${isUnsaved ? ', unsaved,' : ''} at ${new URL(client.socket.url).host}` : 'away';
    return `${this.code} (${this.players.map(describe).join(' and ')})`;
  }

  abandon() {
    this.isAbandoned = this.isLastMatch = true;
    for (const player of this.players) player.stop();
  }

  async play() {
    let next = null;
    while (next || !this.isLastMatch) {
      const { code, tokens = [], createdMs } = next || (await this.create());
      if (!code) break;
      this.context.checker.counts.matches++;
      this.code = code;
      this.players = [0, 1].map((index) => new Player(this.context, code, tokens[index]));
      for (const player of this.players) void player.play();
      void this.keepWaking(code);
      next = (await this.awaitEnd(createdMs)) && (await this.rematch());
      for (const player of this.players) player.stop();
    }
    this.code = '';
  }

  /** Call this after the last fault has ended. Later faults must not have changed or lost any result or replay. */
  async audit() {
    const { checker, servers } = this.context;
    for (const { code, result, state } of this.ended) {
      const record = await readRecord(servers()[0], code);
      if (!isDeepStrictEqual(record?.result, result)) checker.violation(`${code} has lost or changed its result`);
      else for (const problem of problemsOf(record, state)) checker.violation(`${code} now has ${problem}`);
    }
  }

  private async create() {
    const { random, servers } = this.context;
    const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"public":true}' };
    while (!this.isAbandoned) {
      const answer = await ask(random.pick(servers()), 'matchmake/create/match', init).catch(() => null);
      if (answer) return { code: JSON.parse(answer).roomId, createdMs: performance.now() };
      await delay(300);
    }
    return {};
  }

  private async rematch() {
    const [{ client }] = this.players;
    if (this.isLastMatch || !client || this.context.random.between(0, 1) === 0) return null;
    const { code } = await client.request('rematch').catch(() => ({}));
    return code && { code, tokens: this.players.map(({ token }) => token), createdMs: performance.now() };
  }

  /** This makes another node take the match at the first moment that it can. */
  private async keepWaking(code) {
    while (this.code === code) {
      await Promise.all(this.context.servers().map((server) => wakeAnywhere([server], code)));
      await delay(500);
    }
  }

  /** Returns whether the match ended, and was not lost. */
  private async awaitEnd(createdMs) {
    const { checker } = this.context;
    for (; !this.isAbandoned; await delay(300)) {
      const statuses = this.players.map(({ refusedWith }) => refusedWith);
      if (statuses.includes(404)) checker.counts.neverSaved += Number(checker.unknownCode(this.code, createdMs));
      else if (statuses.some(Boolean)) checker.violation(`${this.code} turned a player away with ${statuses}`);
      if (statuses.some(Boolean)) return false;
      if (await this.checkEnd().catch(() => false)) return true;
    }
    return false;
  }

  /** False until the store has the end that the players are looking at. */
  private async checkEnd() {
    const { checker, random, servers } = this.context;
    const [player] = this.players;
    const { client } = player;
    if (client?.state.phase !== 'lost') return false;
    const record = await readRecord(random.pick(servers()), this.code);
    // If this link has failed meanwhile, the match may have gone back and ended in another way.
    if (!record || !(await client.request('clock')).ok || player.isUnsaved) return false;
    const { code } = this;
    const state = client.state.toJSON();
    const { recent } = JSON.parse(await ask(random.pick(servers()), 'api/records'));
    for (const problem of problemsOf(record, state)) checker.violation(`${code} has ${problem}`);
    const rows = recent.filter((row) => row.code === code).length;
    if (rows !== 1) checker.violation(`${code} is in the records ${rows} times`);
    this.ended.push({ code, result: record.result, state });
    checker.counts.ended++;
    return true;
  }
}
