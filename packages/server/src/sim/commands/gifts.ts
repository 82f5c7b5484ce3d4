import { OK, refuse, type Answer } from '@holdline/shared/protocol/answers';
import { canAfford } from '@holdline/shared/rules/cost';
import { Defenders, type Commander } from '../queries.ts';
import { findPawnOrFallen } from '../heroes/find.ts';
import { addCredits, commanderAt, spotsLeft, transferUnit, worthOfUnit } from '../party.ts';
import type { World } from '../world.ts';
import { worthOfSeat } from './read.ts';

interface Gift {
  /** The receiver's seat. */
  to: number;
  /** What the giver must still be worth afterwards, in credits and units. */
  minWorth: number;
}

function canSpare(world: World, giver: Commander, { minWorth }: Gift, worth: number): boolean {
  return world.data.settings.free || canAfford(worthOfSeat(world, giver.seat) - minWorth, worth);
}

export function giveCredits(world: World, giver: Commander, gift: Gift & { credits: number }): Answer {
  const receiver = commanderAt(world, gift.to);
  if (!receiver) return refuse('invalid');
  if (!canAfford(giver.attributes.Credits.value, gift.credits)) return refuse('not_enough_credits');
  if (!canSpare(world, giver, gift, gift.credits)) return refuse('not_enough_credits');
  addCredits(world, giver, -gift.credits);
  addCredits(world, receiver, gift.credits);
  return OK;
}

export function giveUnit(world: World, giver: Commander, gift: Gift & { unit: number }): Answer {
  if (!commanderAt(world, gift.to)) return refuse('invalid');
  const unit = findPawnOrFallen(world, gift.unit);
  if (unit?.seat !== giver.seat) return refuse('not_owner');
  if (!Defenders.matches(unit) || unit.summoned || unit.hero) return refuse('invalid');
  if (spotsLeft(world, gift.to) <= 0) return refuse('spot_limit');
  if (!canSpare(world, giver, gift, worthOfUnit(world, unit))) return refuse('not_enough_credits');
  transferUnit(world, unit, gift.to);
  return OK;
}
