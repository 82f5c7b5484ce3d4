import type { JSX } from 'preact';
import type { MatchSession } from '../../net/feed.ts';
import { t } from '../../strings/t.ts';
import { LoadingIndicator } from '../kit/loading.tsx';
import { Page } from '../layout/page.tsx';
import { delayText } from '../moderation/delay-text.ts';
import { TakeSeatButton } from '../widgets/seat-list.tsx';

/** What a spectator sees until the delay has passed for the first time. */
export function DelayedLobby({ session, clean }: { session: MatchSession; clean: boolean }): JSX.Element {
  return (
    <Page class={`notice-page ${clean ? 'clean-lobby' : ''}`} title={t('lobby.watching')}>
      <div class="panel stack">
        <LoadingIndicator text={t('lobby.delayed', { time: delayText(session.state.delay) })} />
        <TakeSeatButton session={session} />
      </div>
    </Page>
  );
}
