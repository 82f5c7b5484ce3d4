import type { Level, Spot } from '../content/level.ts';
import type { Pack, UnitClass } from '../content/pack.ts';
import type { Reason } from '../protocol/answers.ts';

export function isOnOffer(level: Level, { id, buyable }: UnitClass): boolean {
  return buyable && (level.classes?.includes(id) ?? true);
}

/** The classes that players can place in this level, in the pack's order. */
export function rosterOf(pack: Pack, level: Level): UnitClass[] {
  return Object.values(pack.classes).filter((unitClass) => isOnOffer(level, unitClass));
}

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
