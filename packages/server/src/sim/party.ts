import { required } from '@holdline/shared/content/pack';
import type { Scaling } from '@holdline/shared/content/rules';
import { unitWorth } from '@holdline/shared/rules/cost';
import { spotShare } from '@holdline/shared/rules/placement';
import { levelHpFactor, scalingFor } from '@holdline/shared/rules/waves';
import { isLingering, runningStatuses } from './actions/component.ts';
import { boonsCarriedBy, updateAllBoons, updateBoons } from './actions/statuses/boon-statuses.ts';
import { applyAttributeChange } from './attributes/change.ts';
import { Attribute } from './attributes/sets.ts';
import { boonFactor, boonsOf } from './boons.ts';
import type { Score } from './components.ts';
import type { Events } from './events.ts';
import { Commanders, Defenders, type Commander, type Defender, type Pawn } from './queries.ts';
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

export function scalingOf(world: World): Scaling {
  const { difficulty } = world.data.settings;
  if (difficulty === null) return UNSCALED;
  const size = world.entities.count(Commanders);
  const scaling = scalingFor(world.rules, difficulty, size);
  return { ...scaling, enemyHp: scaling.enemyHp * levelHpFactor(world.level, size) * boonFactor(world, 'enemyHp') };
}

export function unitsOf(world: World, seat: number): Defender[] {
  return [...world.entities.query(Defenders)].filter((unit) => unit.seat === seat);
}

/** Leaves out summons and the hero. */
export function placedUnitsOf(world: World, seat: number): Defender[] {
  return unitsOf(world, seat).filter((unit) => !unit.summoned && !unit.hero);
}

export function worthOfUnit({ rules, pack }: World, { worth, blueprint, character }: Pawn): number {
  return worth ?? unitWorth(rules, required(pack.classes, blueprint), character.level, character.rarity);
}

export function spotsLeft(world: World, seat: number): number {
  if (world.data.settings.free) return Infinity;
  return spotShare(world.level, world.entities.count(Commanders)) - placedUnitsOf(world, seat).length;
}

export function addCredits(world: World, commander: Commander, amount: number): void {
  applyAttributeChange(world, commander, Attribute.Credits, amount, commander, 'AddBase');
}

/** Credits that a pack's data gives. Unlike income and refunds, they are announced. */
export function awardCredits(world: World, award: Events['credits']): void {
  const commander = commanderAt(world, award.seat);
  if (!commander || award.amount === 0) return;
  addCredits(world, commander, award.amount);
  world.events.emit('credits', award);
}

export function addScore(world: World, seat: number, field: keyof Score, amount: number): void {
  const player = commanderAt(world, seat);
  if (player) world.entities.set(player, 'score', { [field]: player.score[field] + amount });
}

export function addRage(world: World, seat: number, amount: number): void {
  const commander = commanderAt(world, seat);
  if (commander) applyAttributeChange(world, commander, Attribute.Rage, amount, commander, 'AddBase');
}

/** Call it after a change to the party, or to who owns a status that adds income. */
export function refreshIncomes(world: World): void {
  const shared = world.rules.income * scalingOf(world).income;
  for (const player of world.entities.query(Commanders)) {
    let income = shared * boonFactor(world, 'income', player.seat);
    for (const unit of unitsOf(world, player.seat)) {
      for (const { status, stacks } of runningStatuses(world, unit)) income += status.costRegen * stacks;
    }
    world.entities.set(player, 'commander', { income });
  }
}

export function transferUnit(world: World, unit: Defender, seat: number): void {
  const boons = boonsCarriedBy(world, unit);
  world.entities.edit(unit).seat = seat;
  if (!unit.removal) updateBoons(world, unit, boons);
  refreshIncomes(world);
}

/** Takes a commander who has no hero out of the battle. Each of their units passes to whoever has the fewest. */
export function removeCommander(world: World, commander: Commander): void {
  const boons = boonsOf(world);
  world.entities.remove(commander, 'retreat');
  const armySize = ({ seat }: Commander): number => placedUnitsOf(world, seat).length;
  // A dead unit's delayed action may yet summon or pay, and needs a player for that.
  const dying = world.entities.removed.filter(
    (gone): gone is Defender => Defenders.matches(gone) && gone.seat === commander.seat && isLingering(world, gone),
  );
  for (const unit of [...unitsOf(world, commander.seat), ...dying]) {
    const [heir] = partyOf(world).sort((a, b) => armySize(a) - armySize(b));
    if (heir) transferUnit(world, unit, heir.seat);
  }
  updateAllBoons(world, boons);
  refreshIncomes(world);
}
