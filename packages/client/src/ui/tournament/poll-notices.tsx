import type { JSX } from 'preact';
import { settings } from '../../storage/settings.ts';
import { t } from '../../strings/t.ts';
import { tt } from '../../strings/tournament.ts';
import { Icon } from '../kit/icon.tsx';
import { Pending } from '../kit/loading.tsx';
import { NoticePage, tryAgain } from '../layout/notice-page.tsx';
import { Page } from '../layout/page.tsx';
import type { Polled } from './use-polled.ts';

export function StaleNotice({ failure, loadedAt = 0 }: Polled<unknown>): JSX.Element | null {
  if (!failure) return null;
  const time = new Date(loadedAt).toLocaleTimeString(settings.language.value);
  return (
    <p class="tournament-warning" role="alert">
      <Icon name="warning" /> {t(`refusal.${failure}`)} {tt('stale', { time })}
    </p>
  );
}

/** Stands in for a tournament's page until it has loaded. `unknown` says that the server has no such tournament. */
export function UnloadedPage({ polled, unknown }: { polled: Polled<unknown>; unknown: string }): JSX.Element {
  if (polled.failure === 'unknown_code')
    return <NoticePage title={tt('one')} icon="trophy" text={unknown} recovery={tryAgain(polled.reload)} />;
  return (
    <Page class="narrow" title={tt('one')}>
      <div class="panel">
        <Pending {...polled} />
      </div>
    </Page>
  );
}
