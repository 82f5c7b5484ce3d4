import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Ending } from '../../net/session.ts';
import { t } from '../../strings/t.ts';
import { editCode } from '../home/join-form.tsx';
import { tokenFor } from '../memory/seats.ts';
import { givePassword, NoticePage, tryAgain, type Remedy } from '../notice-page.tsx';
import { go } from '../router.ts';
import type { MatchRoute } from '../routes.ts';
import { EndedScreen } from './ended-screen.tsx';
import { enter } from './visit.ts';

const RETRY_MS = 3000;

function remedyFor(why: Ending, route: MatchRoute): Remedy | null {
  const retry = (): void => void enter(route);
  switch (why) {
    case 'farewell.replaced':
      return { icon: 'play', label: t('away.takeBack'), run: retry };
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
      return { icon: 'again', label: t('away.reload'), run: () => location.reload() };
    case 'refusal.unknown_code':
      return { icon: 'back', label: t('away.editCode'), run: () => editCode(route.code) };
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

/** Says why the page isn't in the match. */
export function TurnedAway({ why, route }: { why: Ending; route: MatchRoute }): JSX.Element {
  // Someone who holds a seat was in this match before, and gets back in with no click.
  const keepsTrying = (why === 'refusal.unreachable' || why === 'refusal.unavailable') && tokenFor(route.code) !== null;
  useEffect(() => {
    if (!keepsTrying) return;
    const timer = setTimeout(() => void enter(route), RETRY_MS);
    return () => clearTimeout(timer);
  }, [keepsTrying]);

  if (why === 'refusal.ended') return <EndedScreen code={route.code} />;
  return (
    <NoticePage
      title={why.startsWith('farewell') ? t('away.left') : t('away.refused')}
      icon={why === 'farewell.replaced' ? 'copy' : 'shield'}
      text={t(why)}
      remedy={remedyFor(why, route)}
    />
  );
}
