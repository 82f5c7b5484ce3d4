import { spriteAt, type Blueprint, type Pack } from '@holdline/shared/content/pack';
import { StateTag } from '@holdline/shared/rules/tags';
import type { JSX } from 'preact';
import { likenessOf } from '../../battle/pictures/likeness.ts';
import { colourOf, initialsOf } from '../../battle/placeholders/labels.ts';
import { Icon } from '../kit/icon.tsx';
import { Portrait } from '../widgets/portrait.tsx';

const TRAITS = [
  { tag: StateTag.Flying, icon: 'wings', colour: 'var(--blue)' },
  { tag: StateTag.Hidden, icon: 'closedEye', colour: '#4b4363' },
] as const;

interface Props {
  pack: Pack;
  of: Blueprint;
  /** A unit's level, which may have a picture of its own. */
  level?: number;
}

/** A class or an enemy. One that borrows its picture is marked as on the field: by initials, wings or a closed eye. */
export function MarkedPortrait({ pack, of: figure, level = 1 }: Props): JSX.Element {
  const { isBorrower, isCopy } = likenessOf(pack, figure);
  const trait = isCopy ? undefined : TRAITS.find(({ tag }) => figure.tags.includes(tag));
  return (
    <Portrait of={{ ...figure, sprite: spriteAt(figure, level) }}>
      {isBorrower && (
        <span class="look-alike outlined" style={{ background: trait?.colour ?? colourOf(figure.id, 48) }} aria-hidden>
          {trait ? <Icon name={trait.icon} /> : initialsOf(figure.id)}
        </span>
      )}
    </Portrait>
  );
}
