import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import type { Standings, TeamLine, TeamStatus } from '@holdline/shared/protocol/tournament';
import type { ComponentChildren, JSX } from 'preact';
import { settings } from '../../storage/settings.ts';
import { packText, t } from '../../strings/t.ts';
import { tt } from '../../strings/tournament.ts';
import { Icon, type IconName } from '../kit/icon.tsx';
import { Pending } from '../kit/loading.tsx';
import { NoticePage, tryAgain } from '../layout/notice-page.tsx';
import { Page } from '../layout/page.tsx';
import { describeRules } from '../widgets/match-choices.tsx';
import type { Polled } from './use-polled.ts';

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

/** What is being played, and how far it has got. */
export function GameLine({ of, children }: { of: Standings; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="tournament-game">
      <p class="grow">
        <strong>{tt('level', { number: of.level, name: packText(of.levelName) })}</strong>{' '}
        <span class="hint">
          {describeRules(of)}
          {of.packId !== DEFAULT_PACK_ID && (
            <>
              {' · '}
              <bdi>{of.packName}</bdi>
            </>
          )}
        </span>
      </p>
      <p class="row">
        {children}
        <span class={`tag ${{ waiting: '', running: 'blue', finished: 'green' }[of.phase]}`} role="status">
          {tt(`phase.${of.phase}`)}
        </span>
      </p>
    </div>
  );
}

export function StaleNotice({ failure, loadedAt = 0 }: Polled<unknown>): JSX.Element | null {
  if (!failure) return null;
  const time = new Date(loadedAt).toLocaleTimeString(settings.language.value);
  return (
    <p class="tournament-warning" role="alert">
      <Icon name="warning" /> {t(`refusal.${failure}`)} {tt('stale', { time })}
    </p>
  );
}

/** Stands in for a tournament's page until it has loaded. `unknown` says that the server has no such tournament. */
export function UnloadedPage({ polled, unknown }: { polled: Polled<unknown>; unknown: string }): JSX.Element {
  if (polled.failure === 'unknown_code')
    return <NoticePage title={tt('one')} icon="trophy" text={unknown} recovery={tryAgain(polled.reload)} />;
  return (
    <Page class="narrow" title={tt('one')}>
      <div class="panel">
        <Pending {...polled} />
      </div>
    </Page>
  );
}
