import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { createMatch, loadPack, type Match } from '../../libraries/sim.ts';
import { writePack } from '../../content/testing/scratch-pack.ts';
import { runawayPack } from '../../content/testing/runaway-pack.ts';
import { standardBot } from '../api/index.ts';
import { playLevel } from '../simulate/play-level.ts';
import { laneFiles, lanePack } from '../testing/lane-pack.ts';
import { LocalMatch } from './local-match.ts';

const place = (spot: number, kind = 'guard') => ({ action: 'Action.Place', class: kind, spot });
const bot = standardBot();
const UNAVAILABLE = { ok: false, reason: 'unavailable' };

/** Gives the events of so many turns, or of the rest of the match. */
async function play(match: Match, seats: number, turns = Infinity) {
  const events = [];
  for (let turn = 0; turn < turns && match.outcome === null; turn++) {
    for (let seat = 0; seat < seats; seat++) await bot(match.view(seat));
    events.push(...match.step(10));
  }
  return events;
}

/** A view as plain data. */
const seen = (match: Match, seat = 0) => JSON.parse(JSON.stringify({ ...match.view(seat), pack: null }));

test('with no options it is level 1 of the built-in pack, on Normal, for one, and already running', () => {
  const match = createMatch();
  const { pack, level, difficulty, players, hero, seed } = match.view(0);
  expect([match.tick, match.outcome, difficulty, players.length, seed]).toEqual([0, null, 'normal', 1, 1]);
  expect([level, hero.class]).toEqual([pack.levels[0], Object.keys(pack.heroes)[0]]);
  match.step();
  match.step(20);
  expect(match.tick).toBe(21);
});

test('a pack is read from a path or a file URL, and a bad one throws its mistakes', () => {
  const dir = writePack(laneFiles({}));
  expect(loadPack(pathToFileURL(dir))).toEqual(loadPack(dir));
  expect(() => loadPack(writePack(laneFiles({ blob: { hp: 'lots' } })))).toThrow(/enemy_data\.json: blob\.hp/);
  expect(() => loadPack({ steps: {} } as any)).toThrow("a folder's path or file URL first, not { steps: {} }");
});

test.each([
  [{ level: 2 }, 'The pack has 1 level, and no level 2.'],
  [{ level: 0 }, /at level/],
  [{ seats: 5 }, /at seats/],
  [{ seed: 1.5 }, /at seed/],
  [{ difficulty: 'Hard' }, /"hard"/],
  [{ players: 2 }, /"players"/],
  [{ pack: 'content' }, /Give what loadPack returns/],
  [{ heroes: ['constructor'] }, 'The pack has no hero "constructor". It has none.'],
  [{ mode: 'expedition' }, /needs boons/],
])('the options %j are refused by name', (options: any, message) => {
  expect(() => createMatch({ pack: lanePack({}), ...options })).toThrow(message);
});

test("a request gets the protocol's answer at once, and its events come with the next step", () => {
  const pack = lanePack({});
  const match = createMatch({ pack, seats: 2 });
  const { unit } = match.request(0, 'startAction', place(10)) as any;
  expect(match.view(1).units).toMatchObject([{ id: unit, owner: 0, spot: 10 }]);
  expect(match.view(0).me.credits).toBe(40 - pack.classes.guard.cost);
  const refusals = [
    match.request(1, 'startAction', place(10)),
    match.request(1, 'startAction', place(20)),
    match.request(1, 'startAction', { action: 'Action.Retreat', unit }),
    match.request(1, 'startAction', 'nonsense' as any),
    match.request(1, 'toString' as any),
    match.request(2, 'startAction', place(11)),
    match.request(0, 'rematch'),
  ];
  expect(refusals).toEqual(
    ['spot_taken', 'wrong_spot', 'not_owner', 'invalid', 'invalid', 'invalid', 'not_ended'].map((reason) => ({
      ok: false,
      reason,
    })),
  );
  expect(match.step(0)).toContainEqual({
    t: 0,
    event: 'spawn',
    target: unit,
    class: 'guard',
    hp: pack.classes.guard.hp,
  });
  expect(match.step(0)).toEqual([]);
  expect(() => match.view(2)).toThrow('no seat 2');
  for (const ticks of [-1, 0.5, Infinity, NaN]) expect(() => match.step(ticks)).toThrow('whole number');
  expect(() => match.view('0' as any)).toThrow("no seat '0'");
  expect(() => match.step('5' as any)).toThrow("not '5'");
});

test('a seat that is left stays left, and the last player stays', () => {
  const match = createMatch({ pack: lanePack({}), seats: 3 });
  expect([match.request(1, 'leaveSeat'), match.request(2, 'leaveSeat')]).toEqual([{ ok: true }, { ok: true }]);
  expect([match.request(2, 'takeSeat'), match.request(0, 'leaveSeat')]).toEqual([UNAVAILABLE, UNAVAILABLE]);
  expect(match.request(0, 'takeSeat')).toMatchObject({ ok: true, seat: 0 });
  match.step(5);
  expect(match.tick).toBe(5);
});

