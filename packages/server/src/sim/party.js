import { spotShare } from '@holdline/shared/rules/placement';
import { scalingFor } from '@holdline/shared/rules/waves';
import { runningStatuses } from './actions/component.ts';
import { applyAttributeChange } from './attributes/change.ts';
import { Attribute } from './attributes/sets.ts';
import { markChanged } from './waking.ts';
import { Work } from './work-budget.ts';
const UNSCALED = { enemyHp: 1, enemyAtk: 1, income: 1 };
export function partyOf(world) {
    return world.store.commanders.filter((commander) => commander.removal === null);
}
export function scalingOf(world) {
    const { difficulty } = world.data.settings;
    return difficulty === null ? UNSCALED : scalingFor(world.rules, difficulty, partyOf(world).length);
}
export function unitsOf(world, seat) {
    world.budget.spend(Work.item * world.store.defenders.length);
    return world.store.defenders.filter((unit) => unit.seat === seat && unit.removal === null);
}
export function spotsLeft(world, seat) {
    if (world.data.settings.free)
        return Infinity;
    return spotShare(world.level, partyOf(world).length) - unitsOf(world, seat).length;
}
export function addCredits(world, commander, amount) {
    applyAttributeChange(world, commander, Attribute.Credits, amount, commander, 'AddBase');
}
/** Call it when the party changes, or who owns an effect that adds to income. */
export function refreshIncomes(world) {
    const shared = world.rules.income * scalingOf(world).income;
    for (const commander of partyOf(world)) {
        commander.income = shared;
        for (const unit of unitsOf(world, commander.seat)) {
            for (const status of runningStatuses(world, unit))
                commander.income += status.costRegen;
        }
    }
}
export function transferUnit(world, unit, seat) {
    unit.seat = seat;
    markChanged(world, unit);
    refreshIncomes(world);
}
/** Takes a commander out of the battle. Each of their units passes to whoever has the fewest. */
export function removeCommander(world, commander) {
    world.store.markRemoved(commander, 'retreat');
    const armySize = ({ seat }) => unitsOf(world, seat).length;
    for (const unit of unitsOf(world, commander.seat)) {
        const [heir] = partyOf(world).sort((a, b) => armySize(a) - armySize(b));
        if (heir)
            transferUnit(world, unit, heir.seat);
    }
    refreshIncomes(world);
}
