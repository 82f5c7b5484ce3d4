import { describe, expect, test } from 'vitest';
import { loadPack } from '../../content/load-pack.ts';
import { writeCookbookPack } from '../../content/testing/cookbook.ts';
import { runawayPack } from '../../content/testing/runaway-pack.ts';
import { scratchFolder, writePack } from '../../content/testing/scratch-pack.ts';
import { party } from '../../match/testing/party.ts';
import { hashWorld } from '../../sim/create-world.ts';
import { playSeat, prepareAutopilot } from '../autopilot.ts';
import { playLevel } from '../simulate/play-level.ts';
import { standardBot } from '../strategy/standard-bot.ts';
import { lanePack, playLane } from '../testing/lane-pack.ts';
import { pack as defaultPack } from '../testing/test-bots.ts';
import { MAX_CLASSES_TRIED } from './entrants.ts';
import { Study, STUDY_WORK, studyOf } from './study.ts';
import { MAX_TRIAL_WORK } from './trial.ts';

/** A turn's last tick of a trial may begin just within the allowance, and be that of a runaway. */
const MOST_WORK_A_TURN = STUDY_WORK.perTurn + MAX_TRIAL_WORK;
const LAST_TURN = STUDY_WORK.most / STUDY_WORK.perTurn;

function expectBoundedWork(pack) {
  const study = new Study(pack, pack.levels[0]);
  for (let turn = 1; turn <= LAST_TURN + 5; turn++) {
    const before = study.work;
    const { isReady } = study.findingsAfter(turn);
    expect(study.work - before).toBeLessThanOrEqual(MOST_WORK_A_TURN);
    if (turn >= STUDY_WORK.patience / STUDY_WORK.perTurn) expect(isReady).toBe(true);
  }
  expect(study.work).toBeLessThanOrEqual(STUDY_WORK.most + MOST_WORK_A_TURN);
  return study.findingsAfter(LAST_TURN);
}

test("the default pack's last level is studied whole, with one report for each kind of enemy", () => {
  const level = defaultPack.levels.at(-1);
  const study = new Study(defaultPack, level);
  const { foes, earnings } = study.findingsAfter(LAST_TURN);
  expect(study.work).toBeLessThan(STUDY_WORK.most);
  expect(new Set(foes.keys())).toEqual(new Set(level.waves.flatMap(({ enemyTypes }) => Object.keys(enemyTypes))));
  expect(foes.size).toBeGreaterThan(12);
  expect(foes.get('wyvern')).toBe(foes.get('bat'));
  expect(['goblin', 'bat'].map((id) => foes.get(id).isBlockable)).toEqual([true, false]);
  expect(foes.get('shade').matchups.get('houndmaster').lift).toBeGreaterThan(0);
  expect(earnings.get('lancer').income).toBeCloseTo(defaultPack.statuses.foraging.costRegen);
});

test("trials find what the cookbook's classes do", () => {
  const enemy_types = { slime: 5, balloon_slime: 5, shadow_wolf: 5, rune_goblin: 5, bubble_goblin: 5 };
  const levels = ([first]) => [{ ...first, waves: [{ enemy_types, spawn_interval: 1, next_wave_interval: 30 }] }];
  const { pack } = loadPack(writeCookbookPack(scratchFolder(), { levels }));
  const { foes, earnings } = new Study(pack, pack.levels[0]).findingsAfter(LAST_TURN);
  const against = (enemy, unit) => foes.get(enemy).matchups.get(unit);

  expect(earnings.get('tax_collector').income).toBeGreaterThan(0);
  // Half speed on most of the road.
  expect(against('slime', 'frost_witch').lift).toBeGreaterThan(0.6);
  expect(against('rune_goblin', 'bouncer').lift).toBeGreaterThan(0);
  expect(against('slime', 'thunderer').growingSurplus).toBeGreaterThan(0);
  expect(against('slime', 'blood_knight').toughness).toBeGreaterThan(2);
  expect(foes.get('balloon_slime').isBlockable).toBe(false);
  expect(against('balloon_slime', 'warrior').shareWhenHeld).toBe(0);
  expect(against('balloon_slime', 'pikeman').fixedSurplus).toBeGreaterThan(0);
  expect(against('shadow_wolf', 'lookout').lift).toBeGreaterThan(0.5);
  expect(against('shadow_wolf', 'arcanist').share).toBeLessThan(0.2);
  expect(against('shadow_wolf', 'arcanist').shareWhenHeld).toBe(1);
  // The stats allow for resistance already.
  expect(against('rune_goblin', 'arcanist').share).toBe(1);
  // Damage to a shield is not wasted.
  expect(against('bubble_goblin', 'archer').share).toBe(1);
});

