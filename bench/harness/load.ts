import { performance } from 'node:perf_hooks';
import { setTimeout as delay } from 'node:timers/promises';
import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import type { Answer } from '@holdline/shared/protocol/answers';
import { sum } from '@holdline/shared/rules/numbers';
import { frameBytes } from '../../packages/server/src/bots/load/connection.ts';
import {
  createTimings,
  percentilesOf,
  recordMs,
  type Percentiles,
  type Timings,
} from '../../packages/server/src/bots/load/timings.ts';
import { ORDERS_PER_SECOND } from '../hero-orders.ts';
import type { Recording, Usage } from '../server/contract.ts';
import { isPatch, joinMatch, openBattle, undecoded, type BenchClient } from './clients.ts';
import type { ServerProcess } from './server-process.ts';

/** Long enough for V8 to optimise the hot code. */
export const SETTLE_SECONDS = 15;
const ACTION_EVERY_MS = 2000;
const OPENED_AT_ONCE = 4;

/** Rates are for each second. */
export interface Reading {
  rooms: number;
  /** All the servers together. */
  cpuMs: number;
  /** Event loop utilisation, from 0 to 1, of the busiest server and of the clients' process. */
  serverBusy: number;
  generatorBusy: number;
  ticksPerRoom: number;
  encodesPerRoom: number;
  fullEncodesPerRoom: number;
  patchesPerClient: number;
  bytesPerClient: number;
  latencyMs: Percentiles;
  /** Requests that were refused or not answered. */
  failures: number;
}

function emptyCounts(): { bytes: number; patches: number; failures: number; latencyMs: Timings } {
  return { bytes: 0, patches: 0, failures: 0, latencyMs: createTimings() };
}

/** Battles on one server or a cluster, with players who each send a request every two seconds. */
export class Load {
  /** What the first player of each room was sent during the last reading that recorded. */
  recordings: Recording[] = [];
  private readonly codes: string[] = [];
  private readonly clients: BenchClient[] = [];
  private readonly timers: NodeJS.Timeout[] = [];
  private counts = emptyCounts();
  private recordingSinceMs: number | null = null;

  private constructor(private readonly servers: [ServerProcess, ...ServerProcess[]]) {}

  static async with<Result>(servers: Load['servers'], use: (load: Load) => Promise<Result>): Promise<Result> {
    const load = new Load(servers);
    try {
      return await use(load);
    } finally {
      load.timers.forEach(clearTimeout);
      for (const client of load.clients) client.close();
    }
  }

  async growTo(rooms: number): Promise<void> {
    let next = this.codes.length;
    const openRooms = async (): Promise<void> => {
      while (next < rooms) await this.open(next++);
    };
    await Promise.all(Array.from({ length: OPENED_AT_ONCE }, openRooms));
  }

  async addSpectators(countInEachRoom: number): Promise<void> {
    for (const code of this.codes)
      for (let index = 0; index < countInEachRoom; index++)
        this.add(undecoded(await joinMatch(this.servers[0].port, code, { role: 'spectator' })));
  }

  dropSpectators(): void {
    for (const spectator of this.clients.splice(this.codes.length * MAX_PLAYERS)) spectator.close();
  }

  async read(seconds: number, isRecorded = false): Promise<Reading> {
    const usage = (): Promise<Usage[]> => Promise.all(this.servers.map((server) => server.call('usage')));
    const before = await usage();
    const counts = (this.counts = emptyCounts());
    const [startMs, utilisation] = [performance.now(), performance.eventLoopUtilization()];
    if (isRecorded) {
      this.recordingSinceMs = startMs;
      this.recordings = this.codes.map(() => ({ durationMs: seconds * 1000, frames: [] }));
    }
    await delay(seconds * 1000);
    this.recordingSinceMs = null;
    const after = await usage();
    this.counts = emptyCounts();

    const elapsed = (performance.now() - startMs) / 1000;
    const rates = (name: keyof Usage): number[] =>
      after.map((each, index) => (each[name] - (before[index]?.[name] ?? 0)) / elapsed);
    const rate = (name: keyof Usage): number => sum(rates(name));
    const rooms = this.codes.length;
    return {
      rooms,
      cpuMs: rate('cpuMs'),
      serverBusy: Math.max(...rates('mainThreadMs')) / 1000,
      generatorBusy: performance.eventLoopUtilization(utilisation).utilization,
      ticksPerRoom: rate('ticks') / rooms,
      encodesPerRoom: rate('encodes') / rooms,
      fullEncodesPerRoom: rate('fullEncodes') / rooms,
      patchesPerClient: counts.patches / elapsed / this.clients.length,
      bytesPerClient: counts.bytes / elapsed / this.clients.length,
      latencyMs: percentilesOf(counts.latencyMs),
      failures: counts.failures,
    };
  }

  private async open(index: number): Promise<void> {
    const { code, players } = await openBattle(this.servers[index % this.servers.length] ?? this.servers[0], index);
    this.codes.push(code);
    for (const [seat, player] of players.entries()) {
      this.add(player, seat === 0 ? index : -1);
      if (player.act) this.repeat(player.act, ACTION_EVERY_MS);
      if (player.lead) this.repeat(player.lead, 1000 / ORDERS_PER_SECOND);
    }
  }

  private repeat(request: () => Promise<Answer>, everyMs: number): void {
    const begin = (): number => this.timers.push(setInterval(() => void this.time(request), everyMs));
    this.timers.push(setTimeout(begin, Math.random() * everyMs));
  }

  private add(client: BenchClient, recording = -1): void {
    this.clients.push(client);
    client.onFrame = (bytes) => {
      this.counts.bytes += frameBytes(bytes.length);
      if (!isPatch(bytes)) return;
      this.counts.patches++;
      if (this.recordingSinceMs === null) return;
      const atMs = performance.now() - this.recordingSinceMs;
      this.recordings[recording]?.frames.push({ atMs, bytes: Uint8Array.from(bytes) });
    };
  }

  private async time(request: () => Promise<Answer>): Promise<void> {
    const startMs = performance.now();
    const answer = await request().catch(() => null);
    recordMs(this.counts.latencyMs, performance.now() - startMs);
    if (!answer?.ok) this.counts.failures++;
  }
}
