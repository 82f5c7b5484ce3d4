import type { JSX } from 'preact';
import type { MatchSession } from '../../net/feed.ts';
import { lazy } from '../kit/loading.tsx';

const TeamBanner = lazy(async () => (await import('./team-banner.tsx')).TeamBanner);

/** In a tournament's lobby: the team, and what its start waits for. */
export function TeamNotice({ session }: { session: MatchSession }): JSX.Element | null {
  return session.state.tournament ? <TeamBanner session={session} /> : null;
}
