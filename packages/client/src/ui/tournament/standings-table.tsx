import { hasResult, isOver, type TeamRow, type TeamScore } from '@holdline/shared/protocol/tournament';
import { Fragment, type JSX } from 'preact';
import { formatAmount, formatDuration } from '../../strings/format.ts';
import { t } from '../../strings/t.ts';
import { tt } from '../../strings/tournament.ts';
import { Button } from '../kit/button.tsx';
import { go } from '../navigation/router.ts';
import { StatusTag } from './team-status.tsx';

/** More teams than this get lower rows, so that all fit on a projector. */
const ROOMY_TEAMS = 8;

const FIGURES = {
  'result.wave': ({ wave }) => wave,
  'result.keep': ({ homeHp, homeHpMax }) => (
    <span class="standings-keep" style={{ '--left': homeHp / Math.max(homeHpMax, 1) }}>
      {homeHp}
      <small>/{homeHpMax}</small>
    </span>
  ),
  'result.kills': ({ kills }) => formatAmount(kills),
  'result.time': ({ ticks }) => formatDuration(ticks),
} satisfies Record<string, (score: TeamScore) => JSX.Element | string | number>;
const FIGURE_KEYS = Object.keys(FIGURES) as (keyof typeof FIGURES)[];

function Links({ team: { name, code, status, hasReplay } }: { team: TeamRow }): JSX.Element | null {
  if (hasResult(status) && hasReplay) {
    return (
      <>
        <Button icon="flag" onClick={() => go({ screen: 'result', code })}>
          {t('result.title')}
        </Button>
        <Button icon="film" onClick={() => go({ screen: 'replay', code })}>
          {tt('replay')}
        </Button>
      </>
    );
  }
  if (isOver(status)) return null;
  return (
    <Button icon="eye" aria-label={tt('watch.team', { team: name })} onClick={() => go({ screen: 'watch', code })}>
      {t('matches.watch')}
    </Button>
  );
}

function Row({ team }: { team: TeamRow }): JSX.Element {
  const { name, rank, players, score } = team;
  return (
    <tr role="row" class={score ? '' : 'unscored'}>
      <td role="cell" class="standings-rank">
        <span data-rank={rank ?? undefined}>{rank ?? '–'}</span>
      </td>
      <th role="rowheader" class="standings-team">
        <bdi>{name}</bdi>
        <span class="hint">
          {players.map((player, index) => (
            <Fragment key={index}>
              {index > 0 && ' · '}
              <bdi>{player.name}</bdi>
            </Fragment>
          ))}
        </span>
      </th>
      {FIGURE_KEYS.map((key) => (
        <td key={key} role="cell" class="standings-figure" data-label={t(key)}>
          {score ? FIGURES[key](score) : '–'}
        </td>
      ))}
      <td role="cell" class="standings-status">
        <StatusTag team={team} />
      </td>
      <td role="cell" class="standings-links">
        <Links team={team} />
      </td>
    </tr>
  );
}

/** The roles are explicit, because Safari drops them from a table that is laid out as a grid. */
export function StandingsTable({ teams }: { teams: TeamRow[] }): JSX.Element {
  const headings = [tt('rank'), tt('team'), ...FIGURE_KEYS.map((key) => t(key)), tt('status')];
  return (
    <table
      role="table"
      class={`standings ${teams.length > ROOMY_TEAMS ? 'many' : ''}`}
      style={{ '--rows': teams.length }}
      aria-label={tt('standings')}
    >
      <thead>
        <tr role="row">
          {headings.map((heading) => (
            <th key={heading} role="columnheader">
              {heading}
            </th>
          ))}
          <th role="columnheader">
            <span class="visually-hidden">{tt('links')}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {teams.map((team) => (
          <Row key={team.code} team={team} />
        ))}
      </tbody>
    </table>
  );
}
