import type { JSX } from 'preact';
import type { MatchSession } from '../../net/feed.ts';
import { formatDelay } from '../../strings/format.ts';
import { tm } from '../../strings/moderation.ts';
import { Icon } from '../kit/icon.tsx';
import { hashOf } from '../navigation/routes.ts';
import { useMatchState } from '../widgets/use-match-state.ts';
import './team-banner.css';

export function TeamBanner({ session, clean }: { session: MatchSession; clean: boolean }): JSX.Element {
  const { tournament: id, team, tournamentStarted, delay, players } = useMatchState(session);
  // To a delayed spectator, a battle that was just restored looks the same as a lobby that nobody has joined.
  const status =
    delay > 0 && players.size === 0
      ? tm('team.unseen', { time: formatDelay(delay) })
      : tm(tournamentStarted ? 'team.started' : 'team.waiting');
  return (
    <div class="plate team-notice" data-testid="team-notice">
      <Icon name="trophy" label={tm('team.title')} />
      <p class="grow">
        <strong>
          <bdi>{team}</bdi>
        </strong>
        <span role="status">{status}</span>
      </p>
      {/* A new tab keeps the player in the lobby, where the start can come at any moment. */}
      {!clean && (
        <a class="button" href={hashOf({ screen: 'tournament', id })} target="_blank" rel="noopener">
          {tm('team.standings')}
        </a>
      )}
    </div>
  );
}
