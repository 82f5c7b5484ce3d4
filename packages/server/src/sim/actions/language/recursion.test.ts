import { expect, test } from 'vitest';
import { createWorld } from '../../create-world.ts';
import { spawnDefender } from '../../prefabs/defender.ts';
import { Defenders } from '../../queries.ts';
import { arena, UNITS } from '../../testing/arena.ts';

const again = [{ summon: 'seed' }];
const die = { damage: 1e9, type: 'pure', to: 'self' };

test.each([
  ['a passive skill', { skill: 'again' }],
  ['a spawn action', { actions: ['again'] }],
  ['a death action', { actions: ['die', 'heir'] }],
])('units that summon each other by %s reach the limit, and not the end of the call stack', (_by, keys) => {
  const pack = arena({
    player_data: { seed: { ...UNITS.wall, skill: null, ...keys } },
    skill_data: { again: { passive: true, do: again } },
    action_data: {
      again: { trigger: 'spawn', do: again },
      die: { trigger: 'spawn', do: [die] },
      heir: { trigger: 'death', do: [{ summon: 'seed', to: 'self' }] },
    },
  });
  const world = createWorld(pack, {
    level: 1,
    seed: 1,
    difficulty: null,
    waves: 'manual',
    free: true,
    maxEntities: 4000,
  });
  spawnDefender(world, 'seed', { x: 0, y: 200 }, { seat: 0 });
  // The living stop at half of the limit. The dead count toward all of it.
  const [living, dead] = [world.entities.count(Defenders), world.entities.removed.length];
  expect([living, dead]).toEqual(keys.actions?.includes('die') ? [0, 4000] : [2000, 0]);
});
