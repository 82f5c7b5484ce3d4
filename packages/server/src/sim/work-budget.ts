/** A tick, a command or a restore needed more work than one match may take. The world is then half changed: do not use it again. */
export class WorkBudgetExceeded extends Error {
  override readonly name = 'WorkBudgetExceeded';

  constructor(message = 'the battle needs more work than one match may take') {
    super(message);
  }
}

/**
 * What each thing costs, in units of about 10 ns. The parts that every rule goes through pay these, so a new rule is
 * counted without knowing of it. A price covers what usually follows too, such as sorting and replication.
 */
export const Work = {
  /** One item of a list, one cell of a grid, or one pawn that a search passes over. */
  item: 1,
  /** A pawn that a search finds. */
  found: 4,
  /** Looking up an action, or changing an attribute. */
  call: 6,
  event: 12,
  /** One tick of a projectile's flight, or of a team combo's step. */
  flight: 10,
  /** One waypoint of a route that has to be traced. */
  waypoint: 30,
  /** A summoned pawn, which has to be sent to clients and later removed. Waves are too slow to need a price. */
  summon: 5000,
  /** One run of a custom step, each call that it makes, and each figure that it sees. Its own code can't be counted. */
  custom: 300,
  /** Each tick, for each action that an entity carries. This bounds memory and the size of a save. */
  carried: 20,
} as const;

/** What a tick earns, for each entity that the match may hold. */
const WORK_PER_ENTITY = 3000;
/** A match can save up this many ticks' work, for a busy moment. */
const SAVED_TICKS = 20;

/**
 * Counts a match's work, and not its time, so the same battle has the same fate on every machine.
 * It isn't part of a snapshot: a restored match begins with full savings.
 */
export class WorkBudget {
  /** What each tick earns. */
  readonly perTick: number;
  /** The most that one tick can spend, with its commands. */
  readonly most: number;
  /** What every tick pays for the things that the world holds. */
  upkeep = 0;
  private left: number;
  private earned: number;

  constructor(entities: number) {
    this.perTick = WORK_PER_ENTITY * entities;
    this.most = this.left = this.earned = this.perTick * SAVED_TICKS;
  }

  /** Since the world was made or restored. */
  get spent(): number {
    return this.earned - this.left;
  }

  spend(work: number): void {
    if ((this.left -= work) < 0) throw new WorkBudgetExceeded();
  }

  endTick(): void {
    this.spend(this.upkeep);
    const gain = Math.min(this.perTick, this.most - this.left);
    this.left += gain;
    this.earned += gain;
  }
}
