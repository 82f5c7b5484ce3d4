import type { JSX } from 'preact';
import type { MatchSession } from '../../net/feed.ts';
import { formatDelay } from '../../strings/format.ts';
import { t } from '../../strings/t.ts';
import { LoadingIndicator } from '../kit/loading.tsx';
import { Page } from '../layout/page.tsx';
import { TeamNotice } from '../moderation/team-notice.tsx';
import { TakeSeatButton } from '../widgets/seat-list.tsx';
import { useMatchState } from '../widgets/use-match-state.ts';

/** What a spectator sees until the delay has passed for the first time. */
export function DelayedLobby({ session, clean }: { session: MatchSession; clean: boolean }): JSX.Element {
  const { delay, tournament } = useMatchState(session);
  // A tournament's lobby may really be empty, and for any length of time.
  const text = t(tournament ? 'lobby.delayed.team' : 'lobby.delayed', { time: formatDelay(delay) });
  return (
    <Page class={`notice-page ${clean ? 'clean-lobby' : ''}`} title={t('lobby.watching')}>
      <TeamNotice session={session} clean={clean} />
      <div class="panel stack">
        <LoadingIndicator text={text} />
        {!clean && <TakeSeatButton session={session} />}
      </div>
    </Page>
  );
}
