import { cached } from '@holdline/shared/cached';
import type { Level } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import type { Turn } from '../api/turn.ts';
import { turnNumber } from '../strategy/sample.ts';
import { conduct } from './conduct.ts';
import type { Findings } from './findings.ts';
import type { Meter } from './trial.ts';

/** In the units of a match's budget. Purchases wait for the first wave's trials, but for no more work than `patience`. */
export const STUDY_WORK = { perTurn: 2_000_000, patience: 24_000_000, most: 240_000_000 };

const NOTHING_YET: Findings = { isReady: false, earnings: new Map(), foes: new Map(), runaways: new Set() };

function allowanceOf(turns: number): number {
  return Math.min(turns * STUDY_WORK.perTurn, STUDY_WORK.most);
}

/**
 * A level's trials, spread over a match's first turns. What a turn knows depends only on its number, and never on what
 * other matches have already had run, so that the same seed always gives the same match.
 */
export class Study implements Meter {
  work = 0;
  private readonly trials: Generator<Findings | void, void>;
  /** Each with the work that had been done when it was found. */
  private readonly history: { work: number; findings: Findings }[] = [];

  constructor(pack: Pack, level: Level) {
    this.trials = conduct(pack, level, this);
  }

  /** What is known once `turns` turns have been spent on trials. Whatever that work lacks is done at once. */
  findingsAfter(turns: number): Findings {
    this.workTowards(turns, Infinity);
    return this.knownAfter(turns);
  }

  /** Does at most `mostTurns` turns' worth of the work that `turns` turns allow. Both may be fractions. */
  workTowards(turns: number, mostTurns: number): void {
    const stopAt = Math.min(allowanceOf(turns), this.work + mostTurns * STUDY_WORK.perTurn);
    while (this.work <= stopAt) {
      const { done, value: findings } = this.trials.next();
      if (done) break;
      if (findings) this.history.push({ work: this.work, findings });
    }
  }

  /** As `findingsAfter`, but from only the work that has been done. */
  knownAfter(turns: number): Findings {
    const done = Math.min(allowanceOf(turns), this.work);
    const findings = this.history.findLast(({ work }) => work <= done)?.findings ?? NOTHING_YET;
    return findings.isReady || done < STUDY_WORK.patience ? findings : { ...findings, isReady: true };
  }
}

const studies = new WeakMap<Pack, Map<Level, Study>>();

export function studyOf(pack: Pack, level: Level): Study {
  const byLevel = cached(studies, pack, () => new Map<Level, Study>());
  return cached(byLevel, level, () => new Study(pack, level));
}

/** What a bot that does its own trials knows in this turn. */
export function findingsFor(turn: Turn<object>): Findings {
  return studyOf(turn.pack, turn.level).findingsAfter(turnNumber(turn) + 1);
}
