import type { Ability } from '@holdline/shared/content/abilities';
import type { Point } from '@holdline/shared/content/level';
import { distanceBetween } from '@holdline/shared/rules/geometry';
import { positionAt } from '@holdline/shared/rules/motion';
import { toSeconds } from '@holdline/shared/rules/time';
import type { EntityState } from '@holdline/shared/state/entity-state';
import { powerRefusal, predictRefusal } from '../prediction/checks.ts';
import type { Order } from '../prediction/predicted-state.ts';
import { isDown } from '../prediction/unit-options.ts';
import { SELECT, type InputState } from './input-state.ts';
import type { OrderSender } from './order-sender.ts';
import { centreOf, enemiesOf, nearest } from './targets.ts';

/** A pointer within this many map pixels of the shooter is assumed not to have moved since selecting it. */
const BODY_PX = 80;
/** While the aiming line is shown, any point further than this from the shooter gives a direction. */
const FEET_PX = 20;

/** A unit may cast a power on itself or around itself, which leaves nothing to aim at. */
export function needsAim({ aim, steps }: Ability): boolean {
  if (aim !== 'unit') return aim === 'point';
  // A behaviour that was added in code has no verbs to go by.
  const known = steps.filter(({ verbs }) => verbs.length > 0);
  return known.length === 0 || known.some(({ to }) => (typeof to === 'string' ? to : to.around) === 'pointer');
}

/** Aims, charges and fires the commander's powers. */
export class PowerCaster {
  /** A release or cancel that is waiting to be sent, because the match is paused or the connection is lost. */
  private queued: Order | null = null;

  constructor(
    private readonly inputState: InputState,
    private readonly orders: OrderSender,
  ) {}

  /** Handles a power's button: fires a power that needs no aim, and toggles aiming for any other. */
  choose(power: Ability): void {
    if (this.isAiming(power)) {
      this.inputState.tool.value = SELECT;
    } else if (!needsAim(power) && !power.held) {
      this.start(power);
    } else if (this.hasShooter(power)) {
      this.takeAim(power);
    }
  }

  /** Fires at the pointer, or for a held power begins to charge. */
  start(power: Ability): void {
    if (!this.hasShooter(power)) return;
    if (power.held && this.inputState.charge.value) return this.orders.showRefusal('already_running');
    if (this.isAiming(power) && this.pointsAtShooter(power, FEET_PX))
      return this.orders.showRefusal('aimed_at_shooter');
    if (!this.isAiming(power) && this.pointsAtShooter(power, BODY_PX)) return this.takeAim(power);
    if (needsAim(power) && !this.inputState.pointer.value) this.suggestTarget(power);
    const sent = this.orders.send(this.aimed('power', power));
    if (!sent) return;
    if (!power.held) return this.stopAiming(power);
    const charge = { power, startTick: this.orders.feed.tick() };
    this.inputState.charge.value = charge;
    this.queued = null;
    void sent.then((accepted) => {
      if (!accepted && this.inputState.charge.value === charge) this.inputState.charge.value = null;
    });
  }

  /** Releases the charge, if there is one, which fires it. */
  release(only?: Ability): void {
    const power = this.inputState.charge.value?.power;
    if (!power || (only && only !== power)) return;
    this.end(power, this.aimed('release', power));
  }

  /** Cancels the charge at no cost. Returns false if there was none. */
  cancelCharge(only?: Ability): boolean {
    const power = this.inputState.charge.value?.power;
    if (!power || (only && only !== power)) return false;
    this.end(power, { kind: 'cancel', power });
    return true;
  }

  /** Cancels a power's charge when the player switches to another tool. Returns a function that unsubscribes. */
  watchTool(): () => void {
    let aimed: Ability | null = null;
    return this.inputState.tool.subscribe((tool) => {
      const previous = aimed;
      aimed = tool.kind === 'aim' ? tool.power : null;
      if (previous && previous !== aimed) this.cancelCharge(previous);
    });
  }

  /** Call this when the state or the connection changes. */
  update(): void {
    const { predicted } = this.orders;
    const charge = this.inputState.charge.value;
    // The server releases a power by itself if it is held for too long.
    if (charge && !predicted.isCharging(charge.power)) this.inputState.charge.value = null;
    // A release would spend its Rage and its cooldown on nothing.
    else if (charge?.power.usesHero && isDown(predicted.hero())) this.cancelCharge();
    this.sendQueued();
  }

