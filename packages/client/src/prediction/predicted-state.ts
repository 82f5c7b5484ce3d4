import type { Ability } from '@holdline/shared/content/abilities';
import type { Level } from '@holdline/shared/content/level';
import { defenderClass, levelOf, required, type UnitClass } from '@holdline/shared/content/pack';
import type { Priority } from '@holdline/shared/content/steps';
import { creditsAt, deployCost, retreatRefund, upgradeCost } from '@holdline/shared/rules/cost';
import { powersOf } from '@holdline/shared/rules/heroes';
import { rosterOf, spotShare } from '@holdline/shared/rules/placement';
import { ActionTag, HeroTag } from '@holdline/shared/rules/tags';
import { toTicks } from '@holdline/shared/rules/time';
import type { EntityState } from '@holdline/shared/state/entity-state';
import type { PlayerState } from '@holdline/shared/state/match-state';
import type { MatchFeed } from '../net/feed.ts';
import type { HeroOrder } from './prediction.ts';
import { isDown, isPlaced, promotionsOf } from './unit-options.ts';

/** A player's command. For a held power, `power` starts the charge, `release` fires it and `cancel` drops it. */
export type Order =
  | HeroOrder
  | { kind: 'place'; class: string; spot: number; rarity: number; health?: number; auto?: boolean }
  | { kind: 'skill' | 'upgrade' | 'retreat'; unit: number }
  | { kind: 'promote'; unit: number; class: string }
  | { kind: 'priority'; unit: number; priority: Priority }
  | { kind: 'auto'; unit: number; auto: boolean }
  | { kind: 'power' | 'release' | 'cancel'; power: Ability; unit?: number; x?: number; y?: number };

type UnitOrder = Extract<Order, { unit: number }>;

export function isForHero(order: Order): order is HeroOrder {
  return order.kind === 'move' || order.kind === 'dash' || order.kind === 'sprint';
}

/** An order that was sent and has no answer yet. */
export interface PendingOrder {
  id: number;
  order: Order;
  tick: number;
  /** The order's change to the player's credits. */
  credits: number;
  /** The value of `PredictedState.progressMarker` when the order was sent. */
  progressMarker: number;
}

/** The match as one seat will see it once its pending orders are accepted. */
export class PredictedState {
  constructor(
    readonly feed: MatchFeed,
    readonly seat: number | null,
    private readonly pending: readonly PendingOrder[] = [],
  ) {}

  get level(): Level {
    return levelOf(this.feed.pack, this.feed.state.level);
  }

  /** The classes that can be placed in this level. */
  get roster(): UnitClass[] {
    return rosterOf(this.feed.pack, this.level);
  }

  get player(): PlayerState | undefined {
    return this.feed.state.players.get(String(this.seat));
  }

  entity(id: number | null): EntityState | undefined {
    return this.feed.state.entities.get(String(id));
  }

  classOf(unit: EntityState): UnitClass {
    const order = this.unconfirmedFor('promote', unit).at(-1)?.order;
    return this.classNamed(order?.kind === 'promote' ? order.class : unit.class);
  }

  /** The player's own hero, also while it is down. */
  hero(): EntityState | undefined {
    return this.entity(this.player?.hero ?? null);
  }

  /** The player's own hero, unless it is down. */
  heroIfUp(): EntityState | undefined {
    const hero = this.hero();
    return hero && !isDown(hero) ? hero : undefined;
  }

  /** The powers that the player has, which depend on their hero. */
  powers(): Ability[] {
    return powersOf(this.feed.pack, this.player?.heroClass ?? '');
  }

  isSprinting(): boolean {
    const last = this.pending.findLast(({ order }) => order.kind === 'sprint')?.order;
    return last?.kind === 'sprint' ? last.on : this.hero()?.actions.get(HeroTag.Sprint)?.running === true;
  }

  dashReadyTick(): number {
    const used = this.unconfirmed().find(({ order }) => order.kind === 'dash');
    if (used) return used.tick + toTicks(this.feed.pack.rules.hero.dashCooldown);
    return this.hero()?.actions.get(HeroTag.Dash)?.cooldownUntilTick ?? 0;
  }

  priorityOf(unit: EntityState): Priority {
    const order = this.unconfirmedFor('priority', unit).at(-1)?.order;
    if (order?.kind === 'priority') return order.priority;
    const priority = unit.priority ?? 'nearest';
    // A promotion brings its class's own priority, unless the player has chosen another.
    const isDefault = unit.kind === 'defender' && priority === this.classNamed(unit.class).priority;
    return isDefault ? this.classOf(unit).priority : priority;
  }

  hasAutoSkill(unit: EntityState): boolean {
    const order = this.unconfirmedFor('auto', unit).at(-1)?.order;
    return order?.kind === 'auto' ? order.auto : unit.autoSkill === true;
  }

  /** What the unit can become, now or once it is at the highest level. */
  promotionsFor(unit: EntityState): UnitClass[] {
    return isPlaced(unit) ? promotionsOf(this.feed.pack, this.classOf(unit)) : [];
  }

  defenders(): EntityState[] {
    return [...this.feed.state.entities.values()].filter((entity) => entity.kind === 'defender');
  }

  ownUnits(): EntityState[] {
    return this.defenders().filter((unit) => unit.owner === this.seat && !this.isLeaving(unit));
  }

  /** The player's units that hold a spot, which leaves out summons and the hero. */
  placedUnits(): EntityState[] {
    return this.ownUnits().filter(isPlaced);
  }