test("changing an answer or a view's ping changes nothing in the match", () => {
  const match = createMatch({ pack: lanePack({}) });
  Object.assign(match.request(0, 'ping', { x: 1, y: 2 }), { note: 'mine' });
  expect(match.request(0, 'chat', { text: 'hello' })).toEqual({ ok: true });
  (match.request(0, 'chatLog') as any).lines[0].text = 'changed';
  expect(match.request(0, 'chatLog')).toMatchObject({ lines: [{ text: 'hello' }] });
  const clone = match.clone();
  clone.view(0).pings[0].x = 99;
  expect([match.view(0).pings[0].x, clone.view(0).pings[0].x]).toEqual([1, 1]);
});

test('a match that is no longer viewed lets go of the enemies that have gone', () => {
  const match = LocalMatch.create({ pack: lanePack({}), mode: 'practice' });
  match.view(0);
  const { entities } = match['stage'].match.state;
  match.request(0, 'spawnEnemy', { class: 'blob', count: 5 });
  match.step(200);
  match.request(0, 'clearField');
  expect(entities.size).toBe(5);
  match.step(60 * 20);
  expect(entities.size).toBe(0);
});

test('a step stops at the end, which is reported once, and nothing changes after it', () => {
  const match = createMatch({ pack: lanePack({}), seats: 0 });
  const events = match.step(1e9);
  const [tick, hash] = [match.tick, match.hash()];
  expect(events.filter(({ event }) => event === 'end')).toEqual([events.at(-1)]);
  expect(events.at(-1)).toMatchObject({ t: (tick - 1) / 20, outcome: 'lost', homeHp: 0, hash });
  expect([match.step(5), match.clone().step(5), match.tick, match.outcome]).toEqual([[], [], tick, 'lost']);

  const played = createMatch({ pack: lanePack({}) });
  played.step(1e9);
  expect(played.request(0, 'startAction', place(10))).toEqual({ ok: false, reason: 'not_running' });
  expect(played.request(0, 'rematch')).toEqual({ ok: false, reason: 'unavailable' });
  expect([played.step(), played.outcome]).toEqual([[], 'lost']);
});

test("without fixed waves it gives simulate's events", async () => {
  const [pack, simulated] = [lanePack({}), []];
  await playLevel(pack, { level: 1, difficulty: 'hard', seed: 7, bots: [bot, bot] }, undefined, (event) =>
    simulated.push(event),
  );
  const match = createMatch({ pack, difficulty: 'hard', seats: 2, seed: 7, fixedWaves: false });
  expect(await play(match, 2)).toEqual(simulated);
  expect(simulated.at(-1).kills).toBeGreaterThan(0);
});

describe('the next wave', () => {
  const waves = [3, 5].map((blob) => ({ enemy_types: { blob }, spawn_interval: 1, next_wave_interval: 4 }));
  const next = (match: Match) => [match.view(0).nextWave?.enemyTypes.blob ?? null, match.view(0).nextWaveTick];
  const matchIn = (mode) => createMatch({ pack: lanePack({ level: { waves } }), mode });

  test('is due after the time to prepare, and then after each interval, until none is left', () => {
    const match = matchIn('campaign');
    expect(next(match)).toEqual([3, 200]);
    match.step(201);
    expect(next(match)).toEqual([5, 280]);
    match.request(0, 'vote', { topic: 'wave' });
    expect(next(match)).toEqual([null, null]);
  });

  test('goes round in an endless match, and has no time in practice', () => {
    const endless = matchIn('endless');
    endless.step(281);
    expect(next(endless)).toEqual([3, 280 + 15 * 20]);
    expect(next(matchIn('practice'))).toEqual([3, null]);
  });
});

