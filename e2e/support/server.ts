import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { reach } from '../../packages/server/src/rooms/testing/clients.ts';
import { closePagesAt } from './open-pages.ts';

export * from '../../packages/server/src/rooms/testing/clients.ts';

export const ROOT = resolve(import.meta.dirname, '../..');
export const HOLDLINE = resolve(ROOT, process.env.HOLDLINE_DIST ?? 'dist', 'holdline.js');

// Each server that a test starts is killed at exit, and tests run side by side.
process.setMaxListeners(100);

const PORTS_PER_WORKER = 1000;
const FIRST_PORT = 20_000 + (Number(process.env.VITEST_POOL_ID ?? 0) % 12) * PORTS_PER_WORKER;
let portsTried = randomInt(PORTS_PER_WORKER);

/**
 * A port that stays free while its server is down: it is this worker's own, and lies below those that the system
 * gives to outgoing connections and to `--port 0`.
 */
export async function freePort(): Promise<number> {
  const port = FIRST_PORT + (portsTried++ % PORTS_PER_WORKER);
  const server = createServer().listen(port);
  try {
    await once(server, 'listening');
  } catch (error) {
    if (error.code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(server.close(), 'close');
  return port;
}

interface ServerOptions {
  /** More flags for `serve`. */
  args?: string[];
  env?: Record<string, string>;
  /** By default, any free port. */
  port?: number;
  /** A data folder that outlives the server. If absent, a new one that `stop` removes. */
  data?: string;
  /** What to run instead of this checkout's build. */
  command?: string[];
  cwd?: string;
}

/** Runs the built `holdline serve` as a process. `await using server = await startServer()` stops it by itself. */
export async function startServer({ args = [], env = {}, port = 0, data, command, cwd }: ServerOptions = {}) {
  const folder = data ?? mkdtempSync(join(tmpdir(), 'holdline-'));
  const [program, ...start] = command ?? [process.execPath, HOLDLINE, 'serve'];
  const child = spawn(program, [...start, '--port', String(port), '--data', folder, ...args], {
    cwd,
    // Otherwise the server would refuse new matches whenever the test machine is busy.
    env: { ...process.env, HOLDLINE_MAX_TICK_LATENESS_MS: '60000', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const killAtExit = () => child.kill('SIGKILL');
  process.once('exit', killAtExit);
  /** The exit code, or the signal that ended it. */
  const exited = once(child, 'close').then(([code, signal]) => (process.off('exit', killAtExit), code ?? signal));

  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));
  const actualPort: number = await new Promise((found, fail) => {
    createInterface(child.stdout).on('line', (line) => {
      output += `${line}\n`;
      if (line.includes('Holdline is running')) found(JSON.parse(line).port);
    });
    exited.then((code) => fail(new Error(`The server ended (${code}) before it was ready:\n${output}`)));
  });

  /** Returns the exit code, or the signal that ended it. */
  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    child.kill('SIGCONT');
    const outcome = await exited;
    if (!data) rmSync(folder, { recursive: true, force: true });
    return outcome;
  }

  return {
    ...reach(`http://127.0.0.1:${actualPort}/`),
    port: actualPort,
    data: folder,
    child,
    exited,
    /** All that it has printed so far. */
    output: () => output,
    stop,
    async [Symbol.asyncDispose]() {
      await closePagesAt(actualPort);
      await stop();
    },
  };
}
