import type { JSX } from 'preact';
import { MAX_STARS } from '../../storage/progress.ts';
import { t } from '../../strings/t.ts';
import { Icon } from './icon.tsx';

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t('stars.label', { count, most: MAX_STARS })}>
      {Array.from({ length: MAX_STARS }, (_, index) => (
        <span key={index} class={index < count ? 'earned' : ''}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
