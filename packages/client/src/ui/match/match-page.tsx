import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CloseReason, LiveSession } from '../../net/session.ts';
import { t } from '../../strings/t.ts';
import { hasLateChoice, SeatHeroDialog } from '../heroes/seat-hero-dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { lazy, LoadingIndicator } from '../kit/loading.tsx';
import { MenuBackground } from '../layout/page.tsx';
import { LobbyScreen } from '../lobby/lobby-screen.tsx';
import { PeopleDialog } from '../moderation/people-dialog.tsx';
import type { MatchRoute } from '../navigation/routes.ts';
import { announceName } from '../session/announce-name.ts';
import { currentMatch, enterMatch, leaveCurrentMatch } from '../session/current-match.ts';
import { keepInvite } from '../session/keep-invite.ts';
import { JoinErrorPage } from './join-error-page.tsx';
import { MatchMenu } from './match-menu.tsx';
import { ResultDialog } from './result-dialog.tsx';

const loadMatchScreen = (): Promise<typeof import('../hud/match-screen.tsx')> => import('../hud/match-screen.tsx');
const MatchScreen = lazy(async () => (await loadMatchScreen()).MatchScreen);

/** The result stays on screen after the server has closed the room, but not when it has closed it to this person. */
const REASONS_TO_HIDE_RESULT: readonly CloseReason[] = [
  'farewell.replaced',
  'farewell.kicked',
  'farewell.kicked_by_admin',
  'farewell.banned',
  'refusal.kicked',
  'refusal.banned',
];

function ConnectionNotice({ session }: { session: LiveSession }): JSX.Element | null {
  if (session.status.value === 'reconnecting') {
    const farewell = session.farewell.value;
    return (
      <div class="reconnecting" role="alert">
        <div class="plate">
          <LoadingIndicator text={t('notice.reconnecting')} />
          {farewell && <p>{t(`farewell.${farewell}`)}</p>}
          {session.seat.value !== null && <p>{t(session.saving.value ? 'notice.seatKept' : 'notice.mayBeLost')}</p>}
        </div>
      </div>
    );
  }
  if (session.saving.value) return null;
  return (
    <p class="unsaved" role="alert">
      <Icon name="warning" /> {t('notice.unsaved')}
    </p>
  );
}

function Battle({ session, clean, ended }: { session: LiveSession; clean: boolean; ended: boolean }): JSX.Element {
  const [menuOpen, setMenuOpen] = useState(false);
  const [resultDismissed, setResultDismissed] = useState(false);
  // After the match, the menu button reopens the result. A gamepad has no other way to do that.
  const onMenu = (): void => (ended ? setResultDismissed(false) : setMenuOpen(true));
  const lateSeat = useComputed(
    () => (void session.revision.value, hasLateChoice(session) ? session.seat.value : null),
  ).value;
  const [heroOffered, setHeroOffered] = useState(true);
  // Each new seat brings a new offer.
  useEffect(() => () => setHeroOffered(true), [lateSeat]);
  return (
    <>
      <div class="battle-layer">
        <MatchScreen feed={session} session={session} clean={clean} onMenu={onMenu} />
      </div>
      {menuOpen && !ended && (
        <MatchMenu
          session={session}
          onChooseHero={lateSeat === null ? undefined : () => setHeroOffered(true)}
          onClose={() => setMenuOpen(false)}
        />
      )}
      {lateSeat !== null && heroOffered && !ended && (
        <SeatHeroDialog session={session} seat={lateSeat} onClose={() => setHeroOffered(false)} />
      )}
      {ended && (
        <ResultDialog session={session} clean={clean} dismissed={resultDismissed} setDismissed={setResultDismissed} />
      )}
    </>
  );
}

function LiveMatch({ session, route }: { session: LiveSession; route: MatchRoute }): JSX.Element {
  const stage = useComputed(() => {
    void session.revision.value;
    const { phase } = session.state;
    return phase === 'lobby' ? phase : phase === 'won' || phase === 'lost' ? 'ended' : 'battle';
  }).value;
  // Preloads the battle's code during the lobby. The battle screen reports any failure.
  useEffect(() => void loadMatchScreen().catch(() => {}), []);
  useEffect(() => keepInvite(session), []);
  useEffect(() => announceName(session), []);

  const closeReason = session.closeReason.value;
  const clean = route.clean ?? false;
  if (closeReason && (stage !== 'ended' || REASONS_TO_HIDE_RESULT.includes(closeReason)))
    return <JoinErrorPage route={route} reason={closeReason} />;
  return (
    <>
      <ConnectionNotice session={session} />
      {stage === 'lobby' ? (
        <LobbyScreen session={session} clean={clean} />
      ) : (
        <Battle session={session} clean={clean} ended={stage === 'ended'} />
      )}
      <PeopleDialog session={session} />
    </>
  );
}

/** The page for a join or watch link: the lobby, the battle or an error. */
export function MatchPage({ route }: { route: MatchRoute }): JSX.Element {
  // The route is also new when a player link follows the bare code of the same match.
  useEffect(() => void enterMatch(route), [route]);
  useEffect(() => leaveCurrentMatch, []);

  const current = currentMatch.value;
  if (current?.kind === 'live') return <LiveMatch key={current.session} session={current.session} route={route} />;
  if (current?.code === route.code) return <JoinErrorPage route={route} reason={`refusal.${current.failure}`} />;
  return (
    <MenuBackground dimmed>
      <LoadingIndicator text={t('notice.joining')} />
    </MenuBackground>
  );
}
