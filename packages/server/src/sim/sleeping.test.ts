import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadPack } from '../content/load-pack.ts';
import { writePack } from '../content/testing/scratch-pack.ts';
import { createWorld } from './create-world.ts';
import { query } from './ecs/query.ts';
import { awake, NEVER, sleepingQuery } from './ecs/sleeping.ts';
import { logEvents } from './scenario/event-log.ts';
import { step } from './step.ts';
import { effect, enemy, play, unit } from './testing/arena.ts';
import { applyMove, moves, RULE_MOVES, seatPlayers } from './testing/random-play.ts';
import { tamePacks } from './testing/tame-packs.ts';
import { wildPacks } from './testing/wild-packs.ts';

/** For a long run: SLEEP_PACKS=1000 npx vitest run sleeping */
const numRuns = Number(process.env.SLEEP_PACKS ?? 24);

function openWorld(pack, seed, allowsSleep) {
  const world = createWorld(pack, {
    level: 1,
    seed,
    difficulty: 'normal',
    waves: 'endless',
    free: true,
    maxEntities: 30,
  });
  world.scheduler.allowsSleep = allowsSleep;
  seatPlayers(world, seed);
  const log = [];
  logEvents(
    world,
    ({ id }) => id,
    (line) => log.push(line),
  );
  return { world, log };
}

/** Plays both worlds in step, and counts the events and the visits. */
function compare(packs, runs, moveCount) {
  const totals = { block: 0, release: 0, damage: 0, heal: 0, death: 0, leak: 0, arrive: 0, revive: 0, visitsSaved: 0 };
  const playBoth = (files, seed, script) => {
    const { pack } = loadPack(writePack(files));
    const sides = [true, false].map((allowsSleep) => openWorld(pack, seed, allowsSleep));
    for (const move of script) {
      const [asleep, alwaysAwake] = sides.map(({ world, log }) => {
        applyMove(world, move);
        for (let tick = 0; tick <= move.first % 16; tick++) step(world);
        return { log: log.splice(0), data: world.data };
      });
      // Comparing the text is quick, and `toEqual` then shows the difference.
      if (JSON.stringify(asleep) !== JSON.stringify(alwaysAwake)) expect(asleep).toEqual(alwaysAwake);
      for (const { event } of asleep.log) if (event in totals) totals[event]++;
    }
    const [sleepingWork, awakeWork] = sides.map(({ world }) => world.budget.spent);
    totals.visitsSaved += awakeWork - sleepingWork;
  };
  fc.assert(fc.property(packs, fc.integer(), moves(moveCount, RULE_MOVES), playBoth), {
    seed: 3,
    numRuns: runs,
    endOnFailure: true,
  });
  return totals;
}

test(
  'sleeping changes nothing, over generated packs, roads and moves',
  () => {
    // Or the games were too dull to prove anything.
    for (const [name, total] of Object.entries(compare(tamePacks, numRuns, 120)))
      expect(total, name).toBeGreaterThan(50);
  },
  numRuns * 5000,
);

test(
  'sleeping changes nothing in generated packs of extreme numbers',
  () => expect(compare(wildPacks, Math.ceil(numRuns / 6), 30).damage).toBeGreaterThan(50),
  numRuns * 5000,
);

test('a sleeping query skips an entity until it is written to, or its time has come', () => {
  const { world, pawn } = play(0, [unit('g', 'guard', 900), enemy('e', 'post', 0), effect(0, 'e', 'slow')]);
  const Sleepers = sleepingQuery(query('character'), (entity) => (entity.enemy ? 5 : NEVER));
  const visited = () => [...awake(world, Sleepers)].map(({ blueprint }) => blueprint);
  expect([visited(), visited()]).toEqual([['guard', 'post'], []]);
  world.entities.set(pawn('g'), 'character', { level: 1 });
  expect(visited()).toEqual([]);
  world.entities.set(pawn('g'), 'character', { level: 2 });
  expect([visited(), visited()]).toEqual([['guard'], []]);
  world.data.tick = 5;
  expect(visited()).toEqual(['post']);
});
