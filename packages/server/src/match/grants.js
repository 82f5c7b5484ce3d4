import { required } from '@holdline/shared/content/pack';
import { canAfford, unitWorth, wholeCredits } from '@holdline/shared/rules/cost';
import { partyOf, unitsOf } from '../sim/party.ts';
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
export function worthOfUnit({ rules, pack }, unit) {
    return unitWorth(rules, required(pack.classes, unit.blueprint), unit.level, unit.rarity);
}
function worthOfUnits(world, seat) {
    return sum(unitsOf(world, seat).map((unit) => worthOfUnit(world, unit)));
}
function worthOf(world, seat) {
    return (world.store.commander(seat)?.attributes.Credits ?? 0) + worthOfUnits(world, seat);
}
/**
 * A latecomer starts as well off as the average teammate, counting credits in hand and in living units.
 * What the party has kept of that seat's earlier grants comes off, or a seat could be filled and removed for profit.
 */
export function grantFor(world, { keptGrants }, seat) {
    const party = partyOf(world);
    const worth = sum(party.map((commander) => worthOf(world, commander.seat))) - sum(keptGrants);
    const share = Math.max(wholeCredits(worth / Math.max(party.length, 1)), world.level.startingCredits);
    return Math.max(share - (keptGrants[seat] ?? 0), 0);
}
/** Call it before a seat's units pass to the others. */
export function keepGrant(world, lobby, { index, granted }) {
    while (lobby.keptGrants.length <= index)
        lobby.keptGrants.push(0);
    lobby.keptGrants[index] = (lobby.keptGrants[index] ?? 0) + Math.min(granted, worthOfUnits(world, index));
}
/** Whether the seat would still be worth its grant after giving this much away, in credits or as a unit. */
export function canSpare(world, { index, granted }, worth) {
    return world.data.settings.free || canAfford(worthOf(world, index) - granted, worth);
}
