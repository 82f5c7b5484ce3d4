import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { needProgram } from '../../testing/needs.ts';
import { freePort, until } from './server.ts';

export const REDIS = needProgram('redis-server');

/** A real, append-only Redis on a free port. `await using redis = await startRedis()` stops it by itself. */
export async function startRedis(...settings: string[]) {
  const dir = mkdtempSync(join(tmpdir(), 'holdline-redis-'));
  const port = await freePort();
  let child;
  let exited;

  async function start() {
    const args = ['--port', String(port), '--bind', '127.0.0.1', '--dir', dir, '--appendonly', 'yes', '--save', ''];
    child = spawn(REDIS, [...args, ...settings], { stdio: ['ignore', 'pipe', 'inherit'] });
    const killAtExit = () => child.kill('SIGKILL');
    process.once('exit', killAtExit);
    exited = once(child, 'close').then(() => process.off('exit', killAtExit));
    let output = '';
    await new Promise<void>((ready, fail) => {
      child.stdout.on('data', (chunk) => (output += chunk).includes('Ready to accept connections') && ready());
      exited.then(() => fail(new Error(`Redis ended before it was ready:\n${output}`)));
    });
  }

  /** Keeps the data for the next `start`, unless `forget` is set. */
  async function stop({ forget = false, kill = forget } = {}) {
    child.kill(kill ? 'SIGKILL' : 'SIGTERM');
    await exited;
    if (forget) rmSync(join(dir, 'appendonlydir'), { recursive: true, force: true });
  }

  await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    start,
    stop,
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    /** Runs one command on a connection of its own. */
    async call(command: string, ...args) {
      const client = new Redis(port, '127.0.0.1').on('error', () => {});
      return client.call(command, ...args).finally(() => client.disconnect());
    },
    async [Symbol.asyncDispose]() {
      await stop({ forget: true });
      rmSync(dir, { recursive: true, force: true });
    },
  };
}

/** A replica that has caught up with `primary`. */
export async function startReplica(primary) {
  await primary.call('CONFIG', 'SET', 'repl-diskless-sync-delay', 0);
  const replica = await startRedis('--repl-diskless-sync-delay', '0');
  await follow(replica, primary);
  return replica;
}

export async function follow(replica, primary) {
  await replica.call('REPLICAOF', '127.0.0.1', primary.port);
  await until(async () => (await primary.call('INFO', 'replication')).includes('state=online'));
}

/** Swaps their roles. Connections to the old primary stay open. */
export async function failOver(primary, replica) {
  await primary.call('FAILOVER');
  await until(async () => (await replica.call('ROLE'))[0] === 'master');
}
