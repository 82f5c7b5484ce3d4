import type { JSX } from 'preact';
import { formatDelay } from '../../strings/format.ts';
import { t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';

export function DelayTag({ seconds }: { seconds: number }): JSX.Element | null {
  if (seconds === 0) return null;
  return (
    <span class="tag gold">
      <Icon name="clock" />
      {t('watch.behind', { time: formatDelay(seconds) })}
    </span>
  );
}
