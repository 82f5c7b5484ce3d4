import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { PASSWORD_HEADER } from '@holdline/shared/protocol/http';
import { Directory } from '../matchmaking/directory.ts';
import { ADMIN_PASSWORD, adminOf } from '../moderation/testing/admin-client.ts';
import { Refused } from '../refused.ts';
import { refusalOf, startTestServer, until } from '../rooms/testing/server.ts';
import { writeQuickPack } from '../store/testing/quick-pack.ts';
import { joinTeam, openTournament, outcomesIn, postTournament, routesOf, statusesIn } from './testing/organise.ts';

const scratch = mkdtempSync(join(tmpdir(), 'holdline-'));
const content = writeQuickPack(join(scratch, 'pack'));
afterAll(() => rmSync(scratch, { recursive: true }));
afterEach(() => void vi.restoreAllMocks());

const serve = (settings = {}) => startTestServer({ content, ...settings });
const from = (address) => ({ 'x-forwarded-for': address });
const reasonOf = async (answering) => (await (await answering).json()).reason ?? null;
const wake = async (server, code) => (await server.fetch(`api/matches/${code}/wake`, { method: 'POST' })).status;

async function seen(read, isWanted) {
  let last;
  await until(async () => isWanted((last = await read())));
  return last;
}

/** On the pack's first level, the second wave overruns the keep. */
async function lose(player) {
  await until(() => player.state.wave === 1);
  expect(await player.request('vote', { topic: 'wave' })).toMatchObject({ ok: true });
  await until(() => player.state.phase === 'lost');
}

