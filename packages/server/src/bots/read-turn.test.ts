import { expect, test } from 'vitest';
import { canTarget } from './api/index.ts';
import { playLevel } from './simulate/play-level.ts';
import { lanePack } from './testing/lane-pack.ts';

test('a turn has tags, shields, stacks and priorities, and keeps summons apart from units', async () => {
  const pack = lanePack({
    classes: { caller: { priority: 'first', on_hit: ['mark'], actions: ['call'] }, spirit: { buyable: false } },
    blob: { hp: 1e5, tags: ['State.Flying'], effects: ['ward'] },
    data: {
      action_data: { call: { trigger: 'spawn', do: [{ summon: 'spirit', count: 8 }] } },
      status_data: { ward: { shield: 1e5, grants: ['Warded'] }, mark: { duration: 60, max_stacks: 2 } },
    },
  });
  let seen;
  const bot = async (turn) => {
    if (turn.tick === 0) await turn.request('startAction', { action: 'Action.Place', class: 'caller', spot: 20 });
    if (turn.tick === 400) seen = { ...turn, stacks: turn.enemies[0].actions.get('Effect.mark').stacks };
  };
  await playLevel(pack, { level: 1, difficulty: 'normal', seed: 1, bots: [bot] });

  const { units, summons, enemies, freeSpots, stacks } = seen;
  expect(units).toMatchObject([{ class: 'caller', priority: 'first', shield: 0, tags: [] }]);
  expect(summons).toMatchObject(Array(8).fill({ class: 'spirit', spot: -1, owner: 0 }));
  expect(freeSpots).toHaveLength(8);
  expect(enemies.at(-1)).toMatchObject({ shield: 1e5, tags: ['State.Flying', 'Warded'] });
  expect(stacks).toBe(2);
  expect(['guard', 'bowman'].map((id) => canTarget(pack, { class: id }, enemies[0]))).toEqual([false, true]);
});
