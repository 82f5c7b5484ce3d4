import { HeroTag } from '@holdline/shared/rules/tags';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_PACK_DIR } from '../content/default-pack.ts';
import { loadPack } from '../content/load-pack.ts';
import { createWorld, hashWorld, restoreWorld, snapshotWorld } from './create-world.ts';
import { commanderAt } from './party.ts';
import { step } from './step.ts';
import { arena, effect, ENEMIES, enemy, play, start, unit } from './testing/arena.ts';
import { checkInvariants } from './testing/invariants.ts';
import { applyMove, moves, seatPlayers } from './testing/random-play.ts';

const { pack } = loadPack(DEFAULT_PACK_DIR);
const games = fc.record({
  level: fc.integer({ min: 1, max: pack.levels.length }),
  seed: fc.noBias(fc.integer()),
  moves: moves(250),
});

/** `between` may swap the world for another. */
function playOut({ level, seed, moves }, between, gapTicks = 6) {
  let world = createWorld(pack, { level, seed, difficulty: 'normal', waves: 'endless', free: false, maxEntities: 200 });
  seatPlayers(world, seed, 300);
  for (const move of moves) {
    applyMove(world, move);
    for (let tick = 0; tick < gapTicks; tick++) {
      world = between(world);
      step(world);
    }
  }
  return world;
}

test('random commands never break an invariant', () => {
  const seen = new Set();
  const check = (world) => {
    if (world.data.tick === 0) world.events.on('start', ({ action }) => seen.add(action));
    checkInvariants(world);
    return world;
  };
  fc.assert(
    fc.property(games, (game) => void playOut(game, check)),
    { seed: 1, numRuns: 12, endOnFailure: true },
  );
  // Or the games were too dull to prove anything.
  const expected = [
    ...Object.values(pack.powers).map(({ tag }) => tag),
    // A game is too short for promotions and bosses' phases.
    ...Object.values(pack.enemies)
      .flatMap(({ actions }) => actions.map((id) => pack.enemyActions[id]))
      .filter(({ once, trigger }) => !once && trigger === 'ready')
      .map(({ tag }) => tag),
    'Action.Retreat',
    'Action.Heal',
    'Action.Skill',
    ...Object.values(HeroTag),
  ];
  expect(expected.filter((tag) => !seen.has(tag))).toEqual([]);
});

test('a match restored from a snapshot every 100 ticks hashes the same as one played straight', () => {
  const restoring = (world) => (world.data.tick % 100 === 0 ? restoreWorld(pack, snapshotWorld(world)) : world);
  fc.assert(
    fc.property(games, (game) => {
      expect(hashWorld(playOut(game, restoring))).toBe(hashWorld(playOut(game, (world) => world)));
    }),
    { seed: 2, numRuns: 12, endOnFailure: true },
  );
});

const here = { x: 300, y: 200 };
const stomper = arena({
  enemy_data: { stomper: { ...ENEMIES.blob, actions: ['stomp'] } },
  action_data: {
    stomp: { trigger: 'ready', radius: 200, effect: 'stun', delay: 1, cooldown: 9, grants: ['State.Locked'] },
  },
});

test.each([
  ["a defender's swing", 2.1, [], ({ pawn }) => pawn('g').attacker.swing],
  ["an enemy's swing", 2.25, [], ({ pawn }) => pawn('e').attacker.swing],
  ['a heal', 1.7, [unit('m', 'medic', 0, { hp: 1 })], ({ pawn }) => pawn('m').attacker.swing],
  ["a lob's flight", 2.2, [unit('b', 'bow', 100)], ({ world }) => world.data.lobs[0]],
  [
    "a shot's delay",
    0.1,
    [start(0, 'Bolt', { name: 'g', x: 0, y: 200 })],
    ({ world }) => commanderAt(world, 0).ticking[0],
  ],
  ["a body's flight", 0.3, [start(0, 'Bolt', { name: 'g', x: 0, y: 200 })], ({ world }) => world.data.bodies[0]],
  ['a charge', 1, [start(0, 'Barrage', here)], ({ world }) => commanderAt(world, 0).ticking[0]],
  ['a team combo', 1, [start(0, 'Shockwave', here)], ({ world }) => world.data.teamCombos.firestorm],
  ['a periodic effect', 0.7, [effect(0, 'e', 'burning')], ({ pawn }) => pawn('e').actions['Effect.burning']],
  ['thorns', 1, [effect(0, 'g', 'thorns')], ({ pawn }) => pawn('g').actions['Effect.thorns']],
  ["a skill's buff", 11, [start(10, 'Skill', { name: 'g' })], ({ pawn }) => pawn('g').actions['Action.Skill']],
  ["an enemy's cast", 0.5, [enemy('s', 'stomper', 200)], ({ pawn }) => pawn('s').tags[0]],
])('a snapshot in the middle of %s continues exactly', (_what, seconds, steps, underWay) => {
  const scene = [unit('g', 'guard', 300), enemy('e', 'blob', 280), ...steps];
  const paused = play(seconds, scene, { pack: stomper });
  expect(underWay(paused)).toBeTruthy();
  const world = restoreWorld(stomper, snapshotWorld(paused.world));
  while (world.data.tick <= 500) step(world);
  expect(hashWorld(world)).toBe(play(25, scene, { pack: stomper }).end.hash);
  expect(hashWorld(world)).not.toBe(paused.end.hash);
});
