import { required } from '@holdline/shared/content/pack';
import { canAfford, unitWorth, wholeCredits } from '@holdline/shared/rules/cost';
import type { Defender } from '../sim/components.ts';
import { partyOf, unitsOf } from '../sim/party.ts';
import type { World } from '../sim/world.ts';
import type { Lobby, Seat } from './snapshot.ts';

const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

export function worthOfUnit({ rules, pack }: World, unit: Defender): number {
  return unitWorth(rules, required(pack.classes, unit.blueprint), unit.level, unit.rarity);
}

function worthOfUnits(world: World, seat: number): number {
  return sum(unitsOf(world, seat).map((unit) => worthOfUnit(world, unit)));
}

function worthOf(world: World, seat: number): number {
  return (world.store.commander(seat)?.attributes.Credits ?? 0) + worthOfUnits(world, seat);
}

/**
 * A latecomer starts as well off as the average teammate, counting credits in hand and in living units.
 * What the party has kept of that seat's earlier grants comes off, or a seat could be filled and removed for profit.
 */
export function grantFor(world: World, { keptGrants }: Lobby, seat: number): number {
  const party = partyOf(world);
  const worth = sum(party.map((commander) => worthOf(world, commander.seat))) - sum(keptGrants);
  const share = Math.max(wholeCredits(worth / Math.max(party.length, 1)), world.level.startingCredits);
  return Math.max(share - (keptGrants[seat] ?? 0), 0);
}

/** Call it before a seat's units pass to the others. */
export function keepGrant(world: World, lobby: Lobby, { index, granted }: Seat): void {
  while (lobby.keptGrants.length <= index) lobby.keptGrants.push(0);
  lobby.keptGrants[index] = (lobby.keptGrants[index] ?? 0) + Math.min(granted, worthOfUnits(world, index));
}

/** Whether the seat would still be worth its grant after giving this much away, in credits or as a unit. */
export function canSpare(world: World, { index, granted }: Seat, worth: number): boolean {
  return world.data.settings.free || canAfford(worthOf(world, index) - granted, worth);
}