describe('on one server', () => {
  let server;
  beforeAll(async () => {
    const wordList = join(scratch, 'words.txt');
    writeFileSync(wordList, 'turnip\n');
    const limits = { trustProxy: '1', maxCreationsPerMinute: 5, maxGuessesPerMinute: 4 };
    server = await serve({ ...limits, wordList, adminPassword: ADMIN_PASSWORD });
  });
  afterEach(() => Promise.all(server.rooms.all().map((room) => room.close('empty'))));
  afterAll(() => server.stop());

  test('teams play the same game from one start, and the standings follow them to the end', async () => {
    const cup = await openTournament(server, { teams: ['Red', 'Blue', 'Late'], difficulty: 'hard' });
    const [red, blue, late] = cup.teams;
    expect(cup).toMatchObject({ title: 'Cup', phase: 'waiting', level: 1, difficulty: 'hard', packId: 'default' });
    for (const { code } of cup.teams) expect(server.room(code).match.snapshot().lobby.chosenSeed).toBe(cup.seed);

    for (const invite of [undefined, blue.invite])
      expect(await refusalOf(server.join(red.code, { role: 'player', invite }))).toBe('needs_invite');
    const [ada, ben] = [await joinTeam(server, red, 'Ada'), await joinTeam(server, blue, 'Ben')];
    await ada.request('ready');
    const waiting = await seen(cup.view, ({ teams }) => teams[0].players[0]?.ready && teams[1].players.length > 0);
    expect(waiting.teams.map(({ status, players }) => [status, players])).toEqual([
      ['waiting', [{ name: 'Ada', ready: true, connected: true }]],
      ['waiting', [{ name: 'Ben', ready: false, connected: true }]],
      ['waiting', []],
    ]);

    await server.room(late.code).close('empty');
    for (const report of await Promise.all([cup.start(), cup.start()]))
      expect(outcomesIn(report)).toEqual(['started', 'started', 'absent']);
    await until(() => ada.state.phase === 'running' && ben.state.phase === 'running');
    const cy = await joinTeam(server, late, 'Cy');
    await cy.request('ready');
    await until(() => cy.state.phase === 'running');

    await lose(ada);
    await server.room(blue.code).close('empty');
    const running = await seen(cup.standings, (now) => statusesIn(now).includes('Blue away'));
    expect(statusesIn(running).toSorted()).toEqual(['Blue away', 'Late playing', 'Red lost']);
    expect(running.teams[0]).toMatchObject({ name: 'Late', rank: 1 });
    expect(running.teams.find(({ name }) => name === 'Blue').score).toMatchObject({ wave: 1, homeHpMax: 20 });
    expect(running).not.toHaveProperty('seed');

    for (const { code } of cup.teams) expect(await cup.close(code)).toEqual({ code });
    const finished = await cup.standings();
    expect([finished.phase, finished.seed, ...statusesIn(finished)]).toEqual([
      'finished',
      cup.seed,
      'Red lost',
      'Blue closed',
      'Late closed',
    ]);
    const { wave, homeHp, homeHpMax, kills, ticks } = await server.json(`api/results/${red.code}`);
    expect(finished.teams[0]).toMatchObject({
      rank: 1,
      hasReplay: true,
      score: { wave, homeHp, homeHpMax, kills, ticks },
    });
    expect(outcomesIn(await cup.start())).toEqual(['over', 'over', 'over']);
  });

  test('the public standings have nothing sooner than the spectators, and no secret', async () => {
    const DELAY = 2;
    const cup = await openTournament(server, { delay: DELAY, seed: 987_654_321 });
    const [red, blue] = cup.teams;
    const samples = [];
    async function sample() {
      const standings = await cup.standings();
      samples.push({ standings, shownAt: Date.now() - DELAY * 1000 });
      return standings;
    }
    const sampling = seen(sample, ({ phase }) => phase === 'finished');

    const joinedAt = Date.now();
    const ada = await joinTeam(server, blue, 'Ada');
    const startedAt = Date.now();
    await cup.start();
    await lose(ada);
    const closedAt = Date.now();
    await cup.close(red.code);
    const view = await cup.view();
    expect([view.phase, ...statusesIn(view)]).toEqual(['finished', 'Blue lost', 'Red closed']);
    const finished = await sampling;
    expect(finished).toMatchObject({ seed: 987_654_321, teams: [{ hasReplay: true }, { hasReplay: false }] });

    const { endedAt } = await server.json(`api/results/${blue.code}`);
    for (const { standings, shownAt } of samples) {
      const text = JSON.stringify(standings);
      for (const secret of [cup.key, red.invite, blue.invite]) expect(text).not.toContain(secret);
      if (shownAt < joinedAt) expect(text).not.toContain('Ada');
      if (shownAt < startedAt)
        expect([standings.phase, ...statusesIn(standings)]).toEqual(['waiting', 'Red waiting', 'Blue waiting']);
      if (shownAt < endedAt) expect(text).not.toMatch(/lost|"hasReplay":true/);
      if (shownAt < closedAt) expect(text).not.toMatch(/closed|expired|finished|987654321/);
      // At 20 ticks a second, with one to spare.
      for (const { score } of standings.teams)
        expect(score?.ticks ?? 0).toBeLessThanOrEqual(Math.max(shownAt - startedAt, 0) / 50 + 1);
    }
  });

  test('many readers share one survey', async () => {
    const cup = await openTournament(server);
    await cup.start();
    // The survey then never grows old, however slow this machine is.
    const keepSurvey = vi.spyOn(globalThis, 'setTimeout');
    const summaries = vi.spyOn(Directory.prototype, 'summaries');
    await cup.standings();
    for (const [index, [, ms]] of keepSurvey.mock.calls.entries())
      if (ms === 1000) clearTimeout(keepSurvey.mock.results[index].value);
    const all = await Promise.all(Array.from({ length: 200 }, cup.standings));
    expect(new Set(all.map(({ phase }) => phase))).toEqual(new Set(['running']));
    expect(summaries).toHaveBeenCalledOnce();
  });

  describe('creating', () => {
    test('cleans the names, and refuses bad options before it opens a match', async () => {
      const many = Array.from({ length: 17 }, (_, index) => `Team ${index}`);
      const bad = [
        ...[['Red'], many, ['Red', ' \u200B'], ['Red', 'x'.repeat(25)], 'Red'].map((teams) => ({ teams })),
        ...[{ title: '' }, { title: 'x'.repeat(61) }, { mode: 'practice' }, { delay: 601 }, { seed: 0.5 }],
        ...[{ level: 3 }, { pack: 'nowhere' }],
      ];
      for (const options of bad)
        expect(await reasonOf(postTournament(server, options)), JSON.stringify(options)).toBe('invalid');
      expect(server.rooms.count).toBe(0);

      // The second has a Cyrillic letter.
      const cup = await openTournament(server, {
        title: ' The\nturnip cup',
        teams: ['Red', 'R\u0435d', 'turnip', '队'.repeat(24)],
      });
      expect(cup.title).toMatch(/^The \W+ cup$/);
      expect(cup.teams.map(({ name }) => name)).toEqual([
        'Red',
        'R\u0435d 2',
        expect.stringMatching(/^\W+$/),
        '队'.repeat(24),
      ]);
    });

    test('opens every match or none', async () => {
      const { create } = Directory.prototype;
      onTestFinished(() => void (server.rooms.isDraining = false));
      const codes = [];
      let nodesDiffer = false;
      vi.spyOn(Directory.prototype, 'create').mockImplementation(async function (options) {
        if (options.tournament.team === 'D') throw new Refused('server_full');
        const { roomId, metadata } = await create.call(this, options);
        codes.push(roomId);
        return { roomId, metadata: nodesDiffer ? { ...metadata, progress: { pack: roomId } } : metadata };
      });
      expect(await reasonOf(postTournament(server, { teams: ['A', 'B', 'C', 'D'] }))).toBe('server_full');
      nodesDiffer = true;
      expect(await reasonOf(postTournament(server))).toBe('unavailable');
      server.rooms.isDraining = true;
      expect(await reasonOf(postTournament(server))).toBe('draining');
      expect(await Promise.all(codes.map((code) => wake(server, code)))).toEqual([404, 404, 404, 404, 404]);
    });

    test('is refused to somebody who is banned', async () => {
      await server.create({ name: 'Troll', device: 'troll' });
      const admin = adminOf(server);
      await admin.post('ban', { ...(await admin.target('Troll')), minutes: 10 });
      expect(await reasonOf(postTournament(server, { device: 'troll' }))).toBe('banned');
      expect(await reasonOf(postTournament(server, { device: 'another' }))).toBeNull();
    });

    test('counts each match against the address, and a refused tournament not at all', async () => {
      const create = (...teams) => reasonOf(postTournament(server, { teams }, from('203.0.113.1')));
      expect([await create('A', 'B', 'C'), await create('A', 'B', 'C'), await create('A', 'B')]).toEqual([
        null,
        'rate_limited',
        null,
      ]);
      expect(await refusalOf(server.create({}, from('203.0.113.1')))).toBe('rate_limited');
    });
  });

  test('a team that can’t be reached is reported, and starts with the next press', async () => {
    const cup = await openTournament(server);
    const players = await Promise.all(cup.teams.map((team) => joinTeam(server, team, 'Ada')));
    vi.spyOn(Directory.prototype, 'startTeam').mockRejectedValueOnce(new Refused('unavailable'));
    expect(outcomesIn(await cup.start())).toEqual(['unreachable', 'started']);
    expect(outcomesIn(await cup.start())).toEqual(['started', 'started']);
    await until(() => players.every(({ state }) => state.phase === 'running'));
  });

  test('a wrong id or key is a guess, and a key works only for its own tournament', async () => {
    const [cup, other] = [await openTournament(server), await openTournament(server)];
    const as = (credentials) => routesOf(server, { ...cup, ...credentials }, from('203.0.113.2'));
    const answers = [
      await as({ id: '0'.repeat(20) }).standings(),
      await as({ key: '' }).view(),
      await as({ key: other.key }).start(),
      await as({ key: cup.teams[0].invite }).close(cup.teams[0].code),
      await as({}).view(),
    ];
    expect(answers.map(({ reason }) => reason)).toEqual([...Array(4).fill('unknown_code'), 'rate_limited']);
    expect((await cup.close(other.teams[0].code)).reason).toBe('invalid');
    for (const { view } of [cup, other])
      expect(await view()).toMatchObject({ phase: 'waiting', teams: [{ status: 'waiting' }, { status: 'waiting' }] });
  });
});

