import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Pack } from '@holdline/shared/content/pack';
import { TICKS_PER_SECOND, toTicks } from '@holdline/shared/rules/time';
import { loadPack } from '../../packages/server/src/content/load-pack.ts';
import { spawnEnemy } from '../../packages/server/src/sim/prefabs/enemy.ts';
import { Enemies, Pawns } from '../../packages/server/src/sim/queries.ts';
import { applyStep, createStage } from '../../packages/server/src/sim/scenario/run-scenario.ts';
import { step } from '../../packages/server/src/sim/step.ts';
import type { World } from '../../packages/server/src/sim/world.ts';
import { BENCH_PACK_DIR, multiplied, standardBattle, type Battle } from '../battle.ts';
import { figure, printTable, printTarget } from '../harness/print.ts';
import { cpuMicrosecondsOf, mediansOf } from '../harness/timing.ts';

const COPIES = [1, 10, 100];
/** With the twenty defenders, that makes fifty entities. */
const ENEMIES_PER_COPY = 30;
const WARM_UP_TICKS = toTicks(60);
/** Each round gives each size this many ticks of one copy, so that all take about as long. */
const COPY_TICKS = 6000;
const ROUNDS = 7;

const STATUSES = {
  banner: { aura: { effect: 'heartened', who: 'allies', radius: 120 } },
  heartened: { atk: 1.1 },
  stench: { aura: { effect: 'sickened', who: 'foes', radius: 120 } },
  sickened: { damage_taken: 1.1 },
  scab: { shield: 20, duration: 2 },
};
const ACTIONS = {
  arc: { trigger: 'hit', do: [{ damage: 5, to: { who: 'foes', around: 'other', radius: 120, count: 3, chain: 0.5 } }] },
  scab: { trigger: 'hurt', cooldown: 3, do: [{ effect: 'scab', to: 'self' }] },
  mend: {
    trigger: 'ready',
    cooldown: 2,
    do: [{ heal: 5, to: { who: 'allies', radius: 100, count: 1, by: 'weakest' } }],
  },
  burst: { trigger: 'death', do: [{ damage: 10, to: { who: 'foes', radius: 80 } }] },
};

/** The standard battle's pack, in which every figure has an aura and four triggered actions. */
function packWithAbilities(): Pack {
  const dir = mkdtempSync(join(tmpdir(), 'holdline-bench-'));
  const path = (name: string): string => join(dir, 'assets/data', `${name}_data.json`);
  cpSync(BENCH_PACK_DIR, dir, { recursive: true });
  writeFileSync(path('status'), JSON.stringify(STATUSES));
  writeFileSync(path('action'), JSON.stringify(ACTIONS));
  for (const [name, aura] of Object.entries({ player: 'banner', enemy: 'stench' })) {
    const figures = JSON.parse(readFileSync(path(name), 'utf8')) as Record<string, object>;
    for (const entry of Object.values(figures))
      Object.assign(entry, { effects: [aura], actions: Object.keys(ACTIONS) });
    writeFileSync(path(name), JSON.stringify(figures));
  }
  const { pack } = loadPack(dir);
  rmSync(dir, { recursive: true });
  return pack;
}

/** Enemies come in place of waves, up to one a second on each road, which keeps their number steady. */
function play(world: World, ticks: number): void {
  const { starts } = world.level;
  for (let tick = 0; tick < ticks; tick++) {
    for (let road = world.data.tick % TICKS_PER_SECOND; road < starts.length; road += TICKS_PER_SECOND) {
      const hasRoom = world.entities.count(Enemies) < ENEMIES_PER_COPY * starts.length;
      if (hasRoom) spawnEnemy(world, 'walker', { starts: starts.slice(road, road + 1) });
    }
    step(world);
  }
}

function warmWorld({ pack, scenario }: Battle): World {
  const stage = createStage(pack, { ...scenario, waves: false });
  for (const each of scenario.steps) applyStep(stage, each);
  play(stage.world, WARM_UP_TICKS);
  return stage.world;
}

/** As the work budget counts it, which is the same on every machine. */
function workPerTick(world: World): number {
  const before = world.budget.spent;
  play(world, toTicks(6));
  return (world.budget.spent - before) / toTicks(6);
}

/** How a tick grows when every entity carries an aura and triggers. */
export function abilities(): void {
  const battle = { ...standardBattle(), pack: packWithAbilities() };
  const sizes = COPIES.map((copies) => ({ ticks: COPY_TICKS / copies, world: warmWorld(multiplied(battle, copies)) }));
  const times = mediansOf(ROUNDS, () =>
    sizes.map(({ ticks, world }) => cpuMicrosecondsOf(ticks, () => play(world, 1))),
  );
  const rows = sizes.map(({ world }, at) => ({
    entities: figure(world.entities.count(Pawns)),
    work: workPerTick(world),
    time: times[at] ?? 0,
  }));
  printTable(
    ['entities', 'work a tick', 'µs a tick'],
    ...rows.map(({ entities, work, time }) => [entities, figure(work), figure(time)]),
  );
  for (const [index, large] of rows.entries()) {
    const small = rows[index - 1];
    if (!small) continue;
    const growth = large.time / small.time;
    printTarget(
      `${small.entities} to ${large.entities} entities`,
      `${figure(growth, 1)}× the time a tick`,
      'at most 13×',
      growth <= 13,
    );
  }
}
