import type { Blueprint, Pack } from '@holdline/shared/content/pack';
import { StateTag } from '@holdline/shared/rules/tags';
import { restingAnimation } from '../pictures/cells.ts';
import type { Figure } from '../render/art.ts';
import type { Actor } from '../scene/actor.ts';
import { sway, type Frame } from './frame.ts';

// A pack may give several figures one picture. What is drawn here tells them apart.

interface Likeness {
  /** It is a placeholder, or some figure on foot has its picture. */
  lacksWings: boolean;
  /** An earlier figure of the pack has its picture, and neither flight nor stealth sets the two apart. */
  isCopy: boolean;
}

const likenesses = new WeakMap<Blueprint, Likeness>();

function pictureOf({ sprite }: Blueprint): string {
  return JSON.stringify([sprite.image, sprite.x, sprite.y, sprite.sizeY, restingAnimation(sprite)]);
}

function likenessOf({ classes, enemies }: Pack, blueprint: Blueprint): Likeness {
  let likeness = likenesses.get(blueprint);
  if (!likeness) {
    const picture = pictureOf(blueprint);
    const twins = [...Object.values(classes), ...Object.values(enemies)].filter((one) => pictureOf(one) === picture);
    const looksTheSame = ({ tags }: Blueprint): boolean =>
      [StateTag.Flying, StateTag.Hidden].every((tag) => tags.includes(tag) === blueprint.tags.includes(tag));
    const isPlaceholder = blueprint.sprite.image === null;
    likeness = {
      lacksWings: isPlaceholder || twins.some(({ tags }) => !tags.includes(StateTag.Flying)),
      isCopy: !isPlaceholder && twins.find(looksTheSame) !== blueprint,
    };
    likenesses.set(blueprint, likeness);
  }
  return likeness;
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
