import type { Point, Rectangle, Spot } from '@holdline/shared/content/level';
import type { UnitClass } from '@holdline/shared/content/pack';
import { MAX_RARITY } from '@holdline/shared/content/rules';
import type { PingKind } from '@holdline/shared/protocol/constants';
import { clampTo, distanceBetween } from '@holdline/shared/rules/geometry';
import { clamp } from '@holdline/shared/rules/numbers';
import { signal } from '@preact/signals';
import type { Battlefield } from '../battle/battlefield.ts';
import type { PredictedState } from '../prediction/predicted-state.ts';
import { isDown } from '../prediction/unit-options.ts';
import { settings } from '../storage/settings.ts';
import { usesVirtualCursor } from './device.ts';
import { HeroCommander } from './hero-commander.ts';
import { HeroView } from './hero-view.ts';
import { device, SELECT, type InputState } from './input-state.ts';
import type { OrderSender } from './order-sender.ts';
import { Picker } from './picker.ts';
import type { PowerCaster } from './power-caster.ts';
import { centreOf, nearest, nextToward, rounded } from './targets.ts';
import { UnitCommander } from './unit-commander.ts';

/** How far a direction key moves the cursor while aiming. */
const AIM_STEP_MAP_PX = 64;
const INJURED_HEALTH = 0.4;

export function freeSpots(predicted: PredictedState, kind?: Spot['kind']): Spot[] {
  const taken = predicted.takenSpots();
  return predicted.level.spots.filter((spot) => !taken.has(spot.id) && (kind ?? spot.kind) === spot.kind);
}

/** Turns pointing, confirming and cancelling into selections and orders. Every input device goes through it. */
export class Controller {
  /** The area that the HUD leaves clear, in client pixels. */
  readonly stage = signal<Rectangle>({ x: 0, y: 0, width: innerWidth, height: innerHeight });
  readonly units: UnitCommander;
  readonly hero: HeroCommander;
  readonly picker = new Picker(this);

  constructor(
    readonly field: Battlefield,
    readonly inputState: InputState,
    readonly orders: OrderSender,
    readonly caster: PowerCaster,
  ) {
    this.units = new UnitCommander(inputState, orders);
    this.hero = new HeroCommander(field, inputState, orders, new HeroView(field, inputState, orders, this.stage));
  }

  get isPlayer(): boolean {
    return this.orders.predicted.seat !== null;
  }

  pointAt(point: Point, drawn = false): void {
    const tool = this.inputState.tool.value;
    const inside = clampTo(this.orders.predicted.level.bounds, point);
    this.inputState.pointer.value = { ...inside, drawn };
    this.inputState.spot.value =
      tool.kind === 'place' ? this.picker.spotNear(freeSpots(this.orders.predicted, tool.unitClass.type), point) : null;
  }

  /** Moves the virtual cursor, and pans the view if the cursor would leave the clear area. */
  moveCursor(point: Point): void {
    this.pointAt(point, true);
    const client = this.field.toClient(this.cursor());
    const inside = clampTo(this.stage.value, client);
    if (distanceBetween(client, inside) === 0) return;
    this.hero.view.suspend();
    this.field.panBy(inside.x - client.x, inside.y - client.y);
  }

  cursor(): Point {
    return this.inputState.pointer.value ?? centreOf(this.orders.predicted.level.bounds);
  }

  /** Handles a direction key: moves to the next spot that the tool can use. */
  stepCursor(direction: Point): void {
    const { predicted } = this.orders;
    const tool = this.inputState.tool.value;
    const from = this.cursor();
    if (tool.kind === 'aim' || tool.kind === 'ping' || this.hero.isInHand || this.inputState.charge.value) {
      return this.moveCursor({ x: from.x + direction.x * AIM_STEP_MAP_PX, y: from.y + direction.y * AIM_STEP_MAP_PX });
    }
    const spots = tool.kind === 'place' ? freeSpots(predicted, tool.unitClass.type) : predicted.level.spots;
    this.moveCursor(nextToward(spots, from, direction) ?? from);
  }

  /** Handles a click, a tap or the confirm button. Returns true if it sent the hero somewhere. */
  confirm(): boolean {
    const pointer = this.inputState.pointer.value;
    if (pointer && this.hero.isSentBy(pointer)) return this.moveHeroTo(pointer);
    const tool = this.inputState.tool.value;
    const spot = this.inputState.spot.value;
    if (tool.kind === 'aim') this.caster.start(tool.power);
    else if (tool.kind === 'ping') this.ping(tool.says);
    else if (tool.kind === 'place' && spot) this.place(tool.unitClass, spot);
    else if (tool.kind === 'place') this.explainMiss(tool.unitClass);
    else if (pointer) this.picker.selectAtCursor();
    // If there is no pointer yet, the first press only shows the cursor.
    else this.moveCursor(nearest(this.orders.predicted.level.spots, this.cursor()) ?? this.cursor());
    return false;
  }

