import type { Difficulty } from '@holdline/shared/content/rules';
import { localText, type LocalText } from '@holdline/shared/content/text';
import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import type { MatchResult } from '@holdline/shared/protocol/http';
import { inPack } from './pack-scope.ts';
import { stored } from './stored.ts';

/** The stars that the keep's HP earns. A level's challenge earns one more. */
export const KEEP_STARS = 3;

/** Where in an expedition a match is. */
export interface RunStage {
  stage: number;
  stageCount: number;
  /** The date of a daily run, or empty. */
  daily: string;
}

/** What a result screen needs, which a live match and a stored result both have. */
export type Outcome = Omit<MatchResult, 'code' | 'endedAt' | 'pack'> & { run?: RunStage };

export function toOutcome(result: MatchResult): Outcome {
  if (!result.expedition) return result;
  const { stages, stageCount, daily } = result.expedition;
  return { ...result, run: { stage: stages.length, stageCount, daily } };
}

/** True for a stage of an expedition that was won, and has another after it. */
export function runGoesOn(run: RunStage | undefined, outcome: Outcome['outcome'] | undefined): boolean {
  return run !== undefined && outcome === 'won' && run.stage < run.stageCount;
}

/** The best scores: stars in the campaign, and waves in endless mode. */
const bests = stored<Record<string, number>>(
  'bests',
  {},
  { accepts: (found) => Object.values(found).every(Number.isInteger) },
);

/** The levels whose challenge has been met, by their keys in `bests`. */
const challenges = stored<string[]>('challenges', [], { accepts: Array.isArray });

/** How far a run got. */
export interface RunScore extends Omit<RunStage, 'stage'> {
  cleared: number;
  homeHp: number;
}

/** For each difficulty: the best run, and the best of the latest daily run that was played. */
const runBests = stored<Record<string, RunScore>>(
  'runBests',
  {},
  { accepts: (found) => Object.values<RunScore | null>(found).every((score) => Number.isInteger(score?.cleared)) },
);

/** One star for a win, two if at least half of the keep's HP is left, and three if all of it is. */
export function starsFor({ outcome, homeHp, homeHpMax }: Pick<Outcome, 'outcome' | 'homeHp' | 'homeHpMax'>): number {
  if (outcome === 'lost') return 0;
  if (homeHp >= homeHpMax) return KEEP_STARS;
  return homeHp * 2 >= homeHpMax ? 2 : 1;
}

export function scoreOfRun(run: RunStage, { outcome, homeHp }: Pick<Outcome, 'outcome' | 'homeHp'>): RunScore {
  const { stage, stageCount, daily } = run;
  return { stageCount, daily, homeHp, cleared: outcome === 'won' ? stage : stage - 1 };
}

/** The key uses the level's name, so that progress survives an edit to the pack. */
function keyOf(levelName: LocalText, mode: string, difficulty: Difficulty, packId: string): string {
  return inPack(packId, `${mode}/${difficulty}/${localText(levelName)}`);
}

function runKeyOf(difficulty: Difficulty, daily: string, packId: string): string {
  return inPack(packId, `${daily ? 'daily' : 'run'}/${difficulty}`);
}

export function bestOf(
  levelName: LocalText,
  mode: 'campaign' | 'endless',
  difficulty: Difficulty,
  packId: string = DEFAULT_PACK_ID,
): number {
  return bests.value[keyOf(levelName, mode, difficulty, packId)] ?? 0;
}

export function hasMetChallenge(
  levelName: LocalText,
  difficulty: Difficulty,
  packId: string = DEFAULT_PACK_ID,
): boolean {
  return challenges.value.includes(keyOf(levelName, 'campaign', difficulty, packId));
}

/** `daily` is the date of a daily run, or empty for any other. */
export function bestRunOf(
  difficulty: Difficulty,
  daily: string,
  packId: string = DEFAULT_PACK_ID,
): RunScore | undefined {
  const best = runBests.value[runKeyOf(difficulty, daily, packId)];
  return best?.daily === daily ? best : undefined;
}

function recordRun(score: RunScore, difficulty: Difficulty, packId: string): void {
  const key = runKeyOf(difficulty, score.daily, packId);
  const best = runBests.peek()[key];
  const lead = best
    ? score.daily.localeCompare(best.daily) || score.cleared - best.cleared || score.homeHp - best.homeHp
    : 1;
  if (lead > 0) runBests.value = { ...runBests.peek(), [key]: score };
}

export function recordOutcome(outcome: Outcome): void {
  const { mode, difficulty, run, packId = DEFAULT_PACK_ID } = outcome;
  if (run) recordRun(scoreOfRun(run, outcome), difficulty, packId);
  if (mode !== 'campaign' && mode !== 'endless') return;
  const key = keyOf(outcome.levelName, mode, difficulty, packId);
  const score = mode === 'endless' ? outcome.wave : starsFor(outcome);
  if (score > (bests.peek()[key] ?? 0)) bests.value = { ...bests.peek(), [key]: score };
  if (outcome.challenge && !challenges.peek().includes(key)) challenges.value = [...challenges.peek(), key];
}
