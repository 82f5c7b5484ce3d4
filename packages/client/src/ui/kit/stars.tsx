import type { JSX } from 'preact';
import { KEEP_STARS } from '../../storage/progress.ts';
import { t } from '../../strings/t.ts';
import { Icon } from './icon.tsx';

/** The fourth star. It has a colour of its own, since it can be earned without the other three. */
export function ChallengeStar({ earned }: { earned: boolean }): JSX.Element {
  return (
    <span class={`challenge-star ${earned ? 'earned' : ''}`}>
      <Icon name="star" />
    </span>
  );
}

/** `challenge` is whether the level's was met, and undefined if it has none. */
export function Stars({ count, challenge }: { count: number; challenge?: boolean }): JSX.Element {
  const hasFourth = challenge !== undefined;
  const label = t('stars.label', { count: count + Number(challenge ?? 0), most: KEEP_STARS + Number(hasFourth) });
  return (
    <span class="stars" role="img" aria-label={label}>
      {Array.from({ length: KEEP_STARS }, (_, index) => (
        <span key={index} class={index < count ? 'earned' : ''}>
          <Icon name="star" />
        </span>
      ))}
      {hasFourth && <ChallengeStar earned={challenge} />}
    </span>
  );
}
