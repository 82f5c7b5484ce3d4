import type { Difficulty } from '@holdline/shared/content/rules';
import { localText, type LocalText } from '@holdline/shared/content/text';
import type { MatchResult } from '@holdline/shared/protocol/http';
import { stored } from './stored.ts';

export const MAX_STARS = 3;

/** What a result screen needs, which a live match and a stored result both have. */
export type Outcome = Omit<MatchResult, 'code' | 'endedAt' | 'pack'>;

/** The best scores: stars in the campaign, and waves in endless mode. */
const bests = stored<Record<string, number>>(
  'bests',
  {},
  { accepts: (found) => Object.values(found).every(Number.isInteger) },
);

/** One star for a win, two if at least half of the keep's HP is left, and three if all of it is. */
export function starsFor({ outcome, homeHp, homeHpMax }: Pick<Outcome, 'outcome' | 'homeHp' | 'homeHpMax'>): number {
  if (outcome === 'lost') return 0;
  if (homeHp >= homeHpMax) return MAX_STARS;
  return homeHp * 2 >= homeHpMax ? 2 : 1;
}

/** The key uses the level's name, so that progress survives an edit to the pack and is separate for other packs. */
function keyOf(levelName: LocalText, mode: string, difficulty: Difficulty): string {
  return `${mode}/${difficulty}/${localText(levelName)}`;
}

export function bestOf(levelName: LocalText, mode: 'campaign' | 'endless', difficulty: Difficulty): number {
  return bests.value[keyOf(levelName, mode, difficulty)] ?? 0;
}

export function recordOutcome(outcome: Outcome): void {
  if (outcome.mode === 'practice') return;
  const key = keyOf(outcome.levelName, outcome.mode, outcome.difficulty);
  const score = outcome.mode === 'endless' ? outcome.wave : starsFor(outcome);
  if (score > (bests.peek()[key] ?? 0)) bests.value = { ...bests.peek(), [key]: score };
}
