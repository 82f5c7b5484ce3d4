import { DAMAGE_TYPES } from '@holdline/shared/content/steps';
import { HeroTag } from '@holdline/shared/rules/tags';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadPack } from '../content/load-pack.ts';
import { writePack } from '../content/testing/scratch-pack.ts';
import { STEPS } from './actions/abilities/steps/registry.ts';
import { TRIGGERS } from './actions/abilities/triggers/registry.ts';
import { strike } from './combat/health.ts';
import { createWorld, restoreWorld, snapshotWorld } from './create-world.ts';
import { maxProjectiles } from './limits.ts';
import { Defenders, Pawns } from './queries.ts';
import { logEvents } from './scenario/event-log.ts';
import { step } from './step.ts';
import { checkInvariants } from './testing/invariants.ts';
import { languagePacks, wildLanguagePacks } from './testing/language-packs.ts';
import { applyMove, LANGUAGE_MOVES, moves, seatPlayers } from './testing/random-play.ts';
import { WorkBudgetExceeded } from './work-budget.ts';

/** For a long run: LANGUAGE_PACKS=500 npx vitest run language.slow */
const numRuns = Number(process.env.LANGUAGE_PACKS ?? 20);
const MAX_ENTITIES = 30;
const timeout = numRuns * 10_000;

function open(pack, seed) {
  const settings = { level: 1, seed, difficulty: 'normal', waves: 'endless', free: false, maxEntities: MAX_ENTITIES };
  const world = createWorld(pack, settings);
  seatPlayers(world, seed);
  return world;
}

function forPacks(packs, seed, runs, moveCount, play) {
  const run = (files, worldSeed, script) => {
    // Units come first, or the waves would take all the room.
    const opening = script.slice(0, 10).map((move) => ({ ...move, kind: 'Place' }));
    // The `enemy` move ignores the entity limit.
    play(loadPack(writePack(files)).pack, worldSeed, [...opening, ...script.filter(({ kind }) => kind !== 'enemy')]);
  };
  fc.assert(fc.property(packs, fc.integer(), moves(moveCount, LANGUAGE_MOVES), run), {
    seed,
    numRuns: runs,
    endOnFailure: true,
  });
}

/** Notes the triggers and verbs of the actions that start, and how heroes get up. */
function watchActions(world, seen) {
  const byTag = new Map(Object.values(world.pack.enemyActions).map((action) => [action.tag, action]));
  world.events.on('revive', ({ rescuer }) => seen.add(rescuer ? 'rescue' : 'return'));
  world.events.on('start', ({ action }) => {
    const { trigger = action, steps = [] } = byTag.get(action) ?? {};
    for (const name of [trigger, ...steps.flatMap(({ verbs }) => verbs.map(({ kind }) => kind))]) seen.add(name);
  });
}

/** Fails if, in all that follows from `cause`, an action starts twice for one owner. */
function expectOneChain(world, cause) {
  const starts = [];
  const stop = world.events.on('start', ({ owner, action }) => {
    if (/^Action\.[CET]\d$/.test(action)) starts.push(`${owner.id} ${action}`);
  });
  cause();
  stop();
  expect(starts).toHaveLength(new Set(starts).size);
  return starts.length;
}

function playChecked(pack, seed, script, seen = new Set()) {
  const world = open(pack, seed);
  watchActions(world, seen);
  let longestChain = 0;
  for (const move of script) {
    const pawns = [...world.entities.query(Pawns)];
    const [victim, dealer] = [move.first, move.second].map((pick) => pawns[pick % pawns.length]);
    const blow = () => victim && strike(world, victim, 60, DAMAGE_TYPES[move.first % 3], dealer);
    longestChain = Math.max(
      longestChain,
      expectOneChain(world, blow),
      expectOneChain(world, () => applyMove(world, move)),
    );
    for (let tick = 0; tick <= move.first % 8; tick++) {
      step(world);
      checkInvariants(world);
      const summons = [...world.entities.query(Defenders)].filter(({ summoned }) => summoned);
      expect(world.data.entities.filter(({ character }) => character).length).toBeLessThanOrEqual(MAX_ENTITIES);
      expect(summons.length).toBeLessThanOrEqual(MAX_ENTITIES / 2);
      expect(world.data.lobs.length + world.data.bodies.length).toBeLessThanOrEqual(
        maxProjectiles(world.data.settings),
      );
    }
  }
  return longestChain;
}

test(
  'generated actions keep the invariants and the bounds',
  () => {
    const seen = new Set();
    const chains = [];
    forPacks(languagePacks, 1, numRuns, 100, (...game) => chains.push(playChecked(...game, seen)));
    // Or the games were too dull to prove anything.
    const expected = [
      ...Object.keys(TRIGGERS),
      ...Object.keys(STEPS),
      'Action.Promote',
      'Action.Priority',
      ...Object.values(HeroTag),
      'rescue',
      'return',
    ];
    expect([...seen]).toEqual(expect.arrayContaining(expected));
    expect(Math.max(...chains)).toBeGreaterThan(5);
  },
  timeout,
);

test(
  'generated actions of extreme numbers keep them too, or run out of work',
  () => {
    let finished = 0;
    forPacks(wildLanguagePacks, 2, numRuns, 40, (...game) => {
      try {
        playChecked(...game);
        finished++;
      } catch (error) {
        if (!(error instanceof WorkBudgetExceeded)) throw error;
      }
    });
    expect(finished).toBeGreaterThan(numRuns / 2);
  },
  timeout,
);

/** Plays two worlds in step. `renew` may swap the second for another before each tick. */
function expectSamePlay(first, second, script, renew = (world) => world) {
  const logs = [[], []];
  const listen = (world, side) => (
    logEvents(
      world,
      ({ id }) => id,
      (line) => logs[side].push(line),
    ),
    world
  );
  const worlds = [first, second].map(listen);
  for (const move of script) {
    for (const world of worlds) applyMove(world, move);
    for (let tick = 0; tick <= move.first % 8; tick++) {
      const renewed = renew(worlds[1]);
      if (renewed !== worlds[1]) worlds[1] = listen(renewed, 1);
      for (const world of worlds) step(world);
    }
    const [a, b] = worlds.map(({ data }, side) => ({ log: logs[side].splice(0), data }));
    // The hash is of this text. `toEqual` shows a difference more clearly, but not one in the order of keys.
    if (JSON.stringify(a) === JSON.stringify(b)) continue;
    expect(a).toEqual(b);
    expect(JSON.stringify(a)).toBe(JSON.stringify(b));
  }
}

test(
  'a match that goes through a snapshot at every tick has the same events and hash',
  () =>
    forPacks(languagePacks, 3, Math.ceil(numRuns / 2), 70, (pack, seed, script) =>
      expectSamePlay(open(pack, seed), open(pack, seed), script, (world) => restoreWorld(pack, snapshotWorld(world))),
    ),
  timeout,
);

test(
  'sleeping changes nothing',
  () =>
    forPacks(languagePacks, 4, numRuns, 150, (pack, seed, script) => {
      const awake = open(pack, seed);
      awake.scheduler.allowsSleep = false;
      expectSamePlay(open(pack, seed), awake, script);
    }),
  timeout,
);
