import { cached } from '@holdline/shared/cached';
import type { Blueprint, Pack } from '@holdline/shared/content/pack';
import { StateTag } from '@holdline/shared/rules/tags';
import { restingAnimation } from './cells.ts';

/** A pack may give several figures one picture. This is what sets one of them apart from the rest. */
interface Likeness {
  /** It is a placeholder, or it has no `fly` animation and some figure on foot has its picture. */
  lacksWings: boolean;
  /** An earlier figure of the pack has its picture. */
  isBorrower: boolean;
  /** It is a borrower, and neither flight nor stealth sets it apart. */
  isCopy: boolean;
}

const likenesses = new WeakMap<Blueprint, Likeness>();

function pictureOf({ sprite }: Blueprint): string {
  return JSON.stringify([sprite.image, sprite.x, sprite.y, sprite.sizeY, restingAnimation(sprite)]);
}

export function likenessOf({ classes, heroes, enemies }: Pack, blueprint: Blueprint): Likeness {
  return cached(likenesses, blueprint, () => {
    const picture = pictureOf(blueprint);
    const figures = [...Object.values(classes), ...Object.values(heroes), ...Object.values(enemies)];
    const twins = figures.filter((one) => pictureOf(one) === picture);
    const looksTheSame = ({ tags }: Blueprint): boolean =>
      [StateTag.Flying, StateTag.Hidden].every((tag) => tags.includes(tag) === blueprint.tags.includes(tag));
    const isPlaceholder = blueprint.sprite.image === null;
    return {
      lacksWings:
        isPlaceholder ||
        (!blueprint.sprite.animations.fly && twins.some(({ tags }) => !tags.includes(StateTag.Flying))),
      isBorrower: !isPlaceholder && twins[0] !== blueprint,
      isCopy: !isPlaceholder && twins.find(looksTheSame) !== blueprint,
    };
  });
}
