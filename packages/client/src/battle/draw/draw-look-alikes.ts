import { likenessOf } from '../pictures/likeness.ts';
import type { Figure } from '../render/art.ts';
import type { Actor } from '../scene/actor.ts';
import { sway, type Frame } from './frame.ts';

// A pack may give several figures one picture. What is drawn here tells them apart.

/** Lends wings to a flyer that wasn't drawn as one. Seen from above, it would seem only to stand further off. */
export function drawWings(
  frame: Frame,
  actor: Actor,
  figure: Figure,
  feet: number,
  depth: number,
  alpha: number,
): void {
  if (!actor.isFlying || actor.exit || !likenessOf(frame.scene.pack, actor.blueprint).lacksWings) return;
  const flap = 0.4 * sway(frame, 420, actor.id);
  const scale = Math.max(-figure.head / 70, 0.85);
  for (const side of [-1, 1])
    frame.renderer.sorted
      .put(frame.art.markers.wing, actor.x + side * 13 * scale, feet + figure.head * 0.5, depth)
      .scaled(side * scale, scale)
      .rotated(side * flap)
      .faded(alpha);
}

/** Pins its initials on a figure that borrows another's picture. Those in front of it cover them, as in any crowd. */
export function drawInitials(frame: Frame, actor: Actor, feet: number, depth: number, alpha: number): void {
  const { renderer, art, scene, uiScale } = frame;
  if (!likenessOf(scene.pack, actor.blueprint).isCopy) return;
  renderer.sorted
    .put(art.badge(actor.blueprint.id), actor.x + (actor.facingRight ? -20 : 20), feet - 10, depth)
    .scaled(0.65 * Math.min(uiScale, 1.25))
    .faded(alpha);
}
