import type { JSX } from 'preact';
import type { MatchSession } from '../../net/feed.ts';
import { lazy } from '../kit/loading.tsx';

const TeamBanner = lazy(async () => (await import('./team-banner.tsx')).TeamBanner);

/** In a tournament's lobby: the team, and what its start waits for. */
export function TeamNotice(props: { session: MatchSession; clean: boolean }): JSX.Element | null {
  return props.session.state.tournament ? <TeamBanner {...props} /> : null;
}
