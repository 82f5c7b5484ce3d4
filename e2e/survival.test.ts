import { execFile } from 'node:child_process';
import { chmodSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import fc from 'fast-check';
import Database from 'libsql';
import { afterAll, describe, expect, it } from 'vitest';
import { packText, unpackText } from '../packages/server/src/store/encoding.ts';
import { runSql } from '../packages/server/src/store/testing/places.ts';
import { writeQuickPack } from '../packages/server/src/store/testing/quick-pack.ts';
import { needProgram } from '../testing/needs.ts';
import { REDIS, startRedis } from './support/redis.ts';
import { HOLDLINE, startServer, until } from './support/server.ts';
import { replayOf, Survivor, wake } from './support/survivor.ts';

// These tests mostly wait, for countdowns and leases, so they run side by side.
const scratch = mkdtempSync(join(tmpdir(), 'holdline-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));
const folder = () => mkdtempSync(join(scratch, 'data-'));
const content = writeQuickPack(folder());

const serve = (data, ...args) => startServer({ data, args: ['--content', content, ...args] });
const run = promisify(execFile);
const holdline = (...args) => run(process.execPath, [HOLDLINE, ...args]).catch((failure) => failure);
const seatsOf = ({ players }) => [...players.values()].map(({ seat, name, bot }) => ({ seat, name, bot }));
const logged = (server, message) =>
  server
    .output()
    .split('\n')
    .filter((line) => line.includes(message))
    .map((line) => JSON.parse(line));
const problemsOf = async (server) => (await server.json('readyz')).problems.join();

async function expectAdvancing(player) {
  const tick = await player.tick();
  await until(async () => (await player.tick()) >= tick + 10);
}

describe.concurrent('a match outlives', () => {
  it('twenty kills at seeded moments', async () => {
    const data = folder();
    let server = await serve(data);
    await using _ = { [Symbol.asyncDispose]: () => server.stop() };
    const player = await Survivor.create(server, { public: true });
    const [seats, { token }] = [seatsOf(player.state), player.seating];
    await player.start();
    await player.play(2000);

    const delays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 2400 })), { seed: 8, numRuns: 20 });
    const lost = { requestMs: 0, ticks: 0 };
    for (const [round, delayMs] of delays.entries()) {
      // Every other kill falls in the countdown after the last, and one after a long silence from the player.
      if (round % 2 === 0) await player.running().then(() => player.play(delayMs + 600));
      else await delay(delayMs / 4);
      if (round === 10) await delay(12_000);
      const tick = await player.tick();
      const killedAtMs = performance.now();
      expect(await server.stop('SIGKILL')).toBe('SIGKILL');

      server = await serve(data);
      await player.rejoin(server);
      expect(player.seating).toMatchObject({ seat: 0, token });
      expect(seatsOf(player.state)).toEqual(seats);
      expect([player.state.phase, player.state.pause]).toEqual(['paused', 'countdown']);
      const firstLost = player.accepted.splice(0).find(({ seq }) => seq > player.seating.seq);
      lost.requestMs = Math.max(lost.requestMs, killedAtMs - (firstLost?.atMs ?? killedAtMs));
      lost.ticks = Math.max(lost.ticks, tick - player.state.tick);
    }
    console.info(`At worst ${Math.round(lost.requestMs)} ms of requests and ${lost.ticks} ticks of play were lost.`);
    expect(lost.requestMs).toBeLessThanOrEqual(2000);
    expect(lost.ticks).toBeLessThanOrEqual(10 * 20);

    await player.lose();
    await player.expectWholeRecord(server);
    await server.stop('SIGKILL');
    server = await serve(data);
    expect(await wake(server, player.code)).toBe(410);
    expect((await server.json('api/records')).recent).toMatchObject([{ code: player.code }]);
    await player.expectWholeRecord(server);
  }, 300_000);

  it('a graceful restart at its exact state, with its own pack, and so does a lobby', async () => {
    const data = folder();
    await using first = await serve(data, '--log-level', 'debug');
    const [player, waiting] = [await Survivor.create(first), await Survivor.create(first, { level: 2 })];
    await player.start();
    await player.play(2500);
    const stopMs = performance.now();
    expect(await first.stop('SIGINT')).toBe(0);
    expect(performance.now() - stopMs).toBeLessThan(5000);
    expect([await player.client.farewell(), await waiting.client.farewell()]).toEqual(['restarting', 'restarting']);
    const [before, lobbySeats] = [player.state.toJSON(), seatsOf(waiting.state)];

    // The built-in pack has other classes, levels and pictures.
    await using second = await startServer({ data, args: ['--log-level', 'debug', '--empty-seconds', '2'] });
    await player.rejoin(second);
    const after = player.state.toJSON();
    await waiting.rejoin(second);
    const hashes = (server, message) => logged(server, message).map(({ hash }) => hash);
    await until(() => hashes(second, 'Match restored').length === 2);
    expect(hashes(second, 'Match restored')).toEqual(hashes(first, 'Match stopped'));
    const field = ({ entities }) => Object.values(entities).map((unit) => [unit.id, unit.class, unit.health]);
    expect(field(after)).toEqual(field(before));
    expect([waiting.state.phase, waiting.state.level, seatsOf(waiting.state)]).toEqual(['lobby', 2, lobbySeats]);

    // Everybody leaves, and comes back another day.
    await Promise.all([player.client.leave(), waiting.client.leave()]);
    await until(async () => (await second.metric('holdline_rooms')) === 0);
    const { image } = (await second.json(`api/packs/${before.pack}`)).classes.guard.sprite;
    const picture = Buffer.from(await (await second.fetch(`media/${image}`)).arrayBuffer());
    expect(picture).toEqual(readFileSync(join(content, 'assets/figure.png')));
    await player.rejoin(second);
    await player.lose();
    await player.expectWholeRecord(second);
    expect((await second.json('api/records')).recent).toMatchObject([{ code: '', pack: before.pack }]);
    expect(await wake(second, 'CDFGHJ')).toBe(404);
  });

  describe.skipIf(!REDIS)('in a cluster', () => {
    async function startNode(redis, ...args) {
      return serve(folder(), '--redis', redis.url, ...args);
    }

    it('the stop of one node and the death of the next', async () => {
      await using redis = await startRedis();
      await using a = await startNode(redis);
      const player = await Survivor.create(a, { public: true });
      await using b = await startNode(redis);
      await player.start();
      await player.play(1000);
      expect(await a.stop()).toBe(0);
      const { tick } = player.state;
      expect(await player.rejoin(b), 'a handover waits for no lease').toBeLessThan(6000);
      expect(player.state.tick).toBeGreaterThanOrEqual(tick);

      await using c = await startNode(redis);
      await player.running();
      await player.play(1000);
      await b.stop('SIGKILL');
      const failoverMs = await player.rejoin(c);
      console.info(`A dead node's match resumed after ${Math.round(failoverMs)} ms.`);
      expect(failoverMs).toBeLessThan(15_000);
      await player.lose();
      await player.expectWholeRecord(c);
      expect((await c.json('api/records')).recent).toHaveLength(1);
    });

    it('a Redis that comes back empty', async () => {
      await using redis = await startRedis();
      await using a = await startNode(redis);
      const player = await Survivor.create(a);
      await player.start();
      await until(async () => (await a.fetch(`api/replays/${player.code}`)).ok);
      await redis.stop({ forget: true });
      await redis.start();
      await until(async () => (await a.fetch(`api/replays/${player.code}`)).ok);
      expect(await a.stop()).toBe(0);

      await using b = await startServer({ args: ['--redis', redis.url] });
      await player.rejoin(b);
      await player.lose();
      await until(async () => (await b.fetch(`api/results/${player.code}`)).ok);
      const { frameAt, lastTick } = await replayOf(b, player.code);
      expect(frameAt(lastTick)).toEqual(player.state.toJSON());
    });

    it('a node that freezes and returns, and then a restart of Redis, and is saved from one place', async () => {
      await using redis = await startRedis();
      await using a = await startNode(redis, '--lease-seconds', '4');
      const player = await Survivor.create(a, { public: true });
      await using b = await startNode(redis, '--lease-seconds', '4');
      await player.start();
      await player.play(2000);

      const staleClient = player.client;
      a.child.kill('SIGSTOP');
      await player.rejoin(b);
      await player.client.request('rename', { name: 'On B' });
      // The frozen node reads this as it wakes, and would save it.
      staleClient.request('rename', { name: 'On A' }).catch(() => null);
      a.child.kill('SIGCONT');
      expect(await staleClient.farewell()).toBe('restarting');
      expect(await a.metric('holdline_rooms')).toBe(0);

      await player.running();
      await redis.stop();
      await until(() => player.client.received('saving').length === 1);
      expect(await problemsOf(b)).toContain('not being saved');
      await player.play(4500);
      await expectAdvancing(player);

      // The lease has run out by now, and its holder is slow to come back.
      b.child.kill('SIGSTOP');
      await redis.start();
      const waking = until(async () => (await wake(a, player.code)) === 200);
      await delay(1500);
      b.child.kill('SIGCONT');
      await waking;
      await until(() => player.client.received('saving').length === 2);
      expect(player.client.received('saving')).toEqual([{ ok: false }, { ok: true }]);
      expect([await a.metric('holdline_rooms'), player.client.closeCode]).toEqual([0, null]);

      await player.lose();
      await player.expectWholeRecord(a);
      expect((await a.json('api/records')).recent).toMatchObject([{ players: [{ name: 'On B' }, {}] }]);

      const file = join(folder(), 'backup.db');
      expect((await holdline('backup', file, '--redis', redis.url)).stdout).toContain(file);
      const data = folder();
      expect((await holdline('restore', file, '--data', data)).stdout).toBe('Restored 1 match.\n');
      await using single = await serve(data);
      await player.expectWholeRecord(single);
    });
  });

  it.skipIf(!needProgram('prlimit'))('a full disk, which is reported until there is room again', async () => {
    await using server = await serve(folder());
    const limitFiles = (size) => run('prlimit', ['--pid', String(server.child.pid), `--fsize=${size}:`]);
    const player = await Survivor.create(server);
    await player.start();
    await limitFiles(1);
    await player.play(500);
    await until(() => player.client.received('saving').length === 1);
    expect((await server.fetch('readyz')).status).toBe(503);
    expect(await problemsOf(server)).toMatch(/not being saved: disk I\/O error/);
    expect(logged(server, 'cannot be saved')).toHaveLength(1);

    const latecomer = await Survivor.create(server);
    await latecomer.start();
    await player.lose();
    await limitFiles('unlimited');
    await player.expectWholeRecord(server);
    await until(async () => (await problemsOf(server)) === '');
    expect(player.client.received('saving')).toEqual([{ ok: false }, { ok: true }]);
  });

  it('a disk that does not answer', async () => {
    const data = folder();
    await using server = await serve(data);
    const player = await Survivor.create(server);
    await player.start();

    const blocker = new Database(join(data, 'holdline.db'), { timeout: 5000 });
    blocker.exec('BEGIN IMMEDIATE');
    await player.play(500);
    await until(() => player.client.received('saving').length === 1);
    await expectAdvancing(player);
    await (await Survivor.create(server)).start();
    blocker.exec('ROLLBACK');
    blocker.close();
    await player.lose();
    await player.expectWholeRecord(server);
  });
});

