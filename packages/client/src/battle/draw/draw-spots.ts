import type { Spot } from '@holdline/shared/content/level';
import { lookup } from '@holdline/shared/content/pack';
import { distanceBetween } from '@holdline/shared/rules/geometry';
import { packText } from '../../strings/t.ts';
import { Colour } from '../common/palette.ts';
import { badgeOf } from './draw-statuses.ts';
import { drawCaption, type Frame } from './frame.ts';

const HOVER_PIXELS = 36;

function isLookedAt({ overlay, scene }: Frame, spot: Spot): boolean {
  const { placing, hintSpot, selected, pointer } = overlay;
  if ([placing?.spot, hintSpot, scene.actors.get(selected ?? NaN)?.spot].includes(spot.id)) return true;
  return pointer !== null && distanceBetween(pointer, spot) < HOVER_PIXELS;
}

/** Draws a sign beside each spot that gives a status, and the status's name under the one that is looked at. */
export function drawSpotSigns(frame: Frame): void {
  const { renderer, scene, uiScale } = frame;
  for (const spot of scene.level.spots) {
    const status = spot.effect === undefined ? undefined : lookup(scene.pack.statuses, spot.effect);
    if (!status) continue;
    renderer.top.put(badgeOf(frame, status), spot.x - 29, spot.y - 4).scaled(0.75 * uiScale);
    if (isLookedAt(frame, spot))
      drawCaption(frame, packText(status.name), spot.x, spot.y + 24 + 22 * uiScale, Colour.heal);
  }
}
