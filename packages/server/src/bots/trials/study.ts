import type { Level } from '@holdline/shared/content/level';
import type { Pack, UnitClass } from '@holdline/shared/content/pack';
import type { Turn } from '../api/turn.ts';
import { turnNumber } from '../strategy/sample.ts';
import { appraise, needsHelp, type Bout } from './appraise.ts';
import { tryEarning } from './earnings.ts';
import { classesToTry, foesToTry } from './entrants.ts';
import { AS_READ, type Earnings, type Findings, type FoeReport, type Matchup } from './findings.ts';
import { buildGround } from './ground.ts';
import { skirmish } from './skirmish.ts';
import type { Meter, Steps } from './trial.ts';

/** In the units of a match's budget. Purchases wait for the first wave's trials, but for no more work than `patience`. */
export const STUDY_WORK = { perTurn: 2_000_000, patience: 24_000_000, most: 200_000_000 };
/** A fight earns a class something of its own only if that is this many times what it earns in peace. */
const LEAST_INCOME_RATIO = 2;
/** A class that needs help gets this share of its damage on trust, or neither it nor its helper would be bought first. */
const SHARE_ON_TRUST = 0.15;

const NOTHING_YET: Findings = { isReady: false, earnings: new Map(), foes: new Map(), runaways: new Set() };

function allowanceOf(turns: number): number {
  return Math.min(turns * STUDY_WORK.perTurn, STUDY_WORK.most);
}

function isAsRead(matchup: Matchup): boolean {
  return Object.entries(AS_READ).every(([key, value]) => matchup[key as keyof Matchup] === value);
}

/** Returns null if the stats tell all that there is to know about this enemy. */
function reportOn(bout: Bout, matchups: Map<string, Matchup>): FoeReport | null {
  const isBlockable = bout.control.wasAnyBlocked || !bout.ground.companions;
  const report = { isBlockable, needsHelp: needsHelp(bout), matchups };
  const all = [...matchups.values()];
  if (report.needsHelp && all.some(({ lift }) => lift > 0))
    for (const matchup of all) matchup.share = Math.max(matchup.share, SHARE_ON_TRUST);
  return isBlockable && all.every(isAsRead) ? null : report;
}

/** Runs a level's trials, and yields after each of their ticks. After a round of them, it yields all that it has found. */
function* conduct(pack: Pack, level: Level, meter: Meter): Generator<Findings | void, void> {
  const classes = classesToTry(pack, level);
  const ground = buildGround(pack, level, classes);
  const earnings = new Map<string, Earnings>();
  const foes = new Map<string, FoeReport>();
  const runaways = new Set<string>();
  const soFar = (isReady: boolean): Findings => ({
    isReady,
    earnings,
    foes: new Map(foes),
    runaways: new Set(runaways),
  });

  for (const unitClass of classes) {
    const earned = yield* tryEarning(ground, meter, level, unitClass);
    if (earned) earnings.set(unitClass.id, earned);
    else runaways.add(unitClass.id);
  }

  function* tryAgainst(bout: Bout, entrants: UnitClass[]): Steps<FoeReport | null> {
    const matchups = new Map<string, Matchup>();
    for (const unitClass of entrants) {
      const matchup = yield* appraise(bout, unitClass);
      if (matchup) {
        if (matchup.income <= LEAST_INCOME_RATIO * (earnings.get(unitClass.id)?.income ?? 0)) matchup.income = 0;
        matchups.set(unitClass.id, matchup);
      } else runaways.add(unitClass.id);
    }
    return reportOn(bout, matchups);
  }

  const toTry = foesToTry(pack, level);
  for (const foe of toTry) {
    yield soFar(foe.waveIndex > (toTry[0]?.waveIndex ?? 0));
    const lineup = { foe, level: Math.min(foe.level, pack.rules.maxLevel) };
    const control = yield* skirmish(ground, meter, { ...lineup, subject: null, hasCompanions: true });
    // An enemy that runs away by itself says nothing about any class.
    if (!control) continue;
    const entrants = classes.filter(({ id }) => !runaways.has(id));
    const report = yield* tryAgainst({ ...lineup, ground, meter, control }, entrants);
    if (report) foes.set(foe.enemy.id, report);
  }
  yield soFar(true);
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
  let byLevel = studies.get(pack);
  if (!byLevel) studies.set(pack, (byLevel = new Map()));
  let study = byLevel.get(level);
  if (!study) byLevel.set(level, (study = new Study(pack, level)));
  return study;
}

/** What a bot that does its own trials knows in this turn. */
export function findingsFor(turn: Turn<object>): Findings {
  return studyOf(turn.pack, turn.level).findingsAfter(turnNumber(turn) + 1);
}
