import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { starsFor, type Outcome } from '../../storage/progress.ts';
import { formatAmount, formatDuration } from '../../strings/format.ts';
import { playerName } from '../../strings/player-name.ts';
import { packText, t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Icon, type IconName } from '../kit/icon.tsx';
import { SeatMark } from '../kit/seat-mark.tsx';
import { Stars } from '../kit/stars.tsx';
import { go } from '../navigation/router.ts';
import { CopyLinkButton } from './invite.tsx';
import { describeRules } from './match-choices.tsx';
import { Portrait } from './portrait.tsx';

const COLUMNS = ['damage', 'healing', 'blocks'] as const;
const HERO_COLUMNS = [...COLUMNS, 'rescues', 'combos'] as const;

/** A live match's players have a `seat`. A stored result lists them in seat order instead. */
type Player = Outcome['players'][number] & { seat?: number };

export function resultTitle({ outcome, mode, wave }: Outcome): string {
  return mode === 'endless' ? t('result.endless', { wave }) : t(`result.${outcome}`);
}

function PlayerHeading({ of: player, seat, pack }: { of: Player; seat: number; pack?: Pack }): JSX.Element {
  const hero = pack && lookup(pack.heroes, player.heroClass ?? '');
  return (
    <th scope="row" class={`clip ${hero ? 'with-portrait' : ''}`}>
      {hero && <Portrait of={hero} />}
      <SeatMark seat={seat} /> {player.bot && <Icon name="bot" label={t('common.bot')} />}{' '}
      <bdi>{playerName(player)}</bdi>
      {hero && <small class="hint clip">{packText(hero.name)}</small>}
    </th>
  );
}

function Scores({ players, pack }: { players: Player[]; pack?: Pack }): JSX.Element {
  const hasHeroes = players.some(({ heroClass }) => heroClass);
  // A rescue and a combo each take two players.
  const columns = hasHeroes && players.length > 1 ? HERO_COLUMNS : COLUMNS;
  const most = (column: (typeof HERO_COLUMNS)[number]): number =>
    Math.max(1, ...players.map((player) => player[column] ?? 0));
  return (
    <table
      class={`scores ${hasHeroes ? 'with-heroes' : ''} ${columns === HERO_COLUMNS ? 'crowded' : ''}`}
      style={{ '--figures': String(columns.length) }}
    >
      <thead>
        <tr>
          <th scope="col">{t('result.player')}</th>
          {columns.map((column) => (
            <th key={column} scope="col">
              {t(`result.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map((player, index) => (
          <tr key={index}>
            <PlayerHeading of={player} seat={player.seat ?? index} pack={pack} />
            {columns.map((column) => (
              <td key={column}>
                {formatAmount(player[column] ?? 0)}
                <span
                  class={`score-bar ${column}`}
                  style={{ '--share': String((player[column] ?? 0) / most(column)) }}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The players' heroes are shown if `pack` has them. */
export function ResultView({ outcome, pack }: { outcome: Outcome; pack?: Pack }): JSX.Element {
  const won = outcome.outcome === 'won';
  const facts: [IconName, string, string | number][] = [
    ['heart', t('result.keep'), `${outcome.homeHp}/${outcome.homeHpMax}`],
    ['flag', t('result.wave'), outcome.wave],
    ['sword', t('result.kills'), formatAmount(outcome.kills)],
    ['clock', t('result.time'), formatDuration(outcome.ticks)],
  ];
  return (
    <div class="result">
      <div class="result-picture">
        <img src={won ? 'art/victory.svg' : 'art/defeat.svg'} alt="" width={560} height={320} />
        {won && outcome.mode === 'campaign' && <Stars count={starsFor(outcome)} />}
      </div>
      <div class="stack">
        <p>
          <strong class="result-level">{packText(outcome.levelName)}</strong>{' '}
          <span class="hint">{describeRules(outcome)}</span>
        </p>
        <dl class="facts">
          {facts.map(([icon, label, value]) => (
            <div key={icon} class="well">
              <dt class="hint">{label}</dt>
              <dd>
                <Icon name={icon} /> {value}
              </dd>
            </div>
          ))}
        </dl>
        <Scores players={outcome.players} pack={pack} />
      </div>
    </div>
  );
}

export function ReplayButtons({ code }: { code: string }): JSX.Element {
  return (
    <>
      <Button icon="film" onClick={() => go({ screen: 'replay', code })}>
        {t('result.replay')}
      </Button>
      <CopyLinkButton to={{ screen: 'replay', code }} icon="link" label={t('result.copyReplay')} />
    </>
  );
}
