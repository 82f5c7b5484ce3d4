import type { Ability } from '@holdline/shared/content/abilities';
import { lookup } from '@holdline/shared/content/pack';
import type { Reason } from '@holdline/shared/protocol/answers';
import { canAfford } from '@holdline/shared/rules/cost';
import { placementRefusal } from '@holdline/shared/rules/placement';
import type { EntityState } from '@holdline/shared/state/entity-state';
import type { Forecast, Order } from './prediction-forecast.ts';

/** What the order adds to the seat's credits. */
export function creditChange(forecast: Forecast, order: Order): number {
  if (order.kind === 'place') {
    const unitClass = lookup(forecast.feed.pack.classes, order.class);
    return unitClass ? -forecast.placeCost(unitClass, order.rarity) : 0;
  }
  const unit = forecast.entity(order.unit ?? null);
  if (unit && order.kind === 'upgrade') return -forecast.upgradeCost(unit);
  return unit && order.kind === 'retreat' ? forecast.refund(unit) : 0;
}

function placeRefusal(forecast: Forecast, classId: string, spotId: number): Reason | null {
  const unitClass = lookup(forecast.feed.pack.classes, classId);
  const spot = forecast.level.spots.find(({ id }) => id === spotId);
  if (!unitClass || !spot) return 'invalid';
  const taken = forecast.takenSpots().has(spotId);
  return placementRefusal({ unitClass, spot, taken, spotsLeft: forecast.spotsLeft() });
}

function skillRefusal(forecast: Forecast, unit: EntityState): Reason | null {
  const skill = lookup(forecast.feed.pack.skills, forecast.classOf(unit).skill ?? '');
  if (!skill || skill.passive) return 'invalid';
  return forecast.feed.tick() < forecast.skillReadyTick(unit) ? 'on_cooldown' : null;
}

export function powerRefusal(forecast: Forecast, power: Ability): Reason | null {
  if (forecast.isCharging(power)) return 'already_running';
  if (forecast.rage() < forecast.rageCost(power)) return 'not_enough_rage';
  return forecast.feed.tick() < forecast.powerReadyTick(power) ? 'on_cooldown' : null;
}

function ruleRefusal(forecast: Forecast, order: Order): Reason | null {
  if (order.kind === 'place') return placeRefusal(forecast, order.class, order.spot);
  if (order.kind === 'release' || order.kind === 'cancel') return null;
  if (order.kind === 'power' && order.power.aim !== 'unit') return powerRefusal(forecast, order.power);
  const unit = forecast.ownUnits().find(({ id }) => id === order.unit);
  if (!unit) return 'not_owner';
  if (order.kind === 'power') return powerRefusal(forecast, order.power);
  if (order.kind === 'skill') return skillRefusal(forecast, unit);
  return order.kind === 'upgrade' && forecast.unitLevel(unit) >= forecast.feed.pack.rules.maxLevel ? 'max_level' : null;
}

/** Why the server would refuse the order, as far as a client can tell. */
export function foreseenRefusal(forecast: Forecast, order: Order): Reason | null {
  if (!forecast.player) return 'spectator';
  const { phase } = forecast.feed.state;
  if (phase !== 'running' && !(phase === 'paused' && order.kind === 'cancel')) return 'not_running';
  const refusal = ruleRefusal(forecast, order);
  if (refusal) return refusal;
  return canAfford(forecast.credits(), -creditChange(forecast, order)) ? null : 'not_enough_credits';
}