  /** Returns a number from the state that changes when the server applies the order. */
  progressMarker(order: Order): number {
    switch (order.kind) {
      case 'place':
        return this.ownIdOn(order.spot);
      case 'skill':
        return this.entity(order.unit)?.actions.get(ActionTag.Skill)?.startTick ?? -1;
      case 'upgrade':
        return this.entity(order.unit)?.level ?? Infinity;
      case 'retreat':
        return Number(this.entity(order.unit) !== undefined);
      case 'promote':
        return Number(this.entity(order.unit)?.class === order.class);
      case 'power':
        return this.player?.actions.get(order.power.tag)?.startTick ?? -1;
      case 'release':
        return this.player?.actions.get(order.power.tag)?.cooldownUntilTick ?? 0;
      case 'dash':
        return this.hero()?.actions.get(HeroTag.Dash)?.startTick ?? -1;
      case 'move':
      case 'sprint':
      case 'cancel':
      case 'priority':
      case 'auto':
        // These cost nothing and can't count twice, so they stay unconfirmed until they are answered.
        return 0;
    }
  }

  credits(): number {
    const { player } = this;
    if (!player) return 0;
    const change = this.unconfirmed().reduce((sum, entry) => sum + entry.credits, 0);
    return Math.max(creditsAt(player, this.feed.tick()) + change, 0);
  }

  rage(): number {
    const spent = this.unconfirmed().reduce(
      (sum, { order }) => sum + (order.kind === 'power' ? this.rageCost(order.power) : 0),
      0,
    );
    return Math.max((this.player?.rage ?? 0) - spent, 0);
  }

  takenSpots(): Set<number> {
    const claimed = this.unconfirmed().flatMap(({ order }) => (order.kind === 'place' ? [order.spot] : []));
    const held = this.defenders().flatMap((unit) => (isPlaced(unit) ? [unit.spot] : []));
    return new Set([...held, ...claimed]);
  }

  spotsLeft(): number {
    if (this.isFree) return Infinity;
    const placing = this.unconfirmed().filter(({ order }) => order.kind === 'place').length;
    return Math.max(spotShare(this.level, this.feed.state.players.size) - this.placedUnits().length - placing, 0);
  }

  unitLevel(unit: EntityState): number {
    return unit.level + this.unconfirmedFor('upgrade', unit).length;
  }

  isLeaving(unit: EntityState): boolean {
    return this.unconfirmedFor('retreat', unit).length > 0;
  }

  isBeingPromoted(unit: EntityState): boolean {
    return this.pending.some(({ order }) => order.kind === 'promote' && order.unit === unit.id);
  }

  skillReadyTick(unit: EntityState): number {
    const [used] = this.unconfirmedFor('skill', unit);
    const { skill } = this.classOf(unit);
    if (used && skill) return used.tick + toTicks(required(this.feed.pack.skills, skill).cooldown);
    return unit.actions.get(ActionTag.Skill)?.cooldownUntilTick ?? 0;
  }

  powerReadyTick(power: Ability): number {
    const ended = this.unconfirmedPower(power, power.held ? 'release' : 'power');
    if (ended) return ended.tick + toTicks(power.delay + power.cooldown);
    const action = this.player?.actions.get(power.tag);
    // The cooldown begins when the action stops, which for a shot is a moment after its start.
    if (action?.running && !power.held) return action.startTick + toTicks(power.delay + power.cooldown);
    return action?.cooldownUntilTick ?? 0;
  }

  isCharging(power: Ability): boolean {
    const last = this.pending.findLast(({ order }) => 'power' in order && order.power.id === power.id);
    if (!power.held || last?.order.kind === 'cancel' || this.unconfirmedPower(power, 'release')) return false;
    return this.unconfirmedPower(power, 'power') !== undefined || this.player?.actions.get(power.tag)?.running === true;
  }

  placeCost(unitClass: UnitClass, rarity: number): number {
    return this.isFree ? 0 : deployCost(this.feed.pack.rules, unitClass, rarity);
  }

  upgradeCost(unit: EntityState): number {
    return this.isFree ? 0 : upgradeCost(this.feed.pack.rules, this.classOf(unit), this.unitLevel(unit), unit.rarity);
  }

  promotionCost({ cost }: UnitClass): number {
    return this.isFree ? 0 : cost;
  }

  refund(unit: EntityState): number {
    return this.isFree ? 0 : retreatRefund(this.feed.pack.rules, this.classOf(unit), unit.rarity, unit.worth);
  }

  rageCost(power: Ability): number {
    return this.isFree ? 0 : power.cost;
  }

  private get isFree(): boolean {
    return this.feed.state.mode === 'practice';
  }

  private classNamed(id: string): UnitClass {
    return defenderClass(this.feed.pack, id) ?? required(this.feed.pack.classes, id);
  }

  private ownIdOn(spot: number): number {
    return this.defenders().find((unit) => unit.spot === spot && unit.owner === this.seat)?.id ?? 0;
  }

  /** The pending orders that the state doesn't show yet. A patch comes before its answer, and must not count twice. */
  private unconfirmed(): PendingOrder[] {
    return this.pending.filter(({ order, progressMarker }) =>
      // Several upgrades can be pending, and each waits for its own level.
      order.kind === 'upgrade'
        ? this.progressMarker(order) <= progressMarker
        : this.progressMarker(order) === progressMarker,
    );
  }

  private unconfirmedFor(kind: UnitOrder['kind'], unit: EntityState): PendingOrder[] {
    return this.unconfirmed().filter(({ order }) => order.kind === kind && order.unit === unit.id);
  }

  private unconfirmedPower(power: Ability, kind: 'power' | 'release'): PendingOrder | undefined {
    return this.unconfirmed().find(({ order }) => order.kind === kind && order.power.id === power.id);
  }
}