test('a result outlasts its match, and the tournament is removed in its turn', async () => {
  const settings = { data: join(scratch, 'data'), keepDays: 2, keepReplayDays: 5 };
  let cup;
  {
    await using server = await serve(settings);
    cup = await openTournament(server);
    const ada = await joinTeam(server, cup.teams[0], 'Ada');
    await cup.start();
    await lose(ada);
  }
  const now = Date.now;
  const daysLater = (days) => vi.spyOn(Date, 'now').mockImplementation(() => now() + days * 86_400_000);
  daysLater(6);
  // The match holds a record, so only the limit on matches removes it.
  await using server = await serve({ ...settings, maxSavedMatches: 0 });
  await until(async () => (await wake(server, cup.teams[0].code)) === 404);
  const standings = await routesOf(server, cup).standings();
  expect([standings.phase, ...statusesIn(standings)]).toEqual(['finished', 'Red lost', 'Blue expired']);
  expect(standings.teams[0]).toMatchObject({ rank: 1, hasReplay: false, players: [{ name: 'Ada' }] });

  await server.stop();
  daysLater(9);
  await using later = await serve(settings);
  await until(async () => (await routesOf(later, cup).standings()).reason === 'unknown_code');
});

test.each([false, true])('the password guards creating, and with private = %s the standings', async (isPrivate) => {
  await using server = await serve({ password: 'sesame', private: isPrivate });
  for (const headers of [{}, { [PASSWORD_HEADER]: 'wrong' }])
    expect(await reasonOf(postTournament(server, {}, headers))).toBe('password');
  const cup = await openTournament(server, {}, { [PASSWORD_HEADER]: 'sesame' });
  expect((await cup.standings()).title).toBe('Cup');
  expect((await routesOf(server, cup).standings()).reason).toBe(isPrivate ? 'password' : undefined);
});
