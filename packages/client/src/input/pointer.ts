import type { Point } from '@holdline/shared/content/level';
import { distanceBetween } from '@holdline/shared/rules/geometry';
import type { Controller } from './controller.ts';
import { isPressConsumed } from './press-guard.ts';

/** A press that moves further than this, in client pixels, is a drag. */
export const DRAG_SLOP_PX = 9;
/** A drag from the hero that ends within this many client pixels of its start is a sloppy tap. */
const HERO_SLOP_PX = 16;
const RIGHT_BUTTON = 2;
const ZOOM_PER_WHEEL_PX = 0.0015;
const WHEEL_LINE_PX = 32;

export function clientPoint({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

function midpoint(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/**
 * Handles clicks, taps, drags, pinches and the wheel on the map, until `signal` aborts.
 * Returns a function to call when the map has moved under a still mouse.
 */
export function listenToPointer(controller: Controller, surface: HTMLElement, signal: AbortSignal): () => void {
  const { field, inputState, caster, hero } = controller;
  const pressed = new Map<number, Point>();
  let origin: Point = { x: 0, y: 0 };
  /** `hero` is a press on the hero, which becomes a tap or a `lead`: a drag that sends it somewhere. */
  let gesture: 'tap' | 'pan' | 'aim' | 'charge' | 'hero' | 'lead' | 'cancelled' = 'tap';
  let mouse: Point | null = null;

  function point(event: PointerEvent): void {
    controller.pointAt(field.toMap(clientPoint(event)));
  }

  function onRightClick(event: PointerEvent): void {
    if (!hero.hasAttention) return void controller.cancel();
    point(event);
    if (controller.moveHeroTo(controller.cursor())) hero.sprinter.pressOrder();
  }

  /** Bringing the drag back to where it began, or onto the HUD, calls it off. */
  function lead(to: Point): void {
    const isOff = distanceBetween(origin, to) <= HERO_SLOP_PX || document.elementFromPoint(to.x, to.y)?.closest('.hud');
    gesture = 'lead';
    inputState.draggingHero.value = true;
    inputState.dragGoal.value = isOff ? null : field.toMap(to);
  }

  function onDown(event: PointerEvent): void {
    if (event.button === RIGHT_BUTTON) return onRightClick(event);
    hero.dropDrag();
    surface.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, clientPoint(event));
    origin = clientPoint(event);
    const tool = inputState.tool.value;
    if (pressed.size > 1 || event.button === 1) gesture = 'pan';
    else if (tool.kind === 'place' || tool.kind === 'ping') gesture = 'tap';
    else if (tool.kind !== 'aim') gesture = !event.altKey && hero.isAt(field.toMap(origin)) ? 'hero' : 'tap';
    // A finger hides its target, so a touch only aims. A separate button fires.
    else if (event.pointerType === 'touch') gesture = 'aim';
    else gesture = tool.power.held ? 'charge' : 'tap';
    if (gesture !== 'pan') point(event);
    if (gesture === 'charge') controller.confirm();
  }

  function pan(from: Point, to: Point): void {
    // The finger that is left after a pinch moves a little as it lifts.
    if (distanceBetween(origin, to) > DRAG_SLOP_PX) hero.view.suspend();
    field.panBy(to.x - from.x, to.y - from.y);
  }

  function pinch(from: Point, to: Point, other: Point): void {
    field.panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
    const span = distanceBetween(from, other);
    if (span > 0) field.zoomAt(midpoint(to, other), distanceBetween(to, other) / span);
  }

  function onMove(event: PointerEvent): void {
    const to = clientPoint(event);
    const from = pressed.get(event.pointerId);
    mouse = event.pointerType === 'mouse' ? to : null;
    if (!from) return point(event);
    // Browsers report a second mouse button as a `pointermove`.
    if (event.button === RIGHT_BUTTON && gesture !== 'cancelled') {
      if (gesture === 'lead') hero.dropDrag();
      else controller.cancel();
      gesture = 'cancelled';
      return;
    }
    if (gesture === 'hero' && distanceBetween(origin, to) <= HERO_SLOP_PX) return;
    // Esc ends the drag, and the rest of the press does nothing.
    if (gesture === 'lead' && !inputState.draggingHero.value) gesture = 'cancelled';
    if (gesture === 'hero' || gesture === 'lead') lead(to);
    if (gesture === 'tap' && distanceBetween(origin, to) <= DRAG_SLOP_PX) return;
    if (gesture === 'tap') gesture = 'pan';
    pressed.set(event.pointerId, to);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (gesture !== 'pan') point(event);
    else if (other) pinch(from, to, other);
    else pan(from, to);
  }

  function onUp(event: PointerEvent): void {
    if (!pressed.delete(event.pointerId)) return;
    origin = [...pressed.values()][0] ?? origin;
    const goal = hero.dropDrag();
    if (event.type === 'pointercancel') return void (gesture === 'charge' && caster.cancelCharge());
    if (gesture === 'charge') caster.release();
    if (goal) controller.moveHeroTo(goal);
    if ((gesture !== 'tap' && gesture !== 'hero') || isPressConsumed()) return;
    if (event.altKey && controller.isPlayer) controller.ping();
    // A walking hero may have left the place by the time that the press ends.
    else if (gesture === 'hero') controller.picker.pressHero();
    else controller.confirm();
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX);
    field.zoomAt(clientPoint(event), Math.exp(-pixels * ZOOM_PER_WHEEL_PX));
  }

  surface.addEventListener('pointerdown', onDown, { signal });
  surface.addEventListener('pointermove', onMove, { signal });
  surface.addEventListener('pointerup', onUp, { signal });
  surface.addEventListener('pointercancel', onUp, { signal });
  surface.addEventListener('wheel', onWheel, { signal, passive: false });
  // Suppresses the click that follows a tap, which would press any panel that the tap opened under the finger.
  surface.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  surface.addEventListener('pointerleave', () => (mouse = null), { signal });
  // The right button isn't captured, so it may be let go anywhere.
  addEventListener('pointerup', () => hero.sprinter.release('order'), { signal });
  return () => {
    if (mouse && inputState.pointer.value?.drawn === false) controller.pointAt(field.toMap(mouse));
  };
}
