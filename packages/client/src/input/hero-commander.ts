import type { Point } from '@holdline/shared/content/level';
import { distanceBetween } from '@holdline/shared/rules/geometry';
import { nearestPlace } from '@holdline/shared/rules/roads';
import type { Battlefield } from '../battle/battlefield.ts';
import { isDown } from '../prediction/unit-options.ts';
import { usesVirtualCursor } from './device.ts';
import type { HeroView } from './hero-view.ts';
import { device, type InputState } from './input-state.ts';
import type { OrderSender } from './order-sender.ts';
import { Sprinter } from './sprinter.ts';
import { mapPxPerClientPx, nearest, rounded } from './targets.ts';

/** Each reach is the larger of a distance on the map and one on the screen. */
const ROAD_REACH = { map: 64, client: 32 };
const SPOT_REACH = { map: 44, client: 16 };
const FINGER_REACH = { map: 0, client: 22 };
/** The middle of a figure is about this far above its feet, in map pixels. */
const CHEST_PX = 28;
/** A pointer nearer than this to the hero gives a dash no direction, in map pixels. */
const DASH_AIM_PX = 30;

/** Gives orders to the player's hero, and decides which presses on the map are meant for it. */
export class HeroCommander {
  readonly sprinter: Sprinter;

  constructor(
    private readonly field: Battlefield,
    private readonly inputState: InputState,
    private readonly orders: OrderSender,
    readonly view: HeroView,
  ) {
    this.sprinter = new Sprinter(orders, () => this.isWalking);
  }

  get id(): number | undefined {
    return this.orders.predicted.hero()?.id;
  }

  get isSelected(): boolean {
    return this.inputState.selected.value === this.id;
  }

  get isInHand(): boolean {
    const { kind } = this.inputState.tool.value;
    return kind === 'move' || (kind === 'select' && this.isSelected);
  }

  /** Whether the player has a hero, and nothing else is in hand, charging or selected. */
  get hasAttention(): boolean {
    const { tool, selected, charge } = this.inputState;
    const isIdle = tool.value.kind === 'select' && selected.value === null;
    return this.id !== undefined && !charge.value && (isIdle || this.isInHand);
  }

  private get isWalking(): boolean {
    const isSent = this.orders.predictions.some((each) => each.kind === 'hero' && each.order.kind !== 'sprint');
    return isSent || Boolean(this.orders.predicted.hero()?.way);
  }

  /** On a touch screen the hero's panel stays shut, because it would cover the cards. */
  take(): void {
    if (this.id === undefined) return;
    this.inputState.tool.value = { kind: 'move' };
    this.inputState.selected.value = device.value === 'touch' ? null : this.id;
  }

  /** Returns whether the order was sent. */
  moveTo(point: Point): boolean {
    if (this.id === undefined || !this.orders.send({ kind: 'move', ...rounded(point) })) return false;
    if (this.inputState.tool.value.kind === 'move') this.inputState.tool.value = { kind: 'move', sent: true };
    this.view.resume();
    this.sprinter.update();
    return true;
  }

  /** A walking hero leaps along its way. A standing one leaps toward `aim`, or else the way that it faces. */
  dash(aim: Point | null): void {
    const from = this.view.position();
    if (!from) return;
    const isAimed = aim && !this.isWalking && distanceBetween(from, aim) > DASH_AIM_PX;
    void this.orders.send({ kind: 'dash', ...(isAimed && rounded(aim)) });
  }

  /** Whether a press here is on the hero. A finger may be a little off, unless it is nearer to a spot. */
  isAt(point: Point): boolean {
    const feet = this.view.position();
    if (!feet) return false;
    if (this.field.entityAt(point) === this.id) return true;
    if (device.value !== 'touch') return false;
    const chest = { x: feet.x, y: feet.y - CHEST_PX };
    return nearest([chest, ...this.orders.predicted.level.spots], point, this.reach(FINGER_REACH)) === chest;
  }

  /** Whether a click, a tap or the confirm button here would send the hero, and not pick something. */
  isSentBy(point: Point): boolean {
    if (!this.hasAttention || this.isAt(point)) return false;
    // A virtual cursor sends a hero in hand anywhere, and any other along the bare road. A pointer needs it in hand.
    if (usesVirtualCursor() && this.isInHand) return true;
    if (!usesVirtualCursor() && !this.isInHand) return false;
    const { predicted } = this.orders;
    const road = nearestPlace(predicted.level, point);
    if (!road || distanceBetween(road, point) > this.reach(ROAD_REACH)) return false;
    const spot = nearest(predicted.level.spots, point, this.reach(SPOT_REACH));
    const drawn = predicted.entity(this.field.entityAt(point));
    if (isDown(drawn)) return true;
    const tool = this.inputState.tool.value;
    // A finger that has just picked the hero means the road, whatever stands on it.
    if (device.value === 'touch' && tool.kind === 'move' && !tool.sent)
      return spot?.kind !== 'ranged' || distanceBetween(road, point) < distanceBetween(spot, point);
    return !spot && (!drawn || (device.value === 'touch' && drawn.kind === 'enemy'));
  }

  /** Ends a drag, and returns where it would have sent the hero. */
  dropDrag(): Point | null {
    const goal = this.inputState.dragGoal.value;
    this.inputState.draggingHero.value = false;
    this.inputState.dragGoal.value = null;
    return goal;
  }

  /** The point to which the hero's way is previewed. */
  goal(): Point | null {
    const { pointer, draggingHero, dragGoal } = this.inputState;
    if (draggingHero.value) return dragGoal.value;
    const isPointing = this.isInHand && device.value !== 'touch';
    return isPointing && pointer.value && this.isSentBy(pointer.value) ? pointer.value : null;
  }

  private reach({ map, client }: { map: number; client: number }): number {
    return Math.max(map, client * mapPxPerClientPx(this.field));
  }
}
