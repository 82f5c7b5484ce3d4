import type { Pack } from '@holdline/shared/content/pack';
import type { Difficulty } from '@holdline/shared/content/rules';
import { playLevel } from '../../packages/server/src/bots/simulate/play-level.ts';
import { Tally } from '../../packages/server/src/bots/simulate/tally.ts';
import { standardBot } from '../../packages/server/src/bots/strategy/standard-bot.ts';
import type { Style } from '../../packages/server/src/bots/strategy/style.ts';
import { variedHeroes } from '../../packages/server/src/bots/varied-heroes.ts';
import { DEFAULT_PACK_DIR } from '../../packages/server/src/content/default-pack.ts';
import { loadPack } from '../../packages/server/src/content/load-pack.ts';
import { figure, percent, printTable, type BenchOptions } from '../harness/print.ts';

/** A restricted style wins or loses a level almost every time, so it needs fewer seeds. */
const SEEDS_PER_STYLE_SEED = 4;

interface Row {
  label: string;
  pack: Pack;
  difficulty: Difficulty;
  seeds: number;
  seats?: number;
  style?: Style;
  /** Without it, the heroes take turns from seed to seed. */
  hero?: string;
}

async function playRow(row: Row, levels: number[]): Promise<string[]> {
  const { label, pack, difficulty, seeds, seats = 1, style, hero } = row;
  const bots = Array.from({ length: seats }, () => standardBot(style));
  const tally = new Tally(pack);
  const rates: string[] = [];
  for (const level of levels) {
    let wins = 0;
    for (let seed = 1; seed <= seeds; seed++) {
      const heroes = hero === undefined ? variedHeroes(pack, seats, seed - 1) : [hero];
      const world = await playLevel(pack, { level, difficulty, seed, bots, heroes }, (fresh) => tally.watch(fresh));
      tally.finish(world);
      wins += Number(world.data.outcome === 'won');
    }
    rates.push(percent(wins / seeds));
  }
  const { wins, runs, homeHp, kills, falls, rescues, combos } = tally.summary();
  return [
    label,
    ...rates,
    `${wins} of ${runs}`,
    ...[homeHp, kills, falls, rescues, combos].map((mean) => figure(mean, 1)),
  ];
}

async function printRows(levels: number[], rows: Row[]): Promise<void> {
  const table = [
    ['win rate', ...levels.map((level) => `level ${level}`), 'won', 'keep', 'kills', 'falls', 'rescues', 'combos'],
  ];
  for (const row of rows) table.push(await playRow(row, levels));
  printTable(...table);
}

function defaultPack(): { pack: Pack; levels: number[]; lateLevels: number[] } {
  const { pack } = loadPack(DEFAULT_PACK_DIR);
  const levels = pack.levels.map((_, index) => index + 1);
  return { pack, levels, lateLevels: levels.slice(levels.length / 2) };
}

/** The standard bot's win rates on the default pack, by difficulty, party and style of building. */
export async function campaignTable({ seeds }: BenchOptions): Promise<void> {
  const { pack, levels } = defaultPack();
  const normal = { pack, difficulty: 'normal' as const, seeds };
  const buyable = Object.values(pack.classes).filter((each) => each.buyable);
  const styles: [string, Style][] = [
    ...buyable.map(({ id }): [string, Style] => [`only the ${id}`, { classes: [id] }]),
    ['always top rarity', { rarity: 5 }],
    ['never upgrading', { upgrades: 'never' }],
    ['upgrading first', { upgrades: 'first' }],
  ];
  await printRows(levels, [
    ...(['easy', 'normal', 'hard'] as const).map((difficulty) => ({
      ...normal,
      label: `${difficulty}, alone`,
      difficulty,
    })),
    ...[2, 3, 4].map((seats) => ({ ...normal, label: `normal, ${seats} seats`, seats })),
    ...styles.map(([label, style]) => ({ ...normal, label, style, seeds: Math.ceil(seeds / SEEDS_PER_STYLE_SEED) })),
  ]);
}

/** Each hero alone on Hard, from the third level: led, and left by the keep. With no hero, a seat has the first one's powers. */
export async function heroTable({ seeds }: BenchOptions): Promise<void> {
  const { pack, levels } = defaultPack();
  const hard = { pack, difficulty: 'hard' as const, seeds };
  const [first] = Object.values(pack.heroes);
  const powers = Object.fromEntries(Object.entries(pack.powers).filter(([id]) => first?.powers.includes(id)));
  await printRows(levels.slice(2), [
    ...Object.keys(pack.heroes).flatMap((hero) => [
      { ...hard, label: hero, hero },
      { ...hard, label: `${hero}, by the keep`, hero, style: { movesHero: false } },
    ]),
    { ...hard, label: 'no hero', pack: { ...pack, heroes: {}, powers, teamCombos: {} } },
    { ...hard, label: 'no hero or powers', pack: { ...pack, heroes: {}, powers: {}, teamCombos: {} } },
  ]);
}

/** Four bots that see their teammates, and four that are blind to them. */
export async function teamworkTable({ seeds }: BenchOptions): Promise<void> {
  const { pack, lateLevels } = defaultPack();
  const party = { pack, difficulty: 'hard' as const, seeds, seats: 4 };
  await printRows(lateLevels, [
    { ...party, label: 'seeing' },
    { ...party, label: 'blind', style: { teamwork: false } },
  ]);
}

/** It takes many minutes, so it runs only when named. */
export async function balance(options: BenchOptions): Promise<void> {
  for (const table of [campaignTable, heroTable, teamworkTable]) await table(options);
}