  /** Sends the player's hero to the road nearest this point. Returns whether the order was sent. */
  moveHeroTo(point: Point): boolean {
    return this.hero.moveTo(clampTo(this.orders.predicted.level.bounds, point));
  }

  /** Takes the hero in hand, and brings the view and the virtual cursor to it. */
  findHero(): void {
    const position = this.hero.view.position();
    if (!position) return;
    this.hero.take();
    this.hero.view.find();
    if (usesVirtualCursor() && (this.inputState.pointer.value?.drawn ?? true)) this.pointAt(position, true);
  }

  /** Cancels the charge, or else the tool, or else the selection. Returns false if there was nothing to cancel. */
  cancel(): boolean {
    if (this.caster.cancelCharge()) return true;
    if (this.inputState.draggingHero.value) this.hero.dropDrag();
    else if (this.hero.isInHand) this.select(null);
    else if (this.inputState.tool.value.kind !== 'select') this.inputState.tool.value = SELECT;
    else if (this.inputState.selected.value !== null) this.inputState.selected.value = null;
    else return false;
    return true;
  }

  /** Toggles the placement tool for a class. If a spot's build menu is open, it places the class on that spot. */
  chooseClass(unitClass: UnitClass): void {
    const tool = this.inputState.tool.value;
    if (tool.kind === 'build' && tool.spot.kind === unitClass.type) return this.place(unitClass, tool.spot);
    if (tool.kind === 'place' && tool.unitClass === unitClass) this.cancel();
    else this.pickClass(unitClass);
  }

  pickClass(unitClass: UnitClass): void {
    this.inputState.selected.value = null;
    this.inputState.tool.value = { kind: 'place', unitClass };
    const pointer = this.inputState.pointer.value;
    if (usesVirtualCursor()) {
      this.moveCursor(nearest(freeSpots(this.orders.predicted, unitClass.type), this.cursor()) ?? this.cursor());
    } else if (device.value === 'touch') {
      // A touch screen has no pointer position between taps.
      this.inputState.pointer.value = this.inputState.spot.value = null;
    } else if (pointer) this.pointAt(pointer);
  }

  cycleClass(step: 1 | -1): void {
    const classes = this.orders.predicted.roster;
    const tool = this.inputState.tool.value;
    const index = tool.kind === 'place' ? classes.indexOf(tool.unitClass) + step : Math.min(step, 0);
    const unitClass = classes.at(index % classes.length);
    if (unitClass) this.pickClass(unitClass);
  }

  stepRarity(step: 1 | -1): void {
    this.inputState.rarity.value = clamp(this.inputState.rarity.value + step, 1, MAX_RARITY);
  }

  selectNextUnit(): void {
    const { predicted } = this.orders;
    // The player's hero has a key of its own.
    const units = this.isPlayer ? predicted.ownUnits().filter(({ id }) => id !== this.hero.id) : predicted.defenders();
    const unit = units[(units.findIndex(({ id }) => id === this.inputState.selected.value) + 1) % units.length];
    if (!unit) return;
    this.select(unit.id);
    if (this.inputState.pointer.value?.drawn) this.moveCursor(this.field.positionOf(unit.id) ?? unit);
  }

  select(id: number | null): void {
    this.inputState.tool.value = SELECT;
    this.inputState.selected.value = id;
  }

  ping(kind?: PingKind): void {
    const hasPin = this.inputState.tool.value.kind === 'ping';
    // The key does what the button on a fallen hero's notice does.
    const isForRescue = kind === 'help' && !hasPin && isDown(this.orders.predicted.hero());
    const pointer = isForRescue ? null : this.inputState.pointer.value;
    this.pingAt(pointer ?? this.hero.view.position() ?? this.cursor(), kind);
    if (hasPin) this.cancel();
  }

  pingAt(point: Point, kind?: PingKind): void {
    void this.orders.request('ping', { ...rounded(point), ...(kind && { kind }) });
  }

  place(unitClass: UnitClass, spot: Spot): void {
    const health = this.inputState.injured.value ? INJURED_HEALTH : undefined;
    const order = { class: unitClass.id, spot: spot.id, rarity: this.inputState.rarity.value, health };
    if (this.orders.send({ kind: 'place', ...order, auto: settings.autoSkills.value }))
      this.inputState.tool.value = SELECT;
  }

  private explainMiss(unitClass: UnitClass): void {
    const spot = this.picker.spotNear(this.orders.predicted.level.spots, this.cursor());
    if (!spot) return this.orders.showRefusal('no_spot_here');
    this.orders.showRefusal(spot.kind === unitClass.type ? 'spot_taken' : 'wrong_spot');
  }
}
