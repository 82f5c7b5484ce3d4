import type { Level, Spot } from '../content/level.ts';
import type { UnitClass } from '../content/pack.ts';
import type { Reason } from '../protocol/answers.ts';

/** How many spots one seat may hold. Rounded up, so that no spot is out of everybody's reach. */
export function spotShare(level: Level, partySize: number): number {
  return Math.ceil(level.spots.length / Math.max(partySize, 1));
}

export interface Placement {
  unitClass: UnitClass;
  spot: Spot;
  taken: boolean;
  /** How many more spots the seat may take. */
  spotsLeft: number;
}

/** The server's rule, which clients also run before they predict. The cost is checked after it. */
export function placementRefusal({ unitClass, spot, taken, spotsLeft }: Placement): Reason | null {
  if (spot.kind !== unitClass.type) return 'wrong_spot';
  if (taken) return 'spot_taken';
  if (spotsLeft <= 0) return 'spot_limit';
  return null;
}
