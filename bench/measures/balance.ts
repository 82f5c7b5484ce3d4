import type { Difficulty } from '@holdline/shared/content/rules';
import { playRuns } from '../../packages/server/src/bots/simulate/tally.ts';
import { standardBot } from '../../packages/server/src/bots/strategy/standard-bot.ts';
import type { Style } from '../../packages/server/src/bots/strategy/style.ts';
import { DEFAULT_PACK_DIR } from '../../packages/server/src/content/default-pack.ts';
import { loadPack } from '../../packages/server/src/content/load-pack.ts';
import { percent, printTable, type BenchOptions } from '../harness/print.ts';

/** A restricted style wins or loses a level almost every time, so it needs fewer seeds. */
const SEEDS_PER_STYLE_SEED = 4;

/** The standard bot's win rates on the default pack. It takes minutes, so it runs only when named. */
export async function balance({ seeds }: BenchOptions): Promise<void> {
  const { pack } = loadPack(DEFAULT_PACK_DIR);
  const rows = [['win rate', ...pack.levels.map((_, index) => `level ${index + 1}`)]];
  async function addRow(label: string, runs: number, difficulty: Difficulty, seats = 1, style?: Style): Promise<void> {
    const bots = Array.from({ length: seats }, () => standardBot(style));
    const row = [label];
    for (let level = 1; level <= pack.levels.length; level++)
      row.push(percent((await playRuns(pack, { level, difficulty, seed: 1, bots }, runs)).winRate));
    rows.push(row);
  }

  for (const difficulty of ['easy', 'normal', 'hard'] as const) await addRow(`${difficulty}, alone`, seeds, difficulty);
  for (const seats of [2, 3, 4]) await addRow(`normal, ${seats} seats`, seeds, 'normal', seats);
  const styles: [string, Style][] = [
    ...Object.keys(pack.classes).map((id): [string, Style] => [`only the ${id}`, { classes: [id] }]),
    ['always top rarity', { rarity: 5 }],
    ['never upgrading', { upgrades: 'never' }],
    ['upgrading first', { upgrades: 'first' }],
  ];
  for (const [label, style] of styles) await addRow(label, Math.ceil(seeds / SEEDS_PER_STYLE_SEED), 'normal', 1, style);
  printTable(...rows);
}
