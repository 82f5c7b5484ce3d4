import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { readReplay, UnreadableReplay } from '@holdline/shared/replay/read';
import { DEFAULT_PACK_DIR } from '../content/default-pack.ts';
import { loadPack } from '../content/load-pack.ts';
import { RECIPES, writeCookbookPack } from '../content/testing/cookbook.ts';
import { scratchFolder } from '../content/testing/scratch-pack.ts';
import { Match } from '../match/match.ts';
import { spawnDefender } from '../sim/prefabs/defender.ts';
import { BackendStore } from './backend-store.ts';
import { chooseBackend } from './choose-backend.ts';
import { snapshotOf } from './saved-match.ts';
import { MAX_UNSAVED_BYTES, Recorder, SEGMENT_TICKS } from './recorder.ts';
import { Saver } from './saver.ts';
import { environment, OfflineRoom, openReplay, SILENT } from './testing/offline-room.ts';
import { runSql } from './testing/places.ts';

const loaded = loadPack(DEFAULT_PACK_DIR);

/** Numbers that aren't whole travel as 32-bit floats. */
const asSent = (state) =>
  JSON.parse(JSON.stringify(state, (_, value) => (typeof value === 'number' ? Math.fround(value) : value)));

async function setUp(options = {}, content = loaded) {
  const data = scratchFolder();
  const store = new BackendStore(await chooseBackend({ data }));
  const newSaver = () => {
    const saver = new Saver(store, { log: SILENT, ...options });
    onTestFinished(() => saver.stop());
    return saver;
  };
  onTestFinished(() => store.close());
  const saver = newSaver();
  const room = OfflineRoom.create(saver, content, 'A', { level: 2, difficulty: 'hard' });
  return { data, store, saver, newSaver, room, replay: async () => openReplay(await store.replay('A')) };
}

/** The live state after the last patch of each tick. */
function watch(room, frames = new Map()) {
  room.onPatch = () => frames.set(room.match.state.tick, asSent(room.match.state));
  return frames;
}

