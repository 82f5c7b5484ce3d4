import { Decoder } from '@colyseus/schema';
import { creditsAt } from '@holdline/shared/rules/cost';
import { positionAt } from '@holdline/shared/rules/motion';
import { MatchState } from '@holdline/shared/state/match-state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useQuietConsole } from '../../../../../testing/quiet-console.ts';
import { DEFAULT_PACK_DIR } from '../../content/default-pack.ts';
import { loadPack } from '../../content/load-pack.ts';
import { writePack } from '../../content/testing/scratch-pack.ts';
import { spawnEnemy } from '../../sim/prefabs/enemy.ts';
import { Pawns } from '../../sim/queries.ts';
import { languagePacks } from '../../sim/testing/language-packs.ts';
import { applyMove, LANGUAGE_MOVES, moves, RULE_MOVES } from '../../sim/testing/random-play.ts';
import { Match } from '../match.ts';
import { order, party, place } from '../testing/party.ts';
import { encoderOf } from './state.ts';

const scratch = new Uint8Array(1 << 20);

/** Sends a match's patches to decoders that may join at any time. */
function wire(match) {
  const encoder = encoderOf(match.state);
  const decoders = [];
  const patch = () => {
    match.replicate();
    const bytes = encoder.encode({ offset: 0 }, undefined, scratch);
    encoder.discardChanges();
    if (bytes.length > 0) for (const decoder of decoders) decoder.decode(bytes);
    return bytes.length;
  };
  const join = () => {
    patch();
    const decoder = new Decoder(new MatchState());
    decoder.decode(encoder.encodeAll({ offset: 0 }, scratch));
    decoders.push(decoder);
    return decoder.state;
  };
  return { patch, join };
}

useQuietConsole();

test('a walking enemy and growing credits send nothing', () => {
  const game = party(['ann'], { mode: 'practice' }).start();
  game.ask('ann', 'spawnEnemy', { class: 'blob' });
  const link = wire(game.match);
  const client = link.join();
  game.wait(10.05);
  expect(link.patch()).toBe(0);
  const [blob] = client.entities.values();
  expect(positionAt(game.match.world.level, blob, 200)).toMatchObject({ x: 600, y: 200 });
  expect(creditsAt(client.players.get('0'), 200)).toBe(20);
});

test('swings, summed hits and removals are tick-stamped state', () => {
  const game = party(['ann'], { mode: 'practice' }).start();
  const link = wire(game.match);
  const client = link.join();
  const { unit } = game.ask('ann', 'startAction', place('bow', 21));
  game.ask('ann', 'spawnEnemy', { class: 'blob' });
  game.wait(4.05);
  link.patch();
  // Swings start at 1.5 s and 3 s, and each arrow lands 1 s later for 100 - 20.
  expect(client.entities.get(String(unit)).actions.get('Action.Attack')).toMatchObject({
    running: false,
    startTick: 60,
    durationTicks: 16,
  });
  expect(client.entities.get(String(unit + 1))).toMatchObject({ health: 40, hitTick: 80, hitAmount: 160 });
  game.ask('ann', 'startAction', order('Retreat', unit));
  link.patch();
  expect([client.entities.has(String(unit)), client.tick]).toEqual([false, 81]);
  expect(Object.values(client.cues.toJSON())).toMatchObject([{ kind: 'retreat', entity: unit, tick: 81 }]);
  game.wait(1);
  link.patch();
  expect(client.cues.size).toBe(0);
});

test('a spent projectile leaves its slot for the next', () => {
  const game = party(['ann'], { mode: 'practice' }).start();
  const link = wire(game.match);
  const client = link.join();
  game.ask('ann', 'startAction', place('bow', 21));
  game.ask('ann', 'spawnEnemy', { class: 'blob' });
  const slotsAfter = (seconds) => (game.wait(seconds), link.patch(), Object.values(client.projectiles.toJSON()));
  // Arrows leave at 2 s and 3.5 s, and fly for 0.5 s.
  expect(slotsAfter(2.05)).toMatchObject([{ id: 1, class: 'arrow', launchTick: 40 }]);
  expect(slotsAfter(0.5)).toMatchObject([{ id: 0 }]);
  expect(slotsAfter(1)).toMatchObject([{ id: 2, class: 'arrow', launchTick: 70 }]);
  // The third, at 5 s, has landed by the next patch, which still shows it.
  expect(slotsAfter(2.2)).toContainEqual(expect.objectContaining({ id: 3, launchTick: 100 }));
  expect(slotsAfter(0).filter(({ id }) => id !== 0)).toEqual([]);
});

