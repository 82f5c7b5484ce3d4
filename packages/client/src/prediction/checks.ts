import type { Ability } from '@holdline/shared/content/abilities';
import { lookup } from '@holdline/shared/content/pack';
import type { Reason } from '@holdline/shared/protocol/answers';
import { canAfford } from '@holdline/shared/rules/cost';
import { placementRefusal } from '@holdline/shared/rules/placement';
import type { EntityState } from '@holdline/shared/state/entity-state';
import type { Order, PredictedState } from './predicted-state.ts';

/** Returns the change that the order makes to the player's credits. */
export function creditChange(predicted: PredictedState, order: Order): number {
  if (order.kind === 'place') {
    const unitClass = lookup(predicted.feed.pack.classes, order.class);
    return unitClass ? -predicted.placeCost(unitClass, order.rarity) : 0;
  }
  const unit = predicted.entity(order.unit ?? null);
  if (unit && order.kind === 'upgrade') return -predicted.upgradeCost(unit);
  return unit && order.kind === 'retreat' ? predicted.refund(unit) : 0;
}

function placeRefusal(predicted: PredictedState, classId: string, spotId: number): Reason | null {
  const unitClass = lookup(predicted.feed.pack.classes, classId);
  const spot = predicted.level.spots.find(({ id }) => id === spotId);
  if (!unitClass || !spot) return 'invalid';
  const taken = predicted.takenSpots().has(spotId);
  return placementRefusal({ unitClass, spot, taken, spotsLeft: predicted.spotsLeft() });
}

function skillRefusal(predicted: PredictedState, unit: EntityState): Reason | null {
  const skill = lookup(predicted.feed.pack.skills, predicted.classOf(unit).skill ?? '');
  if (!skill || skill.passive) return 'invalid';
  return predicted.feed.tick() < predicted.skillReadyTick(unit) ? 'on_cooldown' : null;
}

export function powerRefusal(predicted: PredictedState, power: Ability): Reason | null {
  if (predicted.isCharging(power)) return 'already_running';
  if (predicted.rage() < predicted.rageCost(power)) return 'not_enough_rage';
  return predicted.feed.tick() < predicted.powerReadyTick(power) ? 'on_cooldown' : null;
}

function ruleRefusal(predicted: PredictedState, order: Order): Reason | null {
  if (order.kind === 'place') return placeRefusal(predicted, order.class, order.spot);
  if (order.kind === 'release' || order.kind === 'cancel') return null;
  if (order.kind === 'power' && order.power.aim !== 'unit') return powerRefusal(predicted, order.power);
  const unit = predicted.ownUnits().find(({ id }) => id === order.unit);
  if (!unit) return 'not_owner';
  if (order.kind === 'power') return powerRefusal(predicted, order.power);
  if (order.kind === 'skill') return skillRefusal(predicted, unit);
  return order.kind === 'upgrade' && predicted.unitLevel(unit) >= predicted.feed.pack.rules.maxLevel
    ? 'max_level'
    : null;
}

/** Why the server would refuse the order, as far as a client can tell. */
export function predictRefusal(predicted: PredictedState, order: Order): Reason | null {
  if (!predicted.player) return 'spectator';
  const { phase } = predicted.feed.state;
  if (phase !== 'running' && !(phase === 'paused' && order.kind === 'cancel')) return 'not_running';
  const refusal = ruleRefusal(predicted, order);
  if (refusal) return refusal;
  return canAfford(predicted.credits(), -creditChange(predicted, order)) ? null : 'not_enough_credits';
}
