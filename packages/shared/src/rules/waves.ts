import type { Level, Wave } from '../content/level.ts';
import { lookup, type EnemyClass, type Pack } from '../content/pack.ts';
import type { Difficulty, Rules, Scaling } from '../content/rules.ts';
import { clamp } from './numbers.ts';

/** An endless match goes round this many of the level's last waves. */
const ENDLESS_CYCLE = 3;

/** The wave at `index`, from 0. Past the level's last, it is the one that endless mode repeats. */
export function waveAt(level: Level, index: number): Wave | undefined {
  const count = level.waves.length;
  if (index < count) return level.waves[index];
  const cycle = Math.min(ENDLESS_CYCLE, count);
  return level.waves[count - cycle + ((index - count) % cycle)];
}

/** Keeps stats finite however long an endless match lasts. */
const MAX_ENDLESS_STRENGTH = 1e6;

/** The factor on enemy hp and atk for the wave at `index`: 1 for a level's own waves. */
export function endlessStrength(rules: Rules, level: Level, index: number): number {
  return Math.min((1 + rules.endlessGrowth) ** Math.max(index + 1 - level.waves.length, 0), MAX_ENDLESS_STRENGTH);
}

export function scalingFor(rules: Rules, difficulty: Difficulty, partySize: number): Scaling {
  const byDifficulty = rules.difficulty[difficulty];
  const byParty = rules.party[clamp(partySize, 1, rules.party.length) - 1];
  if (!byParty) return byDifficulty;
  const perTeammate = difficulty === 'hard' ? (rules.hardHpPerTeammate ?? 0) : 0;
  return {
    enemyHp: byDifficulty.enemyHp * byParty.enemyHp * (1 + perTeammate * Math.max(partySize - 1, 0)),
    enemyAtk: byDifficulty.enemyAtk * byParty.enemyAtk,
    income: byDifficulty.income * byParty.income,
  };
}

/** A level's own factor on enemies' HP. */
export function levelHpFactor({ enemyHp = [] }: Level, partySize: number): number {
  return enemyHp[clamp(partySize, 1, enemyHp.length) - 1] ?? 1;
}

/** Those in a level's waves, in order of appearance. */
export function enemiesOf({ enemies }: Pick<Pack, 'enemies'>, { waves }: Level): EnemyClass[] {
  const ids = waves.flatMap(({ enemyTypes }) => Object.keys(enemyTypes).filter((id) => enemyTypes[id]));
  return [...new Set(ids)].flatMap((id) => lookup(enemies, id) ?? []);
}

export function hasBoss(pack: Pick<Pack, 'enemies'>, level: Level): boolean {
  return enemiesOf(pack, level).some(({ boss }) => boss);
}
