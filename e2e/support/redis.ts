import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { needProgram } from '../../testing/needs.ts';
import { freePort } from './server.ts';

export const REDIS = needProgram('redis-server');

/** A real, append-only Redis on a free port. `await using redis = await startRedis()` stops it by itself. */
export async function startRedis() {
  const dir = mkdtempSync(join(tmpdir(), 'holdline-redis-'));
  const port = await freePort();
  let child;
  let exited;

  async function start() {
    const args = ['--port', String(port), '--bind', '127.0.0.1', '--dir', dir, '--appendonly', 'yes', '--save', ''];
    child = spawn(REDIS, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    const killAtExit = () => child.kill('SIGKILL');
    process.once('exit', killAtExit);
    exited = once(child, 'close').then(() => process.off('exit', killAtExit));
    let output = '';
    await new Promise<void>((ready, fail) => {
      child.stdout.on('data', (chunk) => (output += chunk).includes('Ready to accept connections') && ready());
      exited.then(() => fail(new Error(`Redis ended before it was ready:\n${output}`)));
    });
  }

  /** Keeps its data, for `start`, unless told to forget. */
  async function stop({ forget = false } = {}) {
    child.kill(forget ? 'SIGKILL' : 'SIGTERM');
    await exited;
    if (forget) rmSync(join(dir, 'appendonlydir'), { recursive: true, force: true });
  }

  await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    start,
    stop,
    async [Symbol.asyncDispose]() {
      await stop({ forget: true });
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
