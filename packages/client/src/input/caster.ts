import type { Ability } from '@holdline/shared/content/abilities';
import type { Point } from '@holdline/shared/content/level';
import { toSeconds } from '@holdline/shared/rules/time';
import { foreseenRefusal, powerRefusal } from '../net/prediction-checks.ts';
import type { Order } from '../net/prediction-forecast.ts';
import { SELECT, type Intent } from './intent.ts';
import type { Orders } from './orders.ts';
import { centreOf, distanceBetween, enemiesOf, nearest } from './targets.ts';

/** A pointer this near its shooter, in map pixels, is still where it was when it chose that unit. */
const BODY_PX = 80;
/** With the line of the shot in sight, any point but the shooter's feet gives a direction. */
const FEET_PX = 20;

/** Aims, charges and fires the commander's powers. */
export class Caster {
  /** A release or a cancel that the server has yet to accept, because of a pause or a lost link. */
  private owed: Order | null = null;

  constructor(
    private readonly intent: Intent,
    private readonly orders: Orders,
  ) {}

  /** A power's button: it fires one that needs no aim, and takes aim with any other. */
  choose(power: Ability): void {
    if (this.isAiming(power)) {
      this.intent.tool.value = SELECT;
    } else if (power.aim === 'none' && !power.held) {
      this.start(power);
    } else if (this.hasShooter(power)) {
      this.takeAim(power);
    }
  }

  /** Fires at the pointer, or for a held power begins to charge. */
  start(power: Ability): void {
    if (!this.hasShooter(power)) return;
    if (power.held && this.intent.charge.value) return this.orders.explain('already_running');
    if (this.isAiming(power) && this.pointsAtShooter(power, FEET_PX)) return this.orders.explain('aimed_at_shooter');
    if (!this.isAiming(power) && this.pointsAtShooter(power, BODY_PX)) return this.takeAim(power);
    if (power.aim !== 'none' && !this.intent.pointer.value) this.suggestTarget(power);
    const sent = this.orders.give(this.aimed('power', power));
    if (!sent) return;
    if (!power.held) return this.stopAiming(power);
    const charge = { power, startTick: this.orders.feed.tick() };
    this.intent.charge.value = charge;
    this.owed = null;
    void sent.then((accepted) => {
      if (!accepted && this.intent.charge.value === charge) this.intent.charge.value = null;
    });
  }

  /** Lets go of the charge, if there is one. */
  release(only?: Ability): void {
    const power = this.intent.charge.value?.power;
    if (!power || (only && only !== power)) return;
    this.end(power, this.aimed('release', power));
  }

  /** Drops the charge unfired, at no cost. Returns false if there was none. */
  abandon(only?: Ability): boolean {
    const power = this.intent.charge.value?.power;
    if (!power || (only && only !== power)) return false;
    this.end(power, { kind: 'cancel', power });
    return true;
  }

  /** Putting down a power that is being aimed drops its charge. Returns the function that stops watching. */
  watchTool(): () => void {
    let aimed: Ability | null = null;
    return this.intent.tool.subscribe((tool) => {
      const previous = aimed;
      aimed = tool.kind === 'aim' ? tool.power : null;
      if (previous && previous !== aimed) this.abandon(previous);
    });
  }

  /** Call when the state or the link changes: it sends what is owed as soon as one can be accepted. */
  settle(): void {
    const { owed } = this;
    const { forecast } = this.orders;
    const charge = this.intent.charge.value;
    // The server lets go by itself of a power that is held too long.
    if (charge && !forecast.isCharging(charge.power)) this.intent.charge.value = null;
    if (!owed || !('power' in owed) || !this.orders.isConnected || foreseenRefusal(forecast, owed)) return;
    this.owed = null;
    if (!forecast.isCharging(owed.power)) return;
    void this.orders.give(owed)?.then((accepted) => {
      if (!accepted && !this.intent.charge.value) this.owed = owed;
    });
  }

  /** From 0 to 1, or null while nothing is charging. The server times the charge that counts. */
  chargeShare(): number | null {
    const charge = this.intent.charge.value;
    if (!charge) return null;
    const seconds = toSeconds(Math.max(this.orders.feed.tick() - charge.startTick, 0));
    return seconds >= charge.power.chargeTime ? 1 : seconds / charge.power.chargeTime;
  }

  private end(power: Ability, order: Order): void {
    this.intent.charge.value = null;
    this.stopAiming(power);
    this.owed = order;
    this.settle();
  }

  private isAiming(power: Ability): boolean {
    const tool = this.intent.tool.value;
    return tool.kind === 'aim' && tool.power === power;
  }

  private takeAim(power: Ability): void {
    const refusal = powerRefusal(this.orders.forecast, power);
    if (refusal) return this.orders.explain(refusal);
    if (!this.intent.pointer.value || this.pointsAtShooter(power, BODY_PX)) this.suggestTarget(power);
    this.intent.tool.value = { kind: 'aim', power };
  }

  private stopAiming(power: Ability): void {
    if (this.isAiming(power)) this.intent.tool.value = SELECT;
  }

  private shooterOf(power: Ability): Point | undefined {
    return power.aim === 'unit' ? this.orders.forecast.entity(this.intent.selected.value) : undefined;
  }

  /** Whether a shot would have no direction that the player chose. An enemy at the shooter's side is a fair target. */
  private pointsAtShooter(power: Ability, reach: number): boolean {
    const shooter = this.shooterOf(power);
    const pointer = this.intent.pointer.value;
    if (!shooter || !pointer) return shooter !== undefined;
    const candidates = [shooter, ...enemiesOf(this.orders.forecast)];
    return distanceBetween(shooter, pointer) < reach && nearest(candidates, pointer) === shooter;
  }

  /** Puts the pointer on the enemy nearest to the shooter, or to the middle of the map. */
  private suggestTarget(power: Ability): void {
    const { forecast } = this.orders;
    const from = this.shooterOf(power) ?? centreOf(forecast.level.bounds);
    const { x, y } = nearest(enemiesOf(forecast), from) ?? from;
    this.intent.pointer.value = { x, y, drawn: this.intent.pointer.value?.drawn ?? false };
  }

  private hasShooter(power: Ability): boolean {
    const { forecast } = this.orders;
    if (power.aim !== 'unit' || forecast.ownUnits().some(({ id }) => id === this.intent.selected.value)) return true;
    this.orders.explain('no_unit_selected');
    return false;
  }

  private aimed(kind: 'power' | 'release', power: Ability): Order {
    if (power.aim === 'none') return { kind, power };
    const { x, y } = this.intent.pointer.value ?? centreOf(this.orders.forecast.level.bounds);
    const unit = power.aim === 'unit' ? (this.intent.selected.value ?? undefined) : undefined;
    return { kind, power, unit, x: Math.round(x), y: Math.round(y) };
  }
}
