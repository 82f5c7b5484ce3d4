import type { TeamLine, TeamStatus } from '@holdline/shared/protocol/tournament';
import type { JSX } from 'preact';
import { t } from '../../strings/t.ts';
import { tt } from '../../strings/tournament.ts';
import { Icon, type IconName } from '../kit/icon.tsx';

const STATUS_LOOKS: Record<Exclude<TeamStatus, 'waiting'>, [tone: string, icon: IconName]> = {
  playing: ['blue', 'sword'],
  paused: ['blue', 'pause'],
  away: ['faint', 'leave'],
  won: ['green', 'trophy'],
  lost: ['red', 'flame'],
  closed: ['faint', 'close'],
  expired: ['faint', 'close'],
};

export const presentIn = ({ players }: TeamLine): TeamLine['players'] => players.filter(({ connected }) => connected);

export function isReady(team: TeamLine): boolean {
  return presentIn(team).length > 0 && team.players.every(({ ready, connected }) => ready && connected);
}

function lobbyLook(team: TeamLine): [tone: string, icon: IconName, text: string] {
  const present = presentIn(team);
  if (present.length === 0) return ['faint', 'clock', tt('status.absent')];
  if (isReady(team)) return ['green', 'check', t('lobby.isReady')];
  const ready = present.filter((player) => player.ready).length;
  return ['gold', 'clock', tt('status.ready', { ready, all: team.players.length })];
}

export function StatusTag({ team }: { team: TeamLine }): JSX.Element {
  const { status } = team;
  const [tone, icon, text] = status === 'waiting' ? lobbyLook(team) : [...STATUS_LOOKS[status], tt(`status.${status}`)];
  return (
    <span class={`tag team-status ${tone}`}>
      <Icon name={icon} />
      {text}
    </span>
  );
}
