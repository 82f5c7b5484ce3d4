import type { Blueprint, Pack } from '@holdline/shared/content/pack';
import { StateTag } from '@holdline/shared/rules/tags';
import { restingAnimation } from '../pictures/cells.ts';
import type { Figure } from '../render/art.ts';
import type { Actor } from '../scene/actor.ts';
import { sway, type Frame } from './frame.ts';

const wingless = new WeakMap<Blueprint, boolean>();

const pictureOf = ({ sprite }: Blueprint): string =>
  JSON.stringify([sprite.image, sprite.x, sprite.y, restingAnimation(sprite)]);

/** A placeholder has no wings, and nor has a picture that some figure on foot uses. */
function needsWings({ classes, enemies }: Pack, blueprint: Blueprint): boolean {
  let needs = wingless.get(blueprint);
  if (needs === undefined) {
    const walkers = [...Object.values(classes), ...Object.values(enemies)].filter(
      ({ tags }) => !tags.includes(StateTag.Flying),
    );
    needs = blueprint.sprite.image === null || walkers.map(pictureOf).includes(pictureOf(blueprint));
    wingless.set(blueprint, needs);
  }
  return needs;
}

/** Lends wings to a flyer that wasn't drawn as one. Seen from above, it would seem only to stand further off. */
export function drawWings(
  frame: Frame,
  actor: Actor,
  figure: Figure,
  feet: number,
  depth: number,
  alpha: number,
): void {
  if (!actor.isFlying || actor.exit || !needsWings(frame.scene.pack, actor.blueprint)) return;
  const flap = 0.4 * sway(frame, 420, actor.id);
  const scale = Math.max(-figure.head / 70, 0.85);
  for (const side of [-1, 1])
    frame.renderer.sorted
      .put(frame.art.markers.wing, actor.x + side * 13 * scale, feet + figure.head * 0.5, depth)
      .scaled(side * scale, scale)
      .rotated(side * flap)
      .faded(alpha);
}