  /** Sends the queued order if the server can accept it now. */
  private sendQueued(): void {
    const { queued } = this;
    const { predicted } = this.orders;
    if (!queued || !('power' in queued) || !this.orders.isConnected || predictRefusal(predicted, queued)) return;
    this.queued = null;
    if (!predicted.isCharging(queued.power)) return;
    void this.orders.send(queued)?.then((accepted) => {
      if (!accepted && !this.inputState.charge.value) this.queued = queued;
    });
  }

  /** Returns the charge from 0 to 1, for display, or null if nothing is charging. The server times the real charge. */
  chargeFraction(): number | null {
    const charge = this.inputState.charge.value;
    if (!charge) return null;
    const seconds = toSeconds(Math.max(this.orders.feed.tick() - charge.startTick, 0));
    return seconds >= charge.power.chargeTime ? 1 : seconds / charge.power.chargeTime;
  }

  /** The unit that would fire a shot: the selected one if it is the player's, or else their hero. */
  shooter(): EntityState | undefined {
    const { predicted } = this.orders;
    return predicted.ownUnits().find(({ id }) => id === this.inputState.selected.value) ?? predicted.hero();
  }

  /** The unit or hero that would cast a power, if it takes one. */
  bodyOf(power: Ability): EntityState | undefined {
    if (power.aim === 'unit') return this.shooter();
    return power.usesHero ? this.orders.predicted.hero() : undefined;
  }

  private end(power: Ability, order: Order): void {
    this.inputState.charge.value = null;
    this.stopAiming(power);
    this.queued = order;
    this.sendQueued();
  }

  private isAiming(power: Ability): boolean {
    const tool = this.inputState.tool.value;
    return tool.kind === 'aim' && tool.power === power;
  }

  private takeAim(power: Ability): void {
    const order = this.aimed('power', power);
    const refusal = predictRefusal(this.orders.predicted, order);
    // A pause is a good time to take aim.
    const reason = refusal === 'not_running' ? powerRefusal(this.orders.predicted, power) : refusal;
    if (reason) return this.orders.explain(order, reason);
    if (!this.inputState.pointer.value || this.pointsAtShooter(power, BODY_PX)) this.suggestTarget(power);
    this.inputState.tool.value = { kind: 'aim', power };
  }

  private stopAiming(power: Ability): void {
    if (this.isAiming(power)) this.inputState.tool.value = SELECT;
  }

  private shooterOf(power: Ability): Point | undefined {
    return power.aim === 'unit' ? this.originOf(power) : undefined;
  }

  private originOf(power: Ability): Point | undefined {
    const { level, feed } = this.orders.predicted;
    const body = this.bodyOf(power);
    return body && positionAt(level, body, feed.tick());
  }

  /** Whether the pointer is too near the shooter to give a direction. Pointing at an adjacent enemy is allowed. */
  private pointsAtShooter(power: Ability, reach: number): boolean {
    const shooter = needsAim(power) ? this.shooterOf(power) : undefined;
    const pointer = this.inputState.pointer.value;
    if (!shooter || !pointer) return shooter !== undefined;
    const candidates = [shooter, ...enemiesOf(this.orders.predicted)];
    return distanceBetween(shooter, pointer) < reach && nearest(candidates, pointer) === shooter;
  }

  /** Puts the pointer on the enemy nearest to the caster, or to the middle of the map. */
  private suggestTarget(power: Ability): void {
    const { predicted } = this.orders;
    const from = this.originOf(power) ?? centreOf(predicted.level.bounds);
    const { x, y } = nearest(enemiesOf(predicted), from) ?? from;
    this.inputState.pointer.value = { x, y, drawn: this.inputState.pointer.value?.drawn ?? false };
  }

  private hasShooter(power: Ability): boolean {
    if (power.aim !== 'unit' || this.shooter()) return true;
    this.orders.showRefusal('no_unit_selected');
    return false;
  }

  private aimed(kind: 'power' | 'release', power: Ability): Order {
    if (power.aim === 'none') return { kind, power };
    const target = needsAim(power) ? this.inputState.pointer.value : this.shooterOf(power);
    const { x, y } = target ?? centreOf(this.orders.predicted.level.bounds);
    const unit = power.aim === 'unit' ? this.shooter()?.id : undefined;
    return { kind, power, unit, x: Math.round(x), y: Math.round(y) };
  }
}
