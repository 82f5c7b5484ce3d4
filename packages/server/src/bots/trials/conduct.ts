import type { Level } from '@holdline/shared/content/level';
import type { Pack, UnitClass } from '@holdline/shared/content/pack';
import { isOnOffer } from '@holdline/shared/rules/placement';
import { needsHelp, type Bout } from './appraise.ts';
import { courseOf } from './course.ts';
import { classesToTry, foesToTry } from './entrants.ts';
import { AS_READ, type Earnings, type Findings, type FoeReport, type Matchup } from './findings.ts';
import type { Meter, Steps } from './trial.ts';

/** A fight earns a class something of its own only if that is this many times what it earns in peace. */
const LEAST_INCOME_RATIO = 2;
/** A class that needs help gets this share of its damage on trust, or neither it nor its helper would be bought first. */
const SHARE_ON_TRUST = 0.15;

/** The enemies that share a bout, and how each class has done in it. */
interface Kind {
  bout: Bout;
  enemies: string[];
  matchups: Map<string, Matchup>;
}

function isAsRead(matchup: Matchup): boolean {
  return Object.entries(AS_READ).every(([key, value]) => matchup[key as keyof Matchup] === value);
}

/** Returns null if the stats tell all that there is to know about this kind. */
function reportOn({ bout, matchups }: Kind): FoeReport | null {
  const isBlockable = bout.control.wasAnyBlocked || !bout.ground.companions;
  const all = [...matchups.values()];
  if (isBlockable && all.every(isAsRead)) return null;
  const leastShare = needsHelp(bout) && all.some(({ lift }) => lift > 0) ? SHARE_ON_TRUST : 0;
  const trusted = [...matchups].map(
    ([id, each]) => [id, { ...each, share: Math.max(each.share, leastShare) }] as const,
  );
  return { isBlockable, needsHelp: needsHelp(bout), matchups: new Map(trusted) };
}

/**
 * Runs a level's trials, and yields after each of their ticks. After a round of them, it yields all that it has found.
 * The classes on offer come first, against the enemies in the order of their waves, since promotions can wait.
 */
export function* conduct(pack: Pack, level: Level, meter: Meter): Generator<Findings | void, void> {
  const course = courseOf(pack);
  const earnings = new Map<string, Earnings>();
  const runaways = new Set<string>();
  const kinds: Kind[] = [];

  function soFar(isReady: boolean): Findings {
    const foes = new Map<string, FoeReport>();
    for (const kind of kinds) {
      const report = reportOn(kind);
      if (report) for (const id of kind.enemies) foes.set(id, report);
    }
    return { isReady, foes, earnings: new Map(earnings), runaways: new Set(runaways) };
  }

  function* tryEarnings(classes: UnitClass[]): Steps<void> {
    for (const unitClass of classes) {
      const earned = yield* course.earnings(meter, level, unitClass);
      if (earned) earnings.set(unitClass.id, earned);
      else runaways.add(unitClass.id);
    }
  }

  function* tryAgainst({ bout, matchups }: Kind, classes: UnitClass[]): Steps<void> {
    for (const unitClass of classes.filter(({ id }) => !runaways.has(id))) {
      const matchup = yield* course.matchup(bout, unitClass);
      const inPeace = earnings.get(unitClass.id)?.income ?? 0;
      if (!matchup) runaways.add(unitClass.id);
      else
        matchups.set(unitClass.id, matchup.income > LEAST_INCOME_RATIO * inPeace ? matchup : { ...matchup, income: 0 });
    }
  }

  const classes = classesToTry(pack, level);
  const onOffer = classes.filter((unitClass) => isOnOffer(level, unitClass));
  yield* tryEarnings(onOffer);
  const foes = foesToTry(pack, level);
  for (const foe of foes) {
    yield soFar(foe.waveIndex > (foes[0]?.waveIndex ?? 0));
    const bout = yield* course.boutFor(meter, foe);
    // An enemy that runs away by itself says nothing about any class.
    if (!bout) continue;
    if (kinds.find((kind) => kind.bout.foe === bout.foe)?.enemies.push(foe.enemy.id)) continue;
    const kind: Kind = { bout, enemies: [foe.enemy.id], matchups: new Map() };
    yield* tryAgainst(kind, onOffer);
    kinds.push(kind);
  }
  yield soFar(true);

  const promotions = classes.filter((unitClass) => !isOnOffer(level, unitClass));
  yield* tryEarnings(promotions);
  for (const kind of promotions.length > 0 ? kinds : []) {
    yield* tryAgainst(kind, promotions);
    yield soFar(true);
  }
}
