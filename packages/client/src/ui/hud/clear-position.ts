import type { Point, Rectangle } from '@holdline/shared/content/level';
import { clampTo, distanceBetween } from '@holdline/shared/rules/geometry';
import { nearest } from '../../input/targets.ts';

/** All in client pixels. */
const CLEARANCE = 22;
const MAX_SHIFT = 160;
const STEP = 8;
const SHIFTS = Array.from({ length: (2 * MAX_SHIFT) / STEP + 1 }, (_, index) => index * STEP - MAX_SHIFT);

/**
 * Returns the top-left corner for a box near `anchor`, inside `room` and clear of all obstacles, or null if none fits.
 */
export function findClearPosition(
  { width, height }: Pick<Rectangle, 'width' | 'height'>,
  anchor: Point,
  obstacles: Point[],
  room: Rectangle,
): Point | null {
  const centred = { x: anchor.x - width / 2, y: anchor.y - height / 2 };
  const corners = { x: room.x, y: room.y, width: room.width - width, height: room.height - height };
  const isClear = (corner: Point): boolean =>
    distanceBetween(corner, clampTo(corners, corner)) === 0 &&
    obstacles.every((point) => distanceBetween(point, clampTo({ ...corner, width, height }, point)) >= CLEARANCE);
  const places = SHIFTS.flatMap((dy) => SHIFTS.map((dx) => ({ x: centred.x + dx, y: centred.y + dy })));
  return nearest(places.filter(isClear), centred);
}