describe('a recorded match', () => {
  let complaints;
  beforeEach(() => void (complaints = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')]));
  afterEach(() => {
    for (const spy of complaints) expect(spy).not.toHaveBeenCalled();
    vi.restoreAllMocks();
  });

  it("equals the live match at every tick with all of the cookbook's recipes, across a restart", async () => {
    const idsIn = (file) => Object.values(RECIPES).flatMap((recipe) => Object.keys(recipe[file] ?? {}));
    const waves = [
      { enemy_types: Object.fromEntries(idsIn('enemy_data').map((id) => [id, 2])), spawn_interval: 0.5, reward: 5 },
    ];
    const levels = (old) => old.map((level) => ({ ...level, prep_time: 0, home_hp: 100, waves }));
    const content = loadPack(writeCookbookPack(scratchFolder(), { levels }));
    const { store, saver, room, replay } = await setUp({}, content);
    const frames = watch(room);
    room.request('ready');
    const { world } = room.match;
    for (const [index, id] of idsIn('player_data').entries()) {
      const spots = world.level.spots.filter(({ kind }) => kind === content.pack.classes[id].type);
      spawnDefender(world, id, spots[index % spots.length], { seat: 0 });
    }
    await room.play(400);
    await room.close();
    const restored = await OfflineRoom.restore(saver, store, content, 'A');
    watch(restored, frames);
    await restored.play(Infinity);

    const { frameAt } = await replay();
    for (const [tick, frame] of frames) expect(asSent(frameAt(tick))).toEqual(frame);
    // Or the match was too dull to prove anything.
    const text = JSON.stringify([...frames.values()]);
    const fields = [
      'shield',
      'hitMagic',
      'hitAbsorbed',
      'expiresTick',
      'priority',
      'arc',
      'push',
      'summon',
      'credits',
      'vanish',
    ];
    expect(fields.filter((field) => !text.includes(`"${field}"`))).toEqual([]);
  });

  it('equals the live match at every tick, across a restart, whether played or sought', async () => {
    const { store, saver, room, replay } = await setUp();
    const frames = watch(room);
    room.request('ready');
    await room.play(SEGMENT_TICKS + 301);
    await room.close();
    const restored = await OfflineRoom.restore(saver, store, loaded, 'A');
    watch(restored, frames);
    await restored.play(Infinity);

    const { frameAt, firstTick, lastTick, segments } = await replay();
    expect([firstTick, lastTick]).toEqual([0, (await store.result('A')).ticks]);
    expect(segments.length).toBeGreaterThan(3);
    for (const [tick, frame] of frames) expect(asSent(frameAt(tick))).toEqual(frame);
    expect(asSent(frameAt(lastTick))).toEqual(asSent(restored.match.state));

    const ticks = [...frames.keys()];
    const seekEqualsPlay = fc.property(fc.integer({ min: 0, max: lastTick + 5 }), (tick) => {
      expect(asSent(frameAt(tick))).toEqual(frames.get(ticks.findLast((played) => played <= tick)));
    });
    fc.assert(seekEqualsPlay, { seed: 8, numRuns: 60 });
  });

  it('marks each wave and leak at its tick, and holds no token or chat', async () => {
    const { store, saver } = await setUp();
    const room = OfflineRoom.create(saver, loaded, 'B', { bots: 0 });
    const frames = watch(room);
    const { token } = room.request('seat');
    room.request('ready');
    expect(room.request('chat', { text: 'a secret plan' }).ok).toBe(true);
    await room.play(Infinity);

    const file = await store.replay('B');
    const firstTickWith = (field, count) => [...frames].find(([, frame]) => frame[field] >= count)[0];
    const { marks } = openReplay(file);
    const { wave, leaks } = room.match.state;
    expect(marks.filter(({ kind }) => kind === 'wave')).toHaveLength(wave);
    expect(marks.findLast(({ kind }) => kind === 'leak').count).toBe(leaks);
    for (const { kind, tick, count } of marks)
      expect(tick).toBe(firstTickWith(kind === 'wave' ? 'wave' : 'leaks', count));
    expect(['Ada', token, 'secret'].map((text) => gunzipSync(file).includes(text))).toEqual([true, false, false]);
  });

  it('goes on unsaved while writes fail, and loses nothing once they work', async () => {
    const { data, store, saver, room, replay } = await setUp();
    const frames = watch(room);
    room.request('ready');
    await room.play(300);
    runSql(data, "CREATE TRIGGER fault BEFORE UPDATE ON matches BEGIN SELECT RAISE(FAIL, 'disk trouble'); END");
    await room.play(Infinity);
    expect([saver.problem, await store.result('A')]).toEqual([expect.stringContaining('disk trouble'), null]);

    runSql(data, 'DROP TRIGGER fault');
    await room.save();
    expect([saver.problem, (await store.result('A')).ticks]).toEqual([null, room.match.state.tick]);
    const { frameAt } = await replay();
    for (const [tick, frame] of [...frames].filter((_, index) => index % 20 === 0))
      expect(asSent(frameAt(tick))).toEqual(frame);
  });

  it('stops growing at its limit, and still ends on the true last frame', async () => {
    const { store, room, replay } = await setUp({ maxReplayMb: 0.01 });
    room.request('ready');
    await room.play(Infinity);
    const { frameAt, lastTick, segments } = await replay();
    // The limit, the patch that passes it, and the last frame.
    const { reflection, fullState } = segments.at(-1);
    const most = 0.01 * 2 ** 20 + 2000 + reflection.length + fullState.length;
    expect(gunzipSync(await store.replay('A')).length).toBeLessThan(most);
    expect(asSent(frameAt(lastTick))).toEqual(asSent(room.match.state));
  });

  it('is called damaged if it is cut short, and newer if its version is', async () => {
    const { store, room } = await setUp();
    room.request('ready');
    await room.play(400);
    const bytes = gunzipSync(await store.replay('A'));
    const reasonFor = (file) => {
      try {
        return readReplay(file) && 'readable';
      } catch (error) {
        return error instanceof UnreadableReplay ? error.reason : error;
      }
    };
    const spoilt = [0, 5, 16, 17, 300, -1].map((end) => bytes.subarray(0, end));
    expect([...spoilt, Buffer.from('<!doctype html><title>Not found</title>')].map(reasonFor)).toEqual(
      Array(7).fill('damaged'),
    );
    expect(reasonFor(Uint8Array.from(bytes).with(15, 2))).toBe('newer');
  });
});

describe('a save', () => {
  it('falls due 1.4 s of ticks after a request, though a room that catches up plays them at once', async () => {
    const { room } = await setUp();
    await room.save();
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => void vi.useRealTimers());
    const isDueAfter = (ticks) => {
      for (let tick = 0; tick < ticks; tick++) room.saved.ticked();
      return room.saved.dueAtMs <= performance.now();
    };
    expect(isDueAfter(100)).toBe(false);
    room.request('addBot');
    expect(isDueAfter(20)).toBe(false);
    room.request('addBot');
    expect([isDueAfter(7), isDueAfter(1)]).toEqual([false, true]);
  });

  it('restores the exact state at any moment, and is mostly a journal', async () => {
    const { store, room } = await setUp();
    const [guestSpot] = loaded.pack.levels[1].spots.filter(({ kind }) => kind === 'melee');
    const power = Object.values(loaded.pack.powers)[0].tag;
    const doings = [
      () => room.request('startAction', { action: 'Action.Place', class: 'warrior', spot: guestSpot.id, seq: 1 }),
      () => room.request('startAction', { action: power, x: 300, y: 300 }),
      () => room.request('stopAction', { action: power, x: 300, y: 300 }),
      () => room.request('giveCredits', { to: 1, credits: 2 }),
      () => room.request('vote', { topic: 'wave' }),
      () => room.request('vote', { topic: 'speed' }),
      () => room.match.join('guest', { name: 'Bo' }),
      () => room.match.disconnect('guest'),
    ];
    room.request('ready');
    let journals = 0;
    const steps = fc.sample(fc.noBias(fc.tuple(fc.nat(3 * doings.length), fc.nat(25))), { seed: 8, numRuns: 150 });
    for (const [doing, ticks] of steps) {
      doings[doing]?.();
      await room.play(ticks);
      await store.release(room.saved.lease);
      const taken = await store.take('A');
      if (taken.outcome === 'ended') break;
      room.saved.lease.fence = taken.lease.fence;
      journals += Number(taken.journalJson !== null);
      expect(Match.restore(loaded.pack, snapshotOf(taken), environment).hash()).toBe(room.match.hash());
    }
    expect(journals).toBeGreaterThan(60);
  });
});

describe('the recorder', () => {
  const source = { handshake: () => new Uint8Array(10), getFullState: () => new Uint8Array(1000) };
  const held = (recorder) => recorder.unsavedChunks().reduce((sum, [, bytes]) => sum + bytes.length, 0);

  it('holds nothing that the store has, and a bounded amount that it lacks', () => {
    const recorder = new Recorder(source, Infinity);
    let most = 0;
    for (let tick = 0; tick < 5000; tick++) {
      recorder.record(new Uint8Array(1000), { tick, wave: 0, leaks: 0 }, false);
      if (tick % 30 === 0) most = Math.max(most, held(recorder));
    }
    expect(most).toBeLessThan(MAX_UNSAVED_BYTES + 2000);
    expect(recorder.unsavedChunks()[0][1][0], 'what is left begins with a full state').toBe(1);
    recorder.confirm(recorder.mark.nextChunk);
    expect(held(recorder)).toBe(0);
  });
});
