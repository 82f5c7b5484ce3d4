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
import { onAllCores, type Work } from '../harness/all-cores.ts';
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

type Place = Pick<Game, 'level' | 'mode'>;

/** The heroes take turns from seed to seed. */
export const balanceWork: Work<{ row: Row; place: Place; seed: number }, Played> = {
  name: 'balance',
  prepare:
    (pack) =>
    async ({ row: { who, difficulty, seats }, place, seed }) => {
      const bots = Array.from({ length: seats }, () => standardBot(PLAYERS[who]));
      const heroes = variedHeroes(pack, seats, seed - 1);
      const world = await playLevel(pack, { ...place, difficulty, seed, bots, heroes });
      return { hero: heroes[0], isWon: isWon(world, PLAYERS[who]) };
    },
};

/** For each row, a cell for each place. Seeds count from 1. */
async function playRows(rows: Row[], places: Place[], seeds: number): Promise<Map<Row, Played[][]>> {
  const seedsOf = ({ isRough }: Row): number => Math.ceil(seeds / (isRough ? SEEDS_PER_ROUGH_SEED : 1));
  const jobs = rows.flatMap((row) =>
    places.flatMap((place) => Array.from({ length: seedsOf(row) }, (_, index) => ({ row, place, seed: index + 1 }))),
  );
  const played = await onAllCores(balanceWork, jobs);
  return new Map(rows.map((row) => [row, places.map(() => played.splice(0, seedsOf(row)))]));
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

  const played = await playRows(
    ROWS,
    levels.map((level) => ({ level })),
    seeds,
  );
  printTable(heading, ...[...played].map(([row, cells]) => lineOf(labelOf(row), cells)));

  const alone = [...played].filter(([{ seats, isRough }]) => seats === 1 && !isRough).map(([, cells]) => cells);
  const cellsOf = (hero: string): Played[][] =>
    levels.map((_, index) => alone.flatMap((cells) => cells[index] ?? []).filter((each) => each.hero === hero));
  printTable(heading, ...Object.keys(pack.heroes).map((hero) => lineOf(hero, cellsOf(hero))));

  const expeditions = await playRows(EXPEDITION_ROWS, [{ level: 1, mode: 'expedition' }], seeds);
  const lines = [...expeditions].map(([row, [cell = []]]) => [labelOf(row), String(cell.length), rateOf(cell)]);
  printTable(['expedition', 'seeds', 'won'], ...lines);
}
