import { playLevel } from '../../packages/server/src/bots/simulate/play-level.ts';
import { standardBot } from '../../packages/server/src/bots/strategy/standard-bot.ts';
import { DEFAULT_PACK_DIR } from '../../packages/server/src/content/default-pack.ts';
import { loadPack } from '../../packages/server/src/content/load-pack.ts';
import { figure, printTable } from '../harness/print.ts';

/** How much of its work budget each level of the default pack uses, with four bots on Hard. */
export async function work(): Promise<void> {
  const { pack } = loadPack(DEFAULT_PACK_DIR);
  const bots = Array.from({ length: 4 }, () => standardBot());
  const rows = [['level', 'mean % of what a tick earns']];
  for (let level = 1; level <= pack.levels.length; level++) {
    const { budget, data } = await playLevel(pack, { level, difficulty: 'hard', seed: 1, bots });
    rows.push([String(level), figure((100 * budget.spent) / (data.tick * budget.perTick), 2)]);
  }
  printTable(...rows);
}
