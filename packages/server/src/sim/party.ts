import type { Scaling } from '@holdline/shared/content/rules';
import { spotShare } from '@holdline/shared/rules/placement';
import { scalingFor } from '@holdline/shared/rules/waves';
import { runningStatuses } from './actions/component.ts';
import { applyAttributeChange } from './attributes/change.ts';
import { Attribute } from './attributes/sets.ts';
import { Commanders, Defenders, type Commander, type Defender } from './queries.ts';
import type { World } from './world.ts';

const UNSCALED: Scaling = { enemyHp: 1, enemyAtk: 1, income: 1 };

export function partyOf(world: World): Commander[] {
  return [...world.entities.query(Commanders)];
}

/** The commander in this seat, if there is one. A unit's is `commanderAt(world, unit.seat)`. */
export function commanderAt(world: World, seat: number): Commander | undefined {
  for (const commander of world.entities.query(Commanders)) if (commander.seat === seat) return commander;
  return undefined;
}

export function scalingOf({ data, rules, entities }: World): Scaling {
  const { difficulty } = data.settings;
  return difficulty === null ? UNSCALED : scalingFor(rules, difficulty, entities.count(Commanders));
}

export function unitsOf(world: World, seat: number): Defender[] {
  return [...world.entities.query(Defenders)].filter((unit) => unit.seat === seat);
}

export function spotsLeft(world: World, seat: number): number {
  if (world.data.settings.free) return Infinity;
  return spotShare(world.level, world.entities.count(Commanders)) - unitsOf(world, seat).length;
}

export function addCredits(world: World, commander: Commander, amount: number): void {
  applyAttributeChange(world, commander, Attribute.Credits, amount, commander, 'AddBase');
}

/** Call it after a change to the party, or to who owns a status that adds income. */
export function refreshIncomes(world: World): void {
  const shared = world.rules.income * scalingOf(world).income;
  for (const player of world.entities.query(Commanders)) {
    let income = shared;
    for (const unit of unitsOf(world, player.seat)) {
      for (const status of runningStatuses(world, unit)) income += status.costRegen;
    }
    world.entities.set(player, 'commander', { income });
  }
}

export function transferUnit(world: World, unit: Defender, seat: number): void {
  world.entities.edit(unit).seat = seat;
  refreshIncomes(world);
}

/** Takes a commander out of the battle. Each of their units passes to whoever has the fewest. */
export function removeCommander(world: World, commander: Commander): void {
  world.entities.remove(commander, 'retreat');
  const armySize = ({ seat }: Commander): number => unitsOf(world, seat).length;
  for (const unit of unitsOf(world, commander.seat)) {
    const [heir] = partyOf(world).sort((a, b) => armySize(a) - armySize(b));
    if (heir) transferUnit(world, unit, heir.seat);
  }
  refreshIncomes(world);
}
