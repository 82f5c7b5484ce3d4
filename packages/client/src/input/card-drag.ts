import type { UnitClass } from '@holdline/shared/content/pack';
import { clampTo, distanceBetween } from '@holdline/shared/rules/geometry';
import type { Controller } from './controller.ts';
import { clientPoint } from './pointer.ts';

/** Handles a drag from a class card. Reaching the map picks the class, and releasing on a spot places the unit. */
export function dragToPlace(controller: Controller, unitClass: UnitClass, { pointerId }: PointerEvent): void {
  const drag = new AbortController();
  const options = { signal: drag.signal };
  let carrying = false;

  function onMove(event: PointerEvent): void {
    const client = clientPoint(event);
    const onStage = distanceBetween(client, clampTo(controller.stage.value, client)) === 0;
    if (event.pointerId !== pointerId || !(carrying || onStage)) return;
    if (!carrying) controller.pickClass(unitClass);
    carrying = true;
    controller.pointAt(controller.field.toMap(client));
  }

  function onUp(event: PointerEvent): void {
    if (event.pointerId !== pointerId) return;
    drag.abort();
    if (carrying && event.type === 'pointerup' && controller.inputState.spot.value) controller.confirm();
  }

  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onUp, options);
  addEventListener('pointercancel', onUp, options);
}
