import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { writePack } from '../../content/testing/scratch-pack.ts';
import { dataFile } from '../../content/testing/small-pack.ts';
import { laneFiles } from '../testing/lane-pack.ts';
import { simulate } from './simulate.ts';

async function outputOf(options) {
  const classes = { dud: { atk: 0 }, secret: { buyable: false } };
  const content = writePack(laneFiles({ classes }));
  const { console } = globalThis;
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true).mockClear();
  onTestFinished(() => void (globalThis.console = console));
  await simulate(undefined, { content, workers: 1, ...options });
  const text = write.mock.calls.join('');
  write.mockRestore();
  return text;
}

test.each([{}, { runs: 2 }])('it names the classes on offer that were never bought, with %o', async (options) => {
  expect(await outputOf(options)).toMatch(/^Never bought: dud$/m);
});

test('the JSON summary lists them', async () => {
  expect(JSON.parse(await outputOf({ runs: 2, json: true })).neverBought).toEqual(['dud']);
});

test('an undefended level says nothing of them', async () => {
  expect(await outputOf({ bots: 0 })).not.toContain('Never bought');
});

test('--pace names the bots, and is refused beside a bot file', async () => {
  expect(await outputOf({ pace: 'casual', bots: 2 })).toContain('2 casual bots');
  await expect(outputOf({ pace: 'casual', bot: 'mine.mjs' })).rejects.toThrow("standardBot({ pace: 'casual' })");
});

test('--each needs --runs', async () => {
  await expect(outputOf({ each: true })).rejects.toThrow('needs --runs');
});

describe('heroes', () => {
  const { guard } = laneFiles({})[dataFile('player_data')];
  const hero = { ...guard, cost: undefined, speed: 100, revive_time: 10, powers: [] };
  const content = () => writePack(laneFiles({ data: { hero_data: { ann: hero, ben: hero, cy: hero } } }));
  async function heroesOf(options) {
    const { classes } = JSON.parse(await outputOf({ content: content(), bots: 2, runs: 1, json: true, ...options }));
    return ['ann', 'ben', 'cy'].map((id) => classes[id]?.placed ?? 0);
  }

  test.each([
    [{}, [1, 1, 0]],
    [{ heroes: 'cy' }, [1, 0, 1]],
    [{ heroes: 'ben, ben' }, [0, 2, 0]],
    [{ bots: 0 }, [0, 0, 0]],
  ])('with %o, the standard bots take %o', async (options, counts) => {
    expect(await heroesOf(options)).toEqual(counts);
  });

  test('a bot file has the first, unless --heroes names another', async () => {
    const bot = join(writePack({ 'idle.mjs': Buffer.from('export default () => {};') }), 'idle.mjs');
    expect(await heroesOf({ bot })).toEqual([2, 0, 0]);
    expect(await heroesOf({ bot, heroes: 'cy' })).toEqual([1, 0, 1]);
  });

  test('the damage table has a row for each', async () => {
    expect(await outputOf({ content: content() })).toMatch(/^ann +1(\.0)? +[1-9][\d,]* /m);
  });
});

describe('modes', () => {
  const boon_data = { might: { who: 'own_units', atk: 2 }, rush: { twist: true, who: 'foes', speed: 1.1 } };
  const expedition = () => ({ content: writePack(laneFiles({ data: { boon_data } })), mode: 'expedition' });

  test('an expedition prints each stage, and one end with their sums', async () => {
    const lines = (await outputOf({ ...expedition(), json: true }))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const all = (event) => lines.filter((line) => line.event === event);
    expect(all('stage').map(({ stage, twist }) => [stage, twist])).toEqual([1, 2, 3, 4, 5].map((n) => [n, 'rush']));
    expect(all('boons')[0]).toMatchObject({ seat: 0, boons: 'might' });
    const enemies = new Set(Object.keys(laneFiles({})[dataFile('enemy_data')]));
    const spawned = all('spawn').filter((line) => enemies.has(line.class)).length;
    expect(all('end')).toEqual([lines.at(-1)]);
    expect(lines.at(-1)).toMatchObject({ outcome: 'won', kills: spawned - all('leak').length });
  });

  test('an undefended endless match is lost, and its summary has the waves', async () => {
    const summary = JSON.parse(await outputOf({ mode: 'endless', bots: 0, runs: 1, json: true }));
    expect(summary).toMatchObject({ mode: 'endless', wins: 0, homeHp: 0, stagesWon: 0 });
    expect(summary.waves).toBeGreaterThan(0);
  });

  test('an expedition needs boons, and takes no level', async () => {
    await expect(outputOf({ mode: 'expedition' })).rejects.toThrow(/needs boons/);
    await expect(outputOf({ ...expedition(), level: 1 })).rejects.toThrow(/Leave out --level/);
  });
});
