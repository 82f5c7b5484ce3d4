import type { Pack } from '@holdline/shared/content/pack';
import type { Difficulty } from '@holdline/shared/content/rules';
import { meetsChallenge } from '@holdline/shared/rules/challenge';
import { playLevel, type Game } from '../../packages/server/src/bots/simulate/play-level.ts';
import { standardBot } from '../../packages/server/src/bots/strategy/standard-bot.ts';
import type { Style } from '../../packages/server/src/bots/strategy/style.ts';
import { variedHeroes } from '../../packages/server/src/bots/varied-heroes.ts';
import { DEFAULT_PACK_DIR } from '../../packages/server/src/content/default-pack.ts';
import { loadPack } from '../../packages/server/src/content/load-pack.ts';
import { challengeCountOf } from '../../packages/server/src/sim/challenge.ts';
import type { World } from '../../packages/server/src/sim/world.ts';
import { percent, printTable, type BenchOptions } from '../harness/print.ts';

/** The rows that only need to show a large difference get one seed for this many of the others'. */
const SEEDS_PER_ROUGH_SEED = 4;

interface Row {
  who: keyof typeof PLAYERS;
  difficulty: Difficulty;
  seats: number;
  isRough?: boolean;
}

interface Played {
  hero: string | undefined;
  isWon: boolean;
}

const PLAYERS = {
  casual: { pace: 'casual' },
  builder: { pace: 'casual', powers: false },
  practised: { pace: 'practised' },
  'practised, challenge met': { pace: 'practised', challenge: true },
  'practised, no powers': { pace: 'practised', powers: false },
  'practised, hero unmoved': { pace: 'practised', movesHero: false },
  'practised, blind': { pace: 'practised', teamwork: false },
} satisfies Record<string, Style>;

const rough = (difficulty: Difficulty, who: Row['who'], seats = 1): Row => ({ who, difficulty, seats, isRough: true });

const ROWS: Row[] = [
  ...[1, 2, 3, 4].map((seats): Row => ({ who: 'casual', difficulty: 'normal', seats })),
  rough('normal', 'builder'),
  rough('normal', 'practised, challenge met'),
  rough('easy', 'casual'),
  rough('easy', 'casual', 4),
  { who: 'practised', difficulty: 'hard', seats: 1 },
  rough('hard', 'practised, no powers'),
  rough('hard', 'practised, hero unmoved'),
  rough('hard', 'practised', 4),
  rough('hard', 'practised, blind', 4),
];

const EXPEDITION_ROWS = [1, 2].flatMap((seats) => [
  rough('normal', 'casual', seats),
  rough('normal', 'practised', seats),
]);

function isWon(world: World, { challenge }: Style): boolean {
  const asked = challenge ? world.level.challenge : undefined;
  return world.data.outcome === 'won' && (!asked || meetsChallenge(asked, challengeCountOf(world)));
}

/** Seeds count from 1, and the heroes take turns from seed to seed. */
async function playCell(pack: Pack, row: Row, game: Pick<Game, 'level' | 'mode'>, seeds: number): Promise<Played[]> {
  const { who, difficulty, seats, isRough } = row;
  const bots = Array.from({ length: seats }, () => standardBot(PLAYERS[who]));
  const played: Played[] = [];
  for (let seed = 1; seed <= Math.ceil(seeds / (isRough ? SEEDS_PER_ROUGH_SEED : 1)); seed++) {
    const heroes = variedHeroes(pack, seats, seed - 1);
    const world = await playLevel(pack, { ...game, difficulty, seed, bots, heroes });
    played.push({ hero: heroes[0], isWon: isWon(world, PLAYERS[who]) });
  }
  return played;
}

function labelOf({ who, difficulty, seats }: Row): string {
  return `${difficulty}, ${seats} × ${who}`;
}

function rateOf(played: Played[]): string {
  return played.length > 0 ? percent(played.filter((each) => each.isWon).length / played.length) : '-';
}

function lineOf(label: string, cells: Played[][]): string[] {
  return [label, String(cells[0]?.length), ...cells.map(rateOf), rateOf(cells.flat())];
}

/** The default pack's win rates, by pace, difficulty and party size. It takes many minutes, so it runs only when named. */
export async function balance({ seeds }: BenchOptions): Promise<void> {
  const { pack } = loadPack(DEFAULT_PACK_DIR);
  const levels = pack.levels.map((_, index) => index + 1);
  const heading = ['level', 'seeds', ...levels.map(String), 'all'];

  const played = new Map<Row, Played[][]>();
  for (const row of ROWS) {
    const cells: Played[][] = [];
    for (const level of levels) cells.push(await playCell(pack, row, { level }, seeds));
    played.set(row, cells);
  }
  printTable(heading, ...[...played].map(([row, cells]) => lineOf(labelOf(row), cells)));

  const alone = [...played].filter(([{ seats, isRough }]) => seats === 1 && !isRough).map(([, cells]) => cells);
  const cellsOf = (hero: string): Played[][] =>
    levels.map((_, index) => alone.flatMap((cells) => cells[index] ?? []).filter((each) => each.hero === hero));
  printTable(heading, ...Object.keys(pack.heroes).map((hero) => lineOf(hero, cellsOf(hero))));

  const runs = [['expedition', 'seeds', 'won']];
  for (const row of EXPEDITION_ROWS) {
    const cell = await playCell(pack, row, { level: 1, mode: 'expedition' }, seeds);
    runs.push([labelOf(row), String(cell.length), rateOf(cell)]);
  }
  printTable(...runs);
}
