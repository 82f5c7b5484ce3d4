import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import fc from 'fast-check';
import Database from 'libsql';
import { describe, expect, it } from 'vitest';
import { needProgram } from '../../testing/needs.ts';
import { startServer, until } from '../support/server.ts';
import { RejoiningPlayer, wake } from '../support/rejoining-player.ts';
import { content, expectAdvancing, folder, logged, problemsOf, run, seatsOf, serve } from './helpers.ts';

/** What docs/saves.md allows a kill to lose, at 20 ticks a second. */
const MAX_LOST_TICKS = { requests: 2 * 20, play: 10 * 20 };

describe.concurrent('a match outlives', () => {
  it('twenty kills at seeded moments', async ({ onTestFinished }) => {
    const data = folder();
    let server = await serve(data);
    onTestFinished(() => server.stop().then(() => {}));
    const player = await RejoiningPlayer.create(server, { public: true });
    const [seats, { token }] = [seatsOf(player.state), player.seating];
    await player.start();
    await player.play(2000);

    const delays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 2400 })), { seed: 8, numRuns: 20 });
    const lostTicks = { requests: 0, play: 0 };
    for (const [round, delayMs] of delays.entries()) {
      // Every other kill falls in the countdown after the last, and one after a long silence from the player.
      if (round % 2 === 0) await player.running().then(() => player.play(delayMs + 600));
      else await delay(delayMs / 4);
      if (round === 10) {
        const silentSince = await player.tick();
        // Asking as fast as `until` can would pass the connection's rate limit on an idle machine.
        const slowTick = () => delay(100).then(() => player.tick());
        await until(async () => (await slowTick()) > silentSince + MAX_LOST_TICKS.play + 40, 60_000);
      }
      const tick = await player.tick();
      expect(await server.stop('SIGKILL')).toBe('SIGKILL');

      server = await serve(data);
      await player.rejoin(server);
      expect(player.seating).toMatchObject({ seat: 0, token });
      expect(seatsOf(player.state)).toEqual(seats);
      expect([player.arrival.phase, player.arrival.pause]).toEqual(['paused', 'countdown']);
      const firstLost = player.accepted.splice(0).find(({ seq }) => seq > player.seating.seq);
      lostTicks.requests = Math.max(lostTicks.requests, tick - (firstLost?.tick ?? tick));
      lostTicks.play = Math.max(lostTicks.play, tick - player.arrival.tick);
    }
    expect(lostTicks.requests).toBeLessThanOrEqual(MAX_LOST_TICKS.requests);
    expect(lostTicks.play).toBeLessThanOrEqual(MAX_LOST_TICKS.play);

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
    const [player, waiting] = [await RejoiningPlayer.create(first), await RejoiningPlayer.create(first, { level: 2 })];
    await player.start();
    await player.play(2500);
    expect(await first.stop('SIGINT')).toBe(0);
    // A stop that reaches its deadline also exits with 0, but logs an error.
    expect(first.output()).not.toMatch(/"level":"(error|fatal)"/);
    expect([await player.client.farewell(), await waiting.client.farewell()]).toEqual(['restarting', 'restarting']);
    const [before, lobbySeats] = [player.state.toJSON(), seatsOf(waiting.state)];

    // The built-in pack has other classes, levels and pictures.
    await using second = await startServer({ data, args: ['--log-level', 'debug', '--empty-seconds', '2'] });
    await player.rejoin(second);
    const after = player.arrival;
    await waiting.rejoin(second);
    const hashes = (server, message) => logged(server, message).map(({ hash }) => hash);
    await until(() => hashes(second, 'Match restored').length === 2);
    expect(hashes(second, 'Match restored')).toEqual(hashes(first, 'Match stopped'));
    const field = ({ entities }) => Object.values(entities).map((unit) => [unit.id, unit.class, unit.health]);
    expect(field(after)).toEqual(field(before));
    expect([waiting.state.phase, waiting.state.level, seatsOf(waiting.state)]).toEqual(['lobby', 2, lobbySeats]);

    // Everybody leaves, so the match is unloaded and later restored.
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

  it.skipIf(!needProgram('prlimit'))('a full disk, which is reported until there is room again', async () => {
    await using server = await serve(folder());
    const limitFiles = (size) => run('prlimit', ['--pid', String(server.child.pid), `--fsize=${size}:`]);
    const player = await RejoiningPlayer.create(server);
    await player.start();
    await limitFiles(1);
    await player.play(500);
    await until(() => player.client.received('saving').length === 1);
    expect((await server.fetch('readyz')).status).toBe(503);
    expect(await problemsOf(server)).toMatch(/not being saved: disk I\/O error/);
    await until(() => logged(server, 'cannot be saved').length > 0);
    expect(logged(server, 'cannot be saved')).toHaveLength(1);

    const latecomer = await RejoiningPlayer.create(server);
    await latecomer.start();
    await player.lose();
    await limitFiles('unlimited');
    await player.expectWholeRecord(server);
    await until(async () => (await problemsOf(server)) === '');
    await until(() => player.client.received('saving').length > 1);
    expect(player.client.received('saving')).toEqual([{ ok: false }, { ok: true }]);
  });

  it('a disk that does not answer', async () => {
    const data = folder();
    await using server = await serve(data);
    const player = await RejoiningPlayer.create(server);
    await player.start();

    const blocker = new Database(join(data, 'holdline.db'), { timeout: 5000 });
    blocker.exec('BEGIN IMMEDIATE');
    await player.play(500);
    await until(() => player.client.received('saving').length === 1);
    await expectAdvancing(player);
    await (await RejoiningPlayer.create(server)).start();
    blocker.exec('ROLLBACK');
    blocker.close();
    await player.lose();
    await player.expectWholeRecord(server);
  });
});