test('slots do not pile up in a match that is played without patches', () => {
  const game = party(['ann'], { mode: 'practice' }).start();
  game.ask('ann', 'startAction', place('bow', 21));
  spawnEnemy(game.match.world, 'post', { distance: 300 });
  for (let tick = 0; tick < 30 * 20; tick++) game.match.tick();
  // An arrow every 1.5 s, each gone before the next.
  expect([game.match.world.data.nextShotId - 1, game.match.state.projectiles.size]).toEqual([19, 1]);
});

test('in a battle a new ping time is sent', () => {
  const game = party(['ann']).start();
  const link = wire(game.match);
  const client = link.join();
  game.wait(1);
  link.patch();
  game.ask('ann', 'clock', { ping: 80 });
  link.patch();
  expect(client.players.get('0').pingMs).toBe(80);
});

/** A client that joins at any tick equals the server, and the state equals the world. */
function expectClientsAgree(pack, script) {
  const lasting = (state) =>
    [...state.entities.values()].map((entity) => ({
      ...entity.toJSON(),
      hitTick: 0,
      hitAmount: 0,
      hitMagic: 0,
      hitPure: 0,
      hitAbsorbed: 0,
      healTick: 0,
      healAmount: 0,
    }));
  const flying = (state) =>
    Object.values(state.projectiles.toJSON())
      .filter(({ id }) => id !== 0)
      // A lob forgets a target that has died.
      .map((shot) => ({ ...shot, target: 0 }))
      .sort((a, b) => a.id - b.id);
  const powers = (state) => [...state.players.values()].map(({ actions, rage }) => [actions.toJSON(), rage]);
  const game = party(['ann', 'bo'], { pack, mode: 'practice', limits: { maxEntities: 100 } }).start();
  const { match } = game;
  const link = wire(match);
  const clients = [];
  for (const [index, move] of script.entries()) {
    applyMove(match.world, move);
    for (let tick = 0; tick < 1 + (move.second % 9); tick++) {
      match.tick();
      if ((move.first + tick) % 3 === 0) link.patch();
    }
    if (index % 25 !== 24) continue;
    link.patch();
    clients.push(link.join());
    const truth = match.state.toJSON();
    for (const client of clients) expect(client.toJSON()).toEqual(truth);
    // Written afresh from the world, so a change that was never marked shows as a difference.
    const afresh = Match.restore(pack, match.snapshot(), game.env).state;
    expect(lasting(match.state)).toEqual(lasting(afresh));
    expect(flying(match.state)).toEqual(flying(afresh));
    expect(powers(match.state)).toEqual(powers(afresh));
    for (const pawn of [...match.world.entities.query(Pawns)]) {
      const seen = positionAt(match.world.level, clients[0].entities.get(String(pawn.id)), match.world.data.tick - 1);
      // A blocker can pull an enemy up short of its motion, by less than a step.
      expect(Math.hypot(seen.x - pawn.position.x, seen.y - pawn.position.y)).toBeLessThan(
        (pawn.walker?.speed ?? 0) / 20 + 0.01,
      );
    }
  }
  return match.world.data.kills;
}

test('a client that joins at any tick equals the server, and the state equals the world', () => {
  const { pack } = loadPack(DEFAULT_PACK_DIR);
  const run = (script) => void expect(expectClientsAgree(pack, script)).toBeGreaterThan(0);
  fc.assert(fc.property(moves(250, RULE_MOVES), run), { seed: 4, numRuns: 5, endOnFailure: true });
});

test('so it does with generated actions', () => {
  let kills = 0;
  const run = (files, script) => void (kills += expectClientsAgree(loadPack(writePack(files)).pack, script));
  fc.assert(fc.property(languagePacks, moves(100, LANGUAGE_MOVES), run), { seed: 5, numRuns: 5, endOnFailure: true });
  expect(kills).toBeGreaterThan(0);
});
