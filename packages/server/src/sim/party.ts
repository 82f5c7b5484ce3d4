import type { Scaling } from '@holdline/shared/content/rules';
import { spotShare } from '@holdline/shared/rules/placement';
import { scalingFor } from '@holdline/shared/rules/waves';
import { runningStatuses } from './actions/component.ts';
import { applyAttributeChange } from './attributes/change.ts';
import { Attribute } from './attributes/sets.ts';
import type { Commander, Defender } from './components.ts';
import { markChanged } from './waking.ts';
import { Work } from './work-budget.ts';
import type { World } from './world.ts';

const UNSCALED: Scaling = { enemyHp: 1, enemyAtk: 1, income: 1 };

export function partyOf(world: World): Commander[] {
  return world.store.commanders.filter((commander) => commander.removal === null);
}

export function scalingOf(world: World): Scaling {
  const { difficulty } = world.data.settings;
  return difficulty === null ? UNSCALED : scalingFor(world.rules, difficulty, partyOf(world).length);
}

export function unitsOf(world: World, seat: number): Defender[] {
  world.budget.spend(Work.item * world.store.defenders.length);
  return world.store.defenders.filter((unit) => unit.seat === seat && unit.removal === null);
}

export function spotsLeft(world: World, seat: number): number {
  if (world.data.settings.free) return Infinity;
  return spotShare(world.level, partyOf(world).length) - unitsOf(world, seat).length;
}

export function addCredits(world: World, commander: Commander, amount: number): void {
  applyAttributeChange(world, commander, Attribute.Credits, amount, commander, 'AddBase');
}

/** Call it when the party changes, or who owns an effect that adds to income. */
export function refreshIncomes(world: World): void {
  const shared = world.rules.income * scalingOf(world).income;
  for (const commander of partyOf(world)) {
    commander.income = shared;
    for (const unit of unitsOf(world, commander.seat)) {
      for (const status of runningStatuses(world, unit)) commander.income += status.costRegen;
    }
  }
}

export function transferUnit(world: World, unit: Defender, seat: number): void {
  unit.seat = seat;
  markChanged(world, unit);
  refreshIncomes(world);
}

/** Takes a commander out of the battle. Each of their units passes to whoever has the fewest. */
export function removeCommander(world: World, commander: Commander): void {
  world.store.markRemoved(commander, 'retreat');
  const armySize = ({ seat }: Commander): number => unitsOf(world, seat).length;
  for (const unit of unitsOf(world, commander.seat)) {
    const [heir] = partyOf(world).sort((a, b) => armySize(a) - armySize(b));
    if (heir) transferUnit(world, unit, heir.seat);
  }
  refreshIncomes(world);
}
