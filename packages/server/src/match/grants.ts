import { wholeCredits } from '@holdline/shared/rules/cost';
import { sum } from '@holdline/shared/rules/numbers';
import { seatsInPlay, worthOfSeat, worthOfUnits } from '../sim/commands/read.ts';
import type { World } from '../sim/world.ts';
import type { Lobby, Seat } from './snapshot.ts';

/**
 * The credits that a late joiner starts with: the average teammate's worth, in credits and living units.
 * What the party kept of the seat's earlier grants is subtracted, so that filling and removing a seat earns nothing.
 */
export function grantFor(world: World, { keptGrants }: Lobby, seat: number): number {
  const party = seatsInPlay(world);
  const worth = sum(party.map((teammate) => worthOfSeat(world, teammate))) - sum(keptGrants);
  const share = Math.max(wholeCredits(worth / Math.max(party.length, 1)), world.level.startingCredits);
  return Math.max(share - (keptGrants[seat] ?? 0), 0);
}

/** Records how much of a removed seat's grant the party keeps as units. Call it before the units are passed on. */
export function recordKeptGrant(world: World, lobby: Lobby, { index, granted }: Seat): void {
  while (lobby.keptGrants.length <= index) lobby.keptGrants.push(0);
  lobby.keptGrants[index] = (lobby.keptGrants[index] ?? 0) + Math.min(granted, worthOfUnits(world, index));
}
