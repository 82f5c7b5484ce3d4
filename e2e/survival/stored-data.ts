import { chmodSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { SNAPSHOT_VERSION } from '../../packages/server/src/match/snapshot.ts';
import { packText, unpackText } from '../../packages/server/src/store/backends/encoding.ts';
import { SQLITE_STEPS } from '../../packages/server/src/store/backends/sqlite/file.ts';
import { runSql } from '../../packages/server/src/store/testing/places.ts';
import { HOLDLINE, startServer, until } from '../support/server.ts';
import { replayOf, RejoiningPlayer, wake } from '../support/rejoining-player.ts';
import {
  copyOf,
  FIXTURES,
  folder,
  FOR_EVER,
  holdline,
  logged,
  OTHER_PACK,
  problemsOf,
  serve,
  serveFixture,
  unprivileged,
} from './helpers.ts';

async function expectToOpen(server, { lobby, playing, crashed, ended, pack, media }) {
  const host = await RejoiningPlayer.join(server, lobby.code, lobby.token);
  expect([host.state.phase, host.seating.seat, host.state.players.size]).toEqual(['lobby', 0, 2]);
  const player = await RejoiningPlayer.join(server, playing.code, playing.token);
  const { tick, kills, leaks, homeHp } = playing;
  expect(player.arrival).toMatchObject({ phase: 'paused', pack, tick, kills, leaks, homeHp });
  for (const [id, health] of Object.entries(playing.health))
    expect(player.arrival.entities[id].health).toBeCloseTo(health, 1);
  expect((await RejoiningPlayer.join(server, crashed.code, crashed.token)).arrival.tick).toBe(crashed.tick);
  expect((await server.fetch(`media/${media[0]}`)).status).toBe(200);

  expect(await server.json(`api/results/${ended.code}`)).toMatchObject({ outcome: 'lost', ticks: ended.tick });
  expect((await server.json('api/records')).best).toMatchObject([{ code: ended.code }]);
  const { frameAt, lastTick } = await replayOf(server, ended.code);
  expect(frameAt(lastTick)).toMatchObject({ phase: 'lost', tick: ended.tick, leaks: ended.leaks });
  return player;
}

describe.concurrent('stored data', () => {
  const fixtures = readdirSync(FIXTURES).filter((name) => name.startsWith('data-v'));

  it("has a fixture of today's versions", () => {
    expect(fixtures, 'Run store/testing/make-fixture.ts').toContain(
      `data-v${SQLITE_STEPS.length}-snapshot-v${SNAPSHOT_VERSION}`,
    );
  });

  it.each(fixtures)('opens from %s, and from its backup, taken while serving', async (fixture) => {
    const facts = copyOf(fixture);
    await using server = await startServer({ data: facts.data, args: FOR_EVER });
    const [file, data] = [join(folder(), 'backup.db'), folder()];
    expect((await holdline('backup', file, '--data', facts.data)).stdout).toContain(file);
    await expectToOpen(server, facts);

    expect((await holdline('restore', file, '--data', data)).stdout).toBe(
      `Restored ${facts.expedition ? 5 : 4} matches.\n`,
    );
    await using restored = await startServer({ data, args: OTHER_PACK });
    const player = await expectToOpen(restored, facts);
    await player.lose();
    await player.expectWholeRecord(restored);
  });

  it.each(fixtures)(
    'from %s plays each unfinished match to its end, with a result and a whole replay',
    async (name) => {
      const { data, lobby, playing, crashed, expedition } = copyOf(name);
      await using server = await serveFixture(data);
      async function finish({ code, token, tick }) {
        const player = await RejoiningPlayer.join(server, code, token);
        expect(player.arrival.tick).toBe(tick);
        if (code === expedition?.code)
          expect(player.arrival).toMatchObject({ twist: 'rush', players: { 0: { boons: ['might'] } } });
        if (code === lobby.code) await player.start();
        await player.running();
        await player.play(1000);
        expect(player.accepted.length).toBeGreaterThan(0);
        await player.lose();
        await player.expectWholeRecord(server);
      }
      await Promise.all([lobby, playing, crashed, expedition].filter(Boolean).map(finish));
    },
  );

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

    await using server = await serveFixture(data);
    for (const code of ['DDDDD2', 'DDDDD3', 'DDDDD4']) expect(await wake(server, code)).toBe(422);
    for (const route of ['replays', 'results'])
      expect((await server.json(`api/${route}/DDDDD7`)).reason).toBe('unrestorable');
    await until(() => logged(server, 'record is damaged').length >= 2);
    await expectToOpen(server, facts);
    for (let crash = 0; crash < 2; crash++) {
      const { client } = await RejoiningPlayer.join(server, 'DDDDD6', playing.token);
      expect(await client.farewell()).toBe('crashed');
    }
    expect([await wake(server, 'DDDDD6'), await problemsOf(server)]).toEqual([422, '']);
  });

  it.skipIf(unprivileged[0] === null)(
    'on a read-only disk can be read and played, and is saved once it can be',
    async () => {
      const facts = copyOf(fixtures.at(-1));
      const setMode = (mode) => [facts.data, join(facts.data, 'holdline.db')].forEach((path) => chmodSync(path, mode));
      setMode(0o500);
      const command = [...unprivileged, process.execPath, HOLDLINE, 'serve'];
      await using server = await serveFixture(facts.data, { command });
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
    await (await RejoiningPlayer.create(server)).start();
    expect([await wake(server, 'CDFGHJ'), await server.stop()]).toEqual([503, 0]);
    expect(readFileSync(join(data, 'holdline.db'), 'utf8')).toBe('Not a database. '.repeat(100));
  });

  it('that is no database can be moved away, and a backup restored at once', async () => {
    await using healthy = await serve(folder());
    const { code } = await RejoiningPlayer.create(healthy);
    const [data, backup] = [folder(), join(folder(), 'backup.db')];
    await holdline('backup', backup, '--data', healthy.data);
    writeFileSync(join(data, 'holdline.db'), 'Not a database. '.repeat(2000));
    await using server = await serve(data);

    // The server is frozen so that it cannot create a new file before `restore` has looked for one.
    server.child.kill('SIGSTOP');
    renameSync(join(data, 'holdline.db'), join(data, 'bad'));
    const restoring = holdline('restore', backup, '--data', data);
    await Promise.race([restoring, delay(2000)]);
    server.child.kill('SIGCONT');
    expect((await restoring).stdout).toContain('Restored 1 match.');
    expect(await wake(server, code)).toBe(200);
  });
});
