/** Credits that a unit brings its player. */
export interface Earnings {
  /** Once: as it is placed, or over a short life. */
  lump: number;
  /** Each second. */
  income: number;
}

/** How a class does against one kind of enemy, where that differs from what its stats say. Rates are for a second. */
export interface Matchup {
  /** The share of the damage that its stats promise that it deals to an enemy on the open road. */
  share: number;
  /** The same, to an enemy that somebody holds. */
  shareWhenHeld: number;
  /** The rate of damage beyond its stats: a part that is fixed, and a part for each unit of its stat factor. */
  fixedSurplus: number;
  growingSurplus: number;
  /** The share that it adds to the damage of a unit near it. */
  lift: number;
  /** How many times as many blows it survives. */
  toughness: number;
  /** The rate of HP that it saves a blocker near it, beyond what its stats heal. */
  care: number;
  /** The rate of credits that it earns while it fights. */
  income: number;
}

export const AS_READ: Readonly<Matchup> = {
  share: 1,
  shareWhenHeld: 1,
  fixedSurplus: 0,
  growingSurplus: 0,
  lift: 0,
  toughness: 1,
  care: 0,
  income: 0,
};

/** How all the classes that were tried do against one kind of enemy. */
export interface FoeReport {
  isBlockable: boolean;
  /** A plain shooter does nothing to it on the open road. A `lift` is then a share of what the stats promise. */
  needsHelp: boolean;
  /** By class id. */
  matchups: ReadonlyMap<string, Matchup>;
}

/** What the trials of a level have shown so far. */
export interface Findings {
  /** Whether there is enough to go on: the first wave's enemies have been tried, or that is taking too long. */
  isReady: boolean;
  /** By class id, for every class that has been tried. */
  earnings: ReadonlyMap<string, Earnings>;
  /** By enemy id, for those against which the stats mislead. */
  foes: ReadonlyMap<string, FoeReport>;
  /** The classes whose actions ran away in a trial, and so might end a match. */
  runaways: ReadonlySet<string>;
}

const UNPROVEN: Readonly<Matchup> = { ...AS_READ, share: 0, shareWhenHeld: 0 };

/** A class that wasn't tried is taken at its stats, unless the enemy is one that many classes can't touch. */
export function matchupOf(report: FoeReport | null, classId: string): Matchup {
  if (!report) return AS_READ;
  return report.matchups.get(classId) ?? (report.isBlockable && !report.needsHelp ? AS_READ : UNPROVEN);
}
