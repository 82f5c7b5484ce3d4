import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { CloseReason } from '../../net/session.ts';
import { tokenFor } from '../../storage/seats.ts';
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
  switch (reason) {
    case 'farewell.replaced':
      return { icon: 'play', label: t('joinError.takeBack'), run: retry };
    case 'refusal.full':
    case 'refusal.seats_closed':
      return {
        icon: 'eye',
        label: t('matches.watch'),
        run: () => go({ ...route, screen: 'watch' }, { replace: true }),
      };
    case 'refusal.password':
      return givePassword(retry);
    case 'refusal.old_protocol':
      return { icon: 'again', label: t('joinError.reload'), run: () => location.reload() };
    case 'refusal.unknown_code':
      return { icon: 'back', label: t('joinError.editCode'), run: () => editCode(route.code) };
    case 'farewell.kicked':
    case 'refusal.kicked':
    case 'farewell.closed_by_admin':
    case 'refusal.expired':
    case 'refusal.unrestorable':
      return null;
    default:
      return tryAgain(retry);
  }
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
  return (
    <NoticePage
      title={reason.startsWith('farewell') ? t('joinError.left') : t('joinError.refused')}
      icon={reason === 'farewell.replaced' ? 'copy' : 'shield'}
      text={t(reason)}
      recovery={recoveryFor(reason, route)}
    />
  );
}
