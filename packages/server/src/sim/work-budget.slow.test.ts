import { describe, expect, test } from 'vitest';
import { simulate } from '../bots/simulate/simulate.ts';
import { DEFAULT_PACK_DIR } from '../content/default-pack.ts';
import { checkPack, loadPack } from '../content/load-pack.ts';
import { runawayPack } from '../content/testing/runaway-pack.ts';
import { checkEdited, writePack } from '../content/testing/scratch-pack.ts';
import { dataFile, point } from '../content/testing/small-pack.ts';
import { Match } from '../match/match.ts';
import { party } from '../match/testing/party.ts';
import { UserError } from '../user-error.ts';
import { createWorld } from './create-world.ts';
import { spawnCommander } from './prefabs/commander.ts';
import { spawnDefender } from './prefabs/defender.ts';
import { spawnEnemy } from './prefabs/enemy.ts';
import { Pawns } from './queries.ts';
import { step } from './step.ts';
import { WorkBudget, WorkBudgetExceeded } from './work-budget.ts';

test('a budget saves up twenty ticks of work, and no more', () => {
  const budget = new WorkBudget(1000);
  for (let tick = 0; tick < 100; tick++) budget.endTick();
  budget.spend(60e6);
  budget.endTick();
  budget.spend(3e6);
  expect(budget.spent).toBe(63e6);
  expect(() => budget.spend(1)).toThrow(WorkBudgetExceeded);
});

function tickOfEnd(pack, seconds) {
  const { match, wait } = party(['ann'], { pack }).start();
  expect(() => wait(seconds)).toThrow(WorkBudgetExceeded);
  return match.world.data.tick;
}

test('a runaway pack passes check, and its match stops in the same tick every time', () => {
  const { loaded, warnings } = checkPack(writePack(runawayPack()));
  expect(warnings).toEqual([]);
  expect(tickOfEnd(loaded.pack, 2)).toBe(tickOfEnd(loaded.pack, 2));
});

test('simulate says so in a sentence', async () => {
  const run = simulate(undefined, { content: writePack(runawayPack()), bots: 0 });
  await expect(run).rejects.toThrow(UserError);
  await expect(run).rejects.toThrow(/needs more work than one match may take/);
});

const crowd = (count) => Array(64).fill({ enemy_types: { blob: count }, spawn_interval: 0, next_wave_interval: 0 });
const names = (count) => Array.from({ length: count }, (_, n) => `n${n}`);

test.each([
  [
    'actions that a sleeping crowd only carries',
    ({ files, blob }) => {
      blob.actions = names(400);
      files[dataFile('action_data')] = Object.fromEntries(blob.actions.map((id) => [id, { trigger: 'blocked' }]));
    },
  ],
  [
    'a huge list of tags',
    ({ files, blob }) => {
      blob.effects = ['tagged'];
      files[dataFile('status_data')] = { tagged: { grants: names(20_000) } };
    },
  ],
  [
    'a long route of its own for each enemy',
    ({ objects }) => {
      const forks = Array.from({ length: 2000 }, (_, n) => point(10 + n, n, n % 2, { next: 11 + n, next2: 12 + n }));
      objects[2] = point(3, 300, 200, { next: 10 });
      objects.push(...forks, point(2010, 0, 0, { next: 0 }), point(2011, 0, 0, { next: 0 }));
    },
  ],
])('work is counted for %s', (_what, edit) => {
  const { pack } = checkEdited((parts) => {
    Object.assign(parts.level, { prep_time: 0, waves: crowd(15) });
    parts.blob.speed = 1;
    edit(parts);
  });
  tickOfEnd(pack, 10);
});

test('the default pack at the entity limit, with every spot taken, needs under a tenth of what a tick earns', () => {
  const { pack } = loadPack(DEFAULT_PACK_DIR);
  const world = createWorld(pack, {
    level: 6,
    seed: 1,
    difficulty: 'hard',
    waves: 'manual',
    free: true,
    maxEntities: 1000,
  });
  spawnCommander(world, 0);
  const [classes, enemies] = [Object.keys(pack.classes), Object.keys(pack.enemies)];
  for (const [n, spot] of world.level.spots.entries())
    spawnDefender(world, classes[n % classes.length], spot, { seat: 0, level: 50 });
  for (let tick = 0, n = 0; tick < 400; tick++) {
    for (; world.entities.count(Pawns) < 1000; n++)
      spawnEnemy(world, enemies[n % enemies.length], { distance: n % 600 });
    step(world);
  }
  expect(world.data.kills).toBeGreaterThan(0);
  expect(world.budget.spent / 400).toBeLessThan(world.budget.perTick / 10);
});

describe('a battle that uses much of its budget in every tick', () => {
  function heavyMatch() {
    const { pack } = checkEdited(({ files, blob, level }) => {
      Object.assign(blob, { speed: 1, effects: ['tagged'] });
      Object.assign(level, { prep_time: 0, waves: crowd(2) });
      files[dataFile('status_data')] = { tagged: { grants: ['x'.repeat(60_000)] } };
    });
    return { pack, ...party(['ann'], { pack }).start() };
  }

  test('is saved as a snapshot once its journal would be slow to restore', () => {
    const { match, wait } = heavyMatch();
    match.checkpoint();
    wait(1);
    expect(match.sinceCheckpoint()).not.toBeNull();
    wait(1);
    expect(match.sinceCheckpoint()).toBeNull();
    match.checkpoint();
    expect(match.sinceCheckpoint()).not.toBeNull();
  });

  test('is refused when an older version left a journal with too much work in it', () => {
    const { pack, match, env } = heavyMatch();
    const restore = (toTick) =>
      Match.restore(pack, { ...match.snapshot(), journal: { fromTick: 0, toTick, entries: [] } }, env);
    expect(restore(100).world.data.tick).toBe(100);
    expect(() => restore(1200)).toThrow(WorkBudgetExceeded);
  });
});
