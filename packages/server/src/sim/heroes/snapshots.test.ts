import { expect, test } from 'vitest';
import { hashWorld, restoreWorld, snapshotWorld } from '../create-world.ts';
import { logEvents } from '../scenario/event-log.ts';
import { effect, enemy, start } from '../testing/arena.ts';
import { dash, endSprint, hero, heroPlayerOf, move, runTicks, SCOUT, smite, sprint } from '../testing/heroes.ts';
import { foes, on, pure } from '../testing/language.ts';

const play = heroPlayerOf({
  action_data: { fuse: on('death', pure(50, foes()), { delay: 1 }) },
  power_data: { slam: { delay: 1, do: [pure({ atk: 1 }, foes({ radius: 500 }))] } },
  hero_data: { sapper: { ...SCOUT, actions: ['fuse'], powers: ['slam'] } },
});
const mate = hero('m', 'knight', 350);

test.each([
  ['a walk', [move(0, 900)], 'arrive'],
  ['a walk that a stun has paused', [move(0, 900), effect(0.5, 'h', 'stun')], 'arrive'],
  ['a dash', [dash(0.8, 900)], 'arrive'],
  ['a dash during a walk', [move(0, 900), dash(0.8)], 'arrive'],
  ['a sprint', [move(0, 900), sprint(0.5)], 'arrive'],
  ['a sprint on short breath', [move(0, 900), sprint(0), endSprint(0.5), sprint(0.8)], 'arrive'],
  ["a hero's power", [start(0.5, 'Slam')], 'damage'],
  ['a fall, with its death action', [smite(0.5, 300)], 'revive'],
  ['a rescue', [mate, smite(0.5, 300)], 'revive'],
  [
    'the rescue of two who fell out of order',
    [hero('n', 'scout', 320), mate, smite(0.5, 320), smite(0.5, 300)],
    'revive',
  ],
])('a snapshot in the middle of %s restores to an equal hash, and goes on identically', (_what, steps, awaited) => {
  const { world } = play(1, [hero('h', 'sapper', 300), enemy('e', 'blob', 0), ...steps]);
  const restored = restoreWorld(play.pack, snapshotWorld(world));
  expect(hashWorld(restored)).toBe(hashWorld(world));

  const [straight, resumed] = [world, restored].map((each) => {
    const lines = [];
    logEvents(
      each,
      ({ id }) => id,
      (line) => lines.push(line),
    );
    runTicks(each, 240);
    return { lines, hash: hashWorld(each) };
  });
  expect(resumed).toEqual(straight);
  expect(straight.lines.map(({ event }) => event)).toContain(awaited);
});