describe('a clone', () => {
  test('sees and plays the same as its original, from any moment of a battle with heroes', async () => {
    const match = createMatch({ level: 2, seats: 2, heroes: ['ranger', 'captain'], seed: 3 });
    for (let moment = 0; moment < 8; moment++) {
      match.request(0, 'ping', { x: moment, y: 5 });
      const clone = match.clone();
      expect(seen(clone, 1)).toEqual(seen(match, 1));
      expect(await play(clone, 2, 17)).toEqual(await play(match, 2, 17));
      expect(clone.hash()).toBe(match.hash());
    }
    expect(match.view(0).enemies.length).toBeGreaterThan(0);
  });

  test('changes nothing of its original, and the other way round', () => {
    const pack = lanePack({});
    const [match, twin] = [createMatch({ pack }), createMatch({ pack })];
    match.view(0).memory.note = 1;
    const clone = match.clone();
    clone.request(0, 'startAction', { ...place(10), seq: 1 });
    clone.request(0, 'ping', { x: 1, y: 1 });
    clone.request(0, 'vote', { topic: 'speed' });
    clone.step(200);
    const [cloneHash, cloneView] = [clone.hash(), seen(clone)];
    expect([clone.tick, cloneView.memory, match.view(0).memory]).toEqual([400, {}, { note: 1 }]);

    for (const each of [match, twin]) each.request(0, 'startAction', { ...place(20, 'bowman'), seq: 1 });
    expect(match.step(300)).toEqual(twin.step(300));
    expect([match.hash(), match.view(0).pings]).toEqual([twin.hash(), []]);
    expect([clone.hash(), seen(clone)]).toEqual([cloneHash, cloneView]);
  });

  test('keeps events that are due, numbered answers, open votes, a pause and spent rates', () => {
    const match = createMatch({ pack: lanePack({}), seats: 2 });
    const placed = match.request(0, 'startAction', { ...place(10), seq: 1 });
    match.request(0, 'vote', { topic: 'speed' });
    while (match.request(0, 'ping', { x: 1, y: 1 }).ok);
    const clone = match.clone();
    expect(clone.step(0)).toEqual(match.step(0));
    expect(clone.request(0, 'startAction', { ...place(11), seq: 1 })).toEqual(placed);
    expect(clone.request(0, 'ping', { x: 1, y: 1 })).toEqual({ ok: false, reason: 'rate_limited' });
    clone.request(1, 'vote', { topic: 'speed' });
    clone.step(5);
    expect(clone.tick).toBe(10);

    match.request(1, 'pause');
    const paused = match.clone();
    paused.step(10 * 20 + 4);
    expect(paused.tick).toBe(5);
  });

  test("has the server's bot in the seats that it plays", () => {
    const match = createMatch({ pack: lanePack({}) });
    expect(match.request(0, 'addBot')).toEqual({ ok: true, seat: 1 });
    const clone = match.clone();
    clone.step(400);
    expect([clone.view(1).units.length > 0, match.view(1).units]).toEqual([true, []]);
    match.step(400);
    expect(match.hash()).toBe(clone.hash());
  });
});

describe('an expedition', () => {
  const boons = { boon_data: Object.fromEntries([...'abcdefgh'].map((id) => [id, { who: 'own_units', home_hp: 1 }])) };
  const waves = [{ enemy_types: { blob: 1 }, spawn_interval: 1 }];
  const pack = () => lanePack({ data: boons, level: { waves, prep_time: 1 }, blob: { speed: 900 } });

  test('goes from stage to stage with the boons that were chosen, and has one end', () => {
    const chosen = [];
    const chooseBoon = (offer) => (chosen.push(offer.at(-1).id), offer.at(-1));
    const match = createMatch({ pack: pack(), mode: 'expedition', chooseBoon });
    const events = match.step(1e9);
    expect([match.tick, match.outcome]).toEqual([0, null]);
    const clone = match.clone();
    while (match.outcome === null) events.push(...match.step(1e9));
    const of = (kind) => events.filter(({ event }) => event === kind) as any[];
    expect(of('stage').map(({ stage }) => stage)).toEqual([1, 2, 3, 4, 5]);
    expect(of('boons').at(-1).boons).toBe(chosen.join());
    expect(of('end')).toMatchObject([{ outcome: 'won', leaks: 5 }]);

    let last;
    while (clone.outcome === null) last = clone.step(1e9).at(-1);
    expect(last).toEqual(events.at(-1));
  });

  test("keeps the caller's seats for the next stage, but not the server's bot", () => {
    const match = createMatch({ pack: pack(), mode: 'expedition', seats: 2 });
    expect([match.request(1, 'leaveSeat'), match.request(0, 'kick', { seat: 1 })]).toEqual([UNAVAILABLE, UNAVAILABLE]);
    match.request(0, 'addBot');
    expect(match.request(0, 'kick', { seat: 2 })).toEqual({ ok: true });
    expect(match.step(1e9)).toContainEqual(expect.objectContaining({ event: 'stage', stage: 2 }));
    expect(match.view(1).players.map(({ seat }) => seat)).toEqual([0, 1]);
  });

  test('refuses a boon that is not on offer', () => {
    const chooseBoon = () => ({ id: 'z' }) as any;
    expect(() => createMatch({ pack: pack(), mode: 'expedition', chooseBoon })).toThrow('one of the boons on offer');
  });
});

test('a match that has passed its work budget stays stopped', () => {
  const match = createMatch({ pack: loadPack(writePack(runawayPack())) });
  expect(() => match.step(1e9)).toThrow(/work/);
  for (const use of [() => match.step(), () => match.clone(), () => match.request(0, 'clock')])
    expect(use).toThrow(/work/);
});
