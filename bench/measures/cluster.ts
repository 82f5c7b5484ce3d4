import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { Load, SETTLE_SECONDS, type Reading } from '../harness/load.ts';
import { figure, printTable, type BenchOptions } from '../harness/print.ts';
import { ServerProcess } from '../harness/server-process.ts';

const REDIS_TOTALS = ['used_cpu_sys', 'used_cpu_user', 'total_commands_processed', 'total_net_input_bytes'];

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Starts a private Redis with the append-only file on, as a real cluster needs. */
async function withRedis<Result>(use: (url: string, redis: Redis) => Promise<Result>): Promise<Result> {
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), 'holdline-redis-'))];
  const flags = ['--port', String(port), '--bind', '127.0.0.1', '--dir', folder, '--appendonly', 'yes', '--save', ''];
  const child = spawn('redis-server', flags, { stdio: 'ignore' });
  await once(child, 'spawn');
  const url = `redis://127.0.0.1:${port}`;
  const redis = new Redis(url).on('error', () => {});
  try {
    await redis.ping();
    return await use(url, redis);
  } finally {
    redis.disconnect();
    child.kill('SIGKILL');
    await once(child, 'exit');
    rmSync(folder, { recursive: true });
  }
}

async function totalsOf(redis?: Redis): Promise<number[]> {
  const info = (await redis?.info()) ?? '';
  return REDIS_TOTALS.map((name) => Number(new RegExp(`^${name}:([\\d.]+)`, 'm').exec(info)?.[1] ?? 0));
}

function rowOf(label: string, { cpuMs, rooms, latencyMs, failures }: Reading, redisRates: number[]): string[] {
  const [system = 0, user = 0, commands = 0, bytes = 0] = redisRates.map((rate) => rate / rooms);
  const figures = [
    cpuMs / rooms,
    latencyMs.p50,
    latencyMs.p99,
    failures,
    1000 * (system + user),
    commands,
    bytes / 1000,
  ];
  return [label, ...figures.map((value) => figure(value, 2))];
}

export async function cluster({ rooms, seconds }: BenchOptions): Promise<void> {
  const measure = (label: string, servers: [ServerProcess, ...ServerProcess[]], redis?: Redis): Promise<string[]> =>
    Load.with(servers, async (load) => {
      await load.growTo(rooms);
      await load.read(SETTLE_SECONDS);
      const before = await totalsOf(redis);
      const reading = await load.read(seconds);
      const rates = (await totalsOf(redis)).map((total, index) => (total - (before[index] ?? 0)) / seconds);
      return rowOf(label, reading, rates);
    });

  const two = await withRedis((url, redis) =>
    ServerProcess.with({ kind: 'holdline', redis: url }, (first) =>
      ServerProcess.with({ kind: 'holdline', redis: url }, (second) =>
        measure('two nodes, Redis', [first, second], redis),
      ),
    ),
  ).catch((error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? null : Promise.reject(error)));
  if (!two) return console.log('Install redis-server to measure a cluster.');
  const one = await ServerProcess.with({ kind: 'holdline' }, (server) => measure('one node, SQLite', [server]));
  console.log('Rates are for one room and one second.');
  printTable([`${rooms} rooms`, 'CPU ms', 'p50 ms', 'p99 ms', 'failed', 'Redis CPU ms', 'commands', 'kB in'], one, two);
}