test("a match is the same whether or not its trials, or another level's, have been run before", async () => {
  const pack = structuredClone(defaultPack);
  const game = { level: 2, difficulty: 'normal' as const, seed: 3, bots: [standardBot()] };
  const first = hashWorld(await playLevel(pack, game));
  const { work } = studyOf(pack, pack.levels[1]);
  expect(work).toBeGreaterThan(STUDY_WORK.perTurn);
  studyOf(defaultPack, defaultPack.levels[0]).findingsAfter(LAST_TURN);
  expect(hashWorld(await playLevel(defaultPack, game))).toBe(first);
  expect(studyOf(defaultPack, defaultPack.levels[1]).work).toBe(work);
});

describe('work is bounded', () => {
  test('with 1,000 classes, and the one that earns is still found', async () => {
    const clones = Array.from({ length: 997 }, (_, n) => [`clone${n}`, { atk: 30 + (n % 40), range: 100 + n / 10 }]);
    const pack = lanePack({
      classes: { ...Object.fromEntries(clones), miner: { atk: 0, cost: 5, effects: ['mine'] } },
      data: { status_data: { mine: { cost_regen: 20 } } },
    });
    expect(expectBoundedWork(pack).earnings.size).toBe(MAX_CLASSES_TRIED);
    expect((await playLane(pack)).placed[0]).toBe('miner');
  });

  test('with a class that runs away, which is then not bought', async () => {
    const churn = Array(8).fill({ damage: 1, to: { who: 'allies' } });
    const actions = Array.from({ length: 8 }, (_, n) => [`churn${n}`, { trigger: 'ready', do: churn }]);
    const action_data = {
      ...Object.fromEntries(actions),
      breed: { trigger: 'ready', do: [{ summon: 'swarm', count: 8 }] },
    };
    const pack = lanePack({
      classes: { swarm: { hp: 1e9, atk: 900, actions: Object.keys(action_data) } },
      data: { action_data },
    });
    expect([...expectBoundedWork(pack).runaways]).toEqual(['swarm']);
    const { outcome, placed } = await playLane(pack);
    expect(placed).not.toContain('swarm');
    expect(outcome).toBe('won');
  });

  test('with an enemy that runs away, for which no class is blamed', () => {
    expect(expectBoundedWork(loadPack(writePack(runawayPack())).pack).runaways.size).toBe(0);
  });

  test.each([0, 15])('in each tick of a match, when the autopilot takes over after %i s', (seconds) => {
    const pack = structuredClone(defaultPack);
    const study = studyOf(pack, pack.levels[0]);
    const { match, wait } = party(['ada', 'bo'], { pack, autopilot: playSeat, prepareAutopilot }).start();
    wait(seconds);
    match.disconnect('bo', true);
    const spent = Array.from({ length: 30 * 20 }, () => {
      const before = study.work;
      match.tick();
      return study.work - before;
    });
    // A tenth of a turn's work, and the tick of a trial that passes it.
    expect(Math.max(...spent)).toBeLessThan(STUDY_WORK.perTurn / 8);
    expect(spent.at(-1)).toBe(0);
    expect(study.knownAfter(LAST_TURN)).toEqual(new Study(pack, pack.levels[0]).findingsAfter(LAST_TURN));
  });
});