const FIXTURES = join(import.meta.dirname, 'fixtures');
const FOR_EVER = ['--keep-days', '99999', '--keep-replay-days', '99999', '--keep-lobby-hours', '9999999'];

function copyOf(fixture) {
  const data = folder();
  cpSync(join(FIXTURES, fixture), data, { recursive: true });
  return { data, ...JSON.parse(readFileSync(join(data, 'facts.json'), 'utf8')) };
}

async function expectToOpen(server, { lobby, playing, crashed, ended, pack, media }) {
  const host = await Survivor.join(server, lobby.code, lobby.token);
  expect([host.state.phase, host.seating.seat, host.state.players.size]).toEqual(['lobby', 0, 2]);
  const player = await Survivor.join(server, playing.code, playing.token);
  const { tick, kills, leaks, homeHp } = playing;
  expect(player.state.toJSON()).toMatchObject({ phase: 'paused', pack, tick, kills, leaks, homeHp });
  for (const [id, health] of Object.entries(playing.health))
    expect(player.state.entities.get(id).health).toBeCloseTo(health, 1);
  expect((await Survivor.join(server, crashed.code, crashed.token)).state.tick).toBe(crashed.tick);
  expect((await server.fetch(`media/${media[0]}`)).status).toBe(200);

  expect(await server.json(`api/results/${ended.code}`)).toMatchObject({ outcome: 'lost', ticks: ended.tick });
  expect((await server.json('api/records')).best).toMatchObject([{ code: ended.code }]);
  const { frameAt, lastTick } = await replayOf(server, ended.code);
  expect(frameAt(lastTick)).toMatchObject({ phase: 'lost', tick: ended.tick, leaks: ended.leaks });
  return player;
}

