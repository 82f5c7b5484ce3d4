import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { joinRaw, reserveSocket } from '../packages/server/src/rooms/testing/raw-socket.ts';
import { writeQuickPack } from '../packages/server/src/store/testing/quick-pack.ts';
import { REDIS, startRedis } from './support/redis.ts';
import { freePort, HOLDLINE, reach, refusalOf, startMatch, until } from './support/server.ts';

/** Less than the 15 s for which an unused reservation would keep the process alive. */
const EXIT_WITHIN_MS = 10_000;

async function startProgram() {
  const dir = mkdtempSync(join(tmpdir(), 'holdline-'));
  const content = writeQuickPack(join(dir, 'packs/quick'));
  const defaults = { port: 0, content, data: join(dir, 'data'), logLevel: 'warn', maxTickLatenessMs: 60_000 };
  const child = fork(join(import.meta.dirname, 'support/host-program.mjs'), [join(dirname(HOLDLINE), 'server.js')], {
    // The library must not read this.
    env: { ...process.env, HOLDLINE_PASSWORD: 'unread' },
    execArgv: [],
    silent: true,
  });
  onTestFinished(() => (child.kill('SIGKILL'), rmSync(dir, { recursive: true })));
  const seen = { output: '', hanging: 0, answers: [] };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (seen.output += chunk));
  child.on('message', (message) => (message === 'hanging' ? seen.hanging++ : seen.answers.push(message)));
  const answer = () => until(() => seen.answers.shift());
  await answer();

  return {
    dir,
    seen,
    ask: (order: string, options = {}) => (child.send({ order, options: { ...defaults, ...options } }), answer()),
    async expectToExit() {
      child.disconnect();
      await once(child, 'exit', { signal: AbortSignal.timeout(EXIT_WITHIN_MS) });
      expect([child.exitCode, seen.output]).toEqual([0, '']);
    },
  };
}

/** Closes a server that has every kind of loose end, and then finds its match on a new one. */
async function expectCleanClose(program, options) {
  const server = reach(`${(await program.ask('start', options)).url}/`);
  const host = await server.create();
  const { token } = await host.request('seat');
  await startMatch(host);
  await reserveSocket(server.url, host.code);
  const deaf = await joinRaw(server.url, host.code, { role: 'spectator' });
  deaf.socket.pause();
  onTestFinished(() => deaf.socket.terminate());
  const joining = refusalOf(server.join(host.code, { auth: 'hang' }));
  host.request('chat', { text: 'hello' }).catch(() => {});
  await until(() => program.seen.hanging === 2);
  expect(await program.ask('changes')).toEqual({ listeners: [], console: [] });

  expect(await program.ask('close')).toEqual({});
  expect([await joining, await host.farewell()]).toEqual(['unavailable', 'restarting']);
  const next = reach(`${(await program.ask('start', options)).url}/`);
  expect(await (await next.join(host.code, { token })).request('seat')).toMatchObject({ seat: 0, token });
  await program.ask('close');
}

test('a failed start and a close leave nothing running or locked', async () => {
  const [program, other] = await Promise.all([startProgram(), startProgram()]);
  const { dir } = program;
  const { port } = new URL((await other.ask('start')).url);
  const packs = join(dir, 'packs');
  const failures: [object, RegExp][] = [
    [{ port, packs, watch: true }, /already in use/],
    [{ data: join(other.dir, 'data') }, /another|using/i],
    [{ content: dir }, /assets/],
    [{ wordList: join(dir, 'absent.txt') }, /absent\.txt/],
  ];
  for (const [options, message] of failures) expect((await program.ask('start', options)).error).toMatch(message);
  await other.ask('close');

  await expectCleanClose(program, { packs, watch: true });
  await Promise.all([program.expectToExit(), other.expectToExit()]);
});

test.skipIf(!REDIS)('the same holds for a node of a cluster', async () => {
  await using redis = await startRedis();
  const program = await startProgram();
  const down = `redis://127.0.0.1:${await freePort()}`;
  expect((await program.ask('start', { redis: down })).error).toMatch(/Cannot use Redis/);
  expect((await program.ask('start', { redis: redis.url, port: redis.port })).error).toMatch(/already in use/);
  await expectCleanClose(program, { redis: redis.url });
  await program.expectToExit();
});
