import type { JSX } from 'preact';
import { tm } from '../../strings/moderation.ts';
import { Icon } from '../kit/icon.tsx';
import { hashOf } from '../navigation/routes.ts';
import './moderation.css';

export function TeamBanner({ id, team, hasStarted }: { id: string; team: string; hasStarted: boolean }): JSX.Element {
  return (
    <div class="plate team-notice" data-testid="team-notice">
      <Icon name="trophy" label={tm('team.title')} />
      <p class="grow">
        <strong>
          <bdi>{team}</bdi>
        </strong>
        <span role="status">{tm(hasStarted ? 'team.started' : 'team.waiting')}</span>
      </p>
      {/* A new tab keeps the player in the lobby, where the start can come at any moment. */}
      <a class="button" href={hashOf({ screen: 'tournament', id })} target="_blank" rel="noopener">
        {tm('team.standings')}
      </a>
    </div>
  );
}
