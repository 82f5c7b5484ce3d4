export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const MAX_PLAYERS = 4;
export const MAX_RARITY = 5;
export const MAX_RAGE = 100;

/** A factor by level or rarity n: `base + step × n`, or a table from n = 1 whose last entry repeats. */
export type Curve = { base: number; step: number } | number[];

export interface Scaling {
  enemyHp: number;
  enemyAtk: number;
  income: number;
}

export interface HeroRules {
  /** The party's kills that level 2, level 3 and so on need. */
  levelKills: number[];
  /** Multiplies hp, atk and def, from level 1. The last entry repeats. */
  statsByLevel: number[];
  sprintFactor: number;
  /** How long a rested hero can sprint. */
  sprintTime: number;
  /** How long it takes to get all of that back. */
  sprintRest: number;
  dashDistance: number;
  dashTime: number;
  dashCooldown: number;
  rescueRadius: number;
  rescueTime: number;
  /** The share of its HP that a raised hero has. */
  rescueHp: number;
}

export interface Rules {
  unitRadius: number;
  blockRadius: number;
  homeHp: number;
  startingCredits: number;
  /** Credits a second. */
  income: number;
  refund: number;
  maxLevel: number;
  statsByLevel: Curve;
  statsByRarity: Curve;
  /** By the level being bought. */
  costByLevel: Curve;
  costByRarity: Curve;
  ragePerDamageDealt: number;
  ragePerDamageTaken: number;
  /** The share of the skipped wait's income that calling a wave early pays. */
  earlyWaveBonus: number;
  /** In endless mode, how much stronger each wave past the level's last is than the one before. */
  endlessGrowth: number;
  difficulty: Record<Difficulty, Scaling>;
  /** For one to four players. */
  party: Scaling[];
  /** On Hard, the share that each player after the first adds to enemies' HP, on top of `party`. Absent is 0. */
  hardHpPerTeammate?: number;
  hero: HeroRules;
}

/** The one table of constants. A pack overrides any of them in `rules.json`. */
export const DEFAULT_RULES: Rules = {
  unitRadius: 20,
  blockRadius: 40,
  homeHp: 5,
  startingCredits: 10,
  income: 1,
  refund: 0.5,
  maxLevel: 20,
  statsByLevel: { base: 0.95, step: 0.05 },
  statsByRarity: { base: 0.9, step: 0.1 },
  costByLevel: { base: 1, step: 0 },
  costByRarity: { base: 0.9, step: 0.1 },
  ragePerDamageDealt: 0.02,
  ragePerDamageTaken: 0.02,
  earlyWaveBonus: 1,
  endlessGrowth: 0.12,
  difficulty: {
    easy: { enemyHp: 0.8, enemyAtk: 0.8, income: 1.15 },
    normal: { enemyHp: 1, enemyAtk: 1, income: 1 },
    hard: { enemyHp: 1.2, enemyAtk: 1.15, income: 1 },
  },
  party: [
    { enemyHp: 1, enemyAtk: 1, income: 1 },
    { enemyHp: 1.3, enemyAtk: 1.05, income: 0.65 },
    { enemyHp: 1.55, enemyAtk: 1.1, income: 0.52 },
    { enemyHp: 1.8, enemyAtk: 1.15, income: 0.45 },
  ],
  hero: {
    levelKills: [10, 25, 45, 70],
    statsByLevel: [1, 1.2, 1.4, 1.6, 1.8],
    sprintFactor: 1.6,
    sprintTime: 4,
    sprintRest: 8,
    dashDistance: 150,
    dashTime: 0.25,
    dashCooldown: 6,
    rescueRadius: 60,
    rescueTime: 2,
    rescueHp: 0.5,
  },
};