describe.concurrent('stored data', () => {
  const fixtures = readdirSync(FIXTURES).filter((name) => name.startsWith('data-v'));

  it.each(fixtures)('opens from %s, and from its backup, taken while serving', async (fixture) => {
    const facts = copyOf(fixture);
    await using server = await startServer({ data: facts.data, args: FOR_EVER });
    const [file, data] = [join(folder(), 'backup.db'), folder()];
    expect((await holdline('backup', file, '--data', facts.data)).stdout).toContain(file);
    const player = await expectToOpen(server, facts);

    expect((await holdline('restore', file, '--data', data)).stdout).toBe('Restored 4 matches.\n');
    await using restored = await startServer({ data });
    await expectToOpen(restored, facts);
    await player.lose();
    await player.expectWholeRecord(server);
  });

  it('is refused by name if it is newer, and a mistaken backup or restore is explained', async () => {
    const { data } = copyOf(fixtures[0]);
    const file = join(data, 'holdline.db');
    runSql(data, 'PRAGMA user_version = 99');
    const before = readFileSync(file);
    const mistakes = [
      [['serve', '--port', '0', '--data', data], /holdline\.db was written by a newer Holdline.* version 99/],
      [['restore', file, '--data', folder()], /newer Holdline/],
      [['restore', join(data, 'facts.json'), '--data', folder()], /not a Holdline backup/],
      [['backup', file, '--data', data], /exists already/],
      [['backup', join(data, 'new.db'), '--data', folder()], /nothing to back up/],
    ];
    for (const [args, message] of mistakes) {
      const { code, stderr } = await holdline(...args);
      expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
    }
    expect(readFileSync(file)).toEqual(before);
  });

  it('that is corrupt, newer, or crashes its room is refused, and the rest still opens', async () => {
    const facts = copyOf(fixtures.at(-1));
    const { data, playing, ended } = facts;
    const [{ body }] = runSql(data, 'SELECT body FROM matches WHERE code = ?', playing.code);
    const addMatch = (code, bytes, like = playing.code) =>
      runSql(
        data,
        'INSERT INTO matches SELECT ?, fence, final, summary, ?, journal FROM matches WHERE code = ?',
        code,
        bytes,
        like,
      );
    const edited = (edit) => {
      const snapshot = JSON.parse(unpackText(new Uint8Array(body)));
      edit(snapshot);
      return packText(JSON.stringify(snapshot));
    };
    addMatch('DDDDD2', new Uint8Array(body).with(40, ~new Uint8Array(body)[40]));
    addMatch(
      'DDDDD3',
      edited((snapshot) => (snapshot.version = 99)),
    );
    addMatch(
      'DDDDD4',
      edited((snapshot) => (snapshot.lobby = null)),
    );
    // This one opens, and throws once a player is back.
    addMatch(
      'DDDDD6',
      edited((snapshot) => (snapshot.world.spawnQueues = [null])),
    );
    addMatch('DDDDD7', new Uint8Array(2), ended.code);
    runSql(data, "INSERT INTO chunks VALUES ('DDDDD7', -1, x'0102030405')");

    await using server = await startServer({ data, args: FOR_EVER });
    for (const code of ['DDDDD2', 'DDDDD3', 'DDDDD4']) expect(await wake(server, code)).toBe(422);
    for (const route of ['replays', 'results'])
      expect((await server.json(`api/${route}/DDDDD7`)).reason).toBe('unrestorable');
    await until(() => logged(server, 'record is damaged').length >= 2);
    await expectToOpen(server, facts);
    for (let crash = 0; crash < 2; crash++) {
      const { client } = await Survivor.join(server, 'DDDDD6', playing.token);
      expect(await client.farewell()).toBe('crashed');
    }
    expect([await wake(server, 'DDDDD6'), await problemsOf(server)]).toEqual([422, '']);
  });

  // The superuser may write anywhere, unless it gives that right up.
  const unprivileged = process.getuid?.() === 0 ? [needProgram('setpriv'), '--bounding-set=-dac_override'] : [];

  it.skipIf(unprivileged[0] === null)(
    'on a read-only disk can be read and played, and is saved once it can be',
    async () => {
      const facts = copyOf(fixtures.at(-1));
      const setMode = (mode) => [facts.data, join(facts.data, 'holdline.db')].forEach((path) => chmodSync(path, mode));
      setMode(0o500);
      const command = [...unprivileged, process.execPath, HOLDLINE, 'serve'];
      await using server = await startServer({ data: facts.data, args: FOR_EVER, command });
      const player = await expectToOpen(server, facts);
      await until(() => player.client.received('saving').length === 1);
      expect(await problemsOf(server)).toContain('readonly');
      await player.lose();
      setMode(0o700);
      await player.expectWholeRecord(server);
    },
  );

  it('that is no database at all is left alone, and people can still play', async () => {
    const data = folder();
    writeFileSync(join(data, 'holdline.db'), 'Not a database. '.repeat(100));
    await using server = await serve(data);
    expect(await problemsOf(server)).toContain('not a database');
    await (await Survivor.create(server)).start();
    expect([await wake(server, 'CDFGHJ'), await server.stop()]).toEqual([503, 0]);
    expect(readFileSync(join(data, 'holdline.db'), 'utf8')).toBe('Not a database. '.repeat(100));
  });
});
