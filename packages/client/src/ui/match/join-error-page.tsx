import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { CloseReason } from '../../net/session.ts';
import { forgetInvite, inviteFor } from '../../storage/invites.ts';
import { tokenFor } from '../../storage/seats.ts';
import { failureText } from '../../strings/failure-text.ts';
import { t } from '../../strings/t.ts';
import { givePassword, NoticePage, tryAgain, type RecoveryAction } from '../layout/notice-page.tsx';
import { go } from '../navigation/router.ts';
import type { MatchRoute } from '../navigation/routes.ts';
import { enterMatch } from '../session/current-match.ts';
import { editCode } from '../session/typed-code.ts';
import { EndedScreen } from './ended-screen.tsx';

const RETRY_MS = 3000;

function recoveryFor(reason: CloseReason, route: MatchRoute): RecoveryAction | null {
  const retry = (): void => void enterMatch(route);
  const watch = (): void => go({ ...route, screen: 'watch' }, { replace: true });
  switch (reason) {
    case 'farewell.replaced':
      return { icon: 'play', label: t('joinError.takeBack'), run: retry };
    case 'refusal.full':
    case 'refusal.seats_closed':
      return { icon: 'eye', label: t('matches.watch'), run: watch };
    case 'refusal.needs_invite':
      // An invite that was just refused would only offer the spectator a seat that they can't take.
      return { icon: 'eye', label: t('matches.watch'), run: () => (forgetInvite(route.code), watch()) };
    // A farewell doesn't say when the ban ends, but a refusal does.
    case 'farewell.banned':
      return { icon: 'clock', label: t('joinError.howLong'), run: retry };
    case 'refusal.password':
      return givePassword(retry);
    case 'refusal.old_protocol':
      return { icon: 'again', label: t('joinError.reload'), run: () => location.reload() };
    case 'refusal.unknown_code':
      return { icon: 'back', label: t('joinError.editCode'), run: () => editCode(route.code) };
    case 'farewell.kicked':
    case 'farewell.kicked_by_admin':
    case 'refusal.kicked':
    case 'refusal.banned':
    case 'farewell.closed_by_admin':
    case 'refusal.expired':
    case 'refusal.unrestorable':
      return null;
    default:
      return tryAgain(retry);
  }
}

function explain(reason: CloseReason, code: string): string {
  if (reason === 'refusal.banned') return failureText('banned');
  return t(reason === 'refusal.needs_invite' && inviteFor(code) ? 'joinError.wrongInvite' : reason);
}

/** Explains why the page couldn't join the match, or was disconnected from it. */
export function JoinErrorPage({ reason, route }: { reason: CloseReason; route: MatchRoute }): JSX.Element {
  // A player who holds a seat rejoins automatically.
  const keepsTrying =
    (reason === 'refusal.unreachable' || reason === 'refusal.unavailable') && tokenFor(route.code) !== null;
  useEffect(() => {
    if (!keepsTrying) return;
    const timer = setTimeout(() => void enterMatch(route), RETRY_MS);
    return () => clearTimeout(timer);
  }, [keepsTrying]);

  if (reason === 'refusal.ended') return <EndedScreen key={route.code} code={route.code} joining={route} />;
  const isWatchOnly = reason === 'refusal.needs_invite';
  return (
    <NoticePage
      title={t(
        isWatchOnly ? 'joinError.watchOnly' : reason.startsWith('farewell') ? 'joinError.left' : 'joinError.refused',
      )}
      icon={isWatchOnly ? 'lock' : reason === 'farewell.replaced' ? 'copy' : 'shield'}
      text={explain(reason, route.code)}
      recovery={recoveryFor(reason, route)}
    />
  );
}
