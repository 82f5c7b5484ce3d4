import type { Ability } from '@holdline/shared/content/abilities';
import { lookup } from '@holdline/shared/content/pack';
import type { Reason } from '@holdline/shared/protocol/answers';
import { canAfford } from '@holdline/shared/rules/cost';
import { isHeroOrder } from '@holdline/shared/rules/heroes';
import { isOnOffer, placementRefusal } from '@holdline/shared/rules/placement';
import { promotionTo } from '@holdline/shared/rules/promotion';
import { HeroTag, StateTag } from '@holdline/shared/rules/tags';
import type { EntityState } from '@holdline/shared/state/entity-state';
import { tagsOf } from '@holdline/shared/state/entity-tags';
import { isForHero, type Order, type PredictedState } from './predicted-state.ts';
import type { HeroOrder } from './prediction.ts';
import { isDown, isPlaced, takesPriority } from './unit-options.ts';

/** Returns the change that the order makes to the player's credits. */
export function creditChange(predicted: PredictedState, order: Order): number {
  if (order.kind === 'place') {
    const unitClass = lookup(predicted.feed.pack.classes, order.class);
    return unitClass ? -predicted.placeCost(unitClass, order.rarity) : 0;
  }
  if (order.kind === 'promote') {
    const unitClass = lookup(predicted.feed.pack.classes, order.class);
    return unitClass ? -predicted.promotionCost(unitClass) : 0;
  }
  if (isForHero(order)) return 0;
  const unit = predicted.entity(order.unit ?? null);
  if (unit && order.kind === 'upgrade') return -predicted.upgradeCost(unit);
  return unit && order.kind === 'retreat' ? predicted.refund(unit) : 0;
}

function placeRefusal(predicted: PredictedState, classId: string, spotId: number): Reason | null {
  const unitClass = lookup(predicted.feed.pack.classes, classId);
  const spot = predicted.level.spots.find(({ id }) => id === spotId);
  if (!unitClass || !spot || !isOnOffer(predicted.level, unitClass)) return 'invalid';
  const taken = predicted.takenSpots().has(spotId);
  return placementRefusal({ unitClass, spot, taken, spotsLeft: predicted.spotsLeft() });
}

function skillRefusal(predicted: PredictedState, unit: EntityState): Reason | null {
  const skill = lookup(predicted.feed.pack.skills, predicted.classOf(unit).skill ?? '');
  if (!skill || skill.passive) return 'invalid';
  return predicted.feed.tick() < predicted.skillReadyTick(unit) ? 'on_cooldown' : null;
}

function promotionRefusal(predicted: PredictedState, unit: EntityState, classId: string): Reason | null {
  // One at a time, so that a second press on a slow link can't buy the new class's own promotion.
  if (predicted.isBeingPromoted(unit)) return 'already_running';
  const promoted = promotionTo(predicted.feed.pack, { class: unit.class, level: predicted.unitLevel(unit) }, classId);
  return promoted && predicted.promotionsFor(unit).includes(promoted) ? null : 'invalid';
}

/** Whether a body is missing, down, stunned or has one of `blockedBy`. */
function isHeldBack(
  { feed }: PredictedState,
  body: EntityState | undefined,
  blockedBy: readonly string[] = [],
): boolean {
  if (!body || isDown(body)) return true;
  return tagsOf(feed.pack, body).some((tag) => tag === StateTag.Stunned || blockedBy.includes(tag));
}

function heroRefusal(predicted: PredictedState, order: HeroOrder): Reason | null {
  const { feed } = predicted;
  const hero = predicted.hero();
  if (!hero || (order.kind === 'move' && !isHeroOrder(feed.pack, HeroTag.Move))) return 'invalid';
  if (order.kind === 'sprint' && !order.on) return predicted.isSprinting() ? null : 'not_started';
  if (isDown(hero)) return 'blocked';
  if (order.kind === 'dash' && feed.tick() < predicted.dashReadyTick()) return 'on_cooldown';
  if (order.kind === 'sprint') {
    if (feed.tick() < (hero.actions.get(HeroTag.Sprint)?.cooldownUntilTick ?? 0)) return 'on_cooldown';
    if (predicted.isSprinting()) return 'already_running';
  }
  return isHeldBack(predicted, hero, order.kind === 'dash' ? [StateTag.Locked] : []) ? 'blocked' : null;
}

export function powerRefusal(predicted: PredictedState, power: Ability): Reason | null {
  if (!predicted.powers().some(({ id }) => id === power.id)) return 'invalid';
  if (power.usesHero && isHeldBack(predicted, predicted.hero(), power.blockedBy)) return 'blocked';
  if (predicted.isCharging(power)) return 'already_running';
  if (predicted.rage() < predicted.rageCost(power)) return 'not_enough_rage';
  return predicted.feed.tick() < predicted.powerReadyTick(power) ? 'on_cooldown' : null;
}

function ruleRefusal(predicted: PredictedState, order: Order): Reason | null {
  if (order.kind === 'place') return placeRefusal(predicted, order.class, order.spot);
  if (isForHero(order)) return heroRefusal(predicted, order);
  if (order.kind === 'release' || order.kind === 'cancel') return null;
  if (order.kind === 'power' && order.power.aim !== 'unit') return powerRefusal(predicted, order.power);
  const unit = predicted.ownUnits().find(({ id }) => id === order.unit);
  if (!unit) return 'not_owner';
  if (order.kind === 'power') return isHeldBack(predicted, unit) ? 'blocked' : powerRefusal(predicted, order.power);
  if (isDown(unit)) return 'blocked';
  if (order.kind === 'auto') return null;
  if (order.kind === 'skill') return skillRefusal(predicted, unit);
  if (order.kind === 'priority') return takesPriority(predicted.feed.pack, predicted.classOf(unit)) ? null : 'invalid';
  if (!isPlaced(unit)) return 'invalid';
  if (order.kind === 'promote') return promotionRefusal(predicted, unit, order.class);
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
