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

const COLUMNS = ['damage', 'healing', 'blocks'] as const;

/** A live match's players have a `seat`. A stored result lists them in seat order instead. */
type Player = Outcome['players'][number] & { seat?: number };

export function resultTitle({ outcome, mode, wave }: Outcome): string {
  return mode === 'endless' ? t('result.endless', { wave }) : t(`result.${outcome}`);
}

function Scores({ players }: { players: Player[] }): JSX.Element {
  const most = (column: (typeof COLUMNS)[number]): number => Math.max(1, ...players.map((player) => player[column]));
  return (
    <table class="scores">
      <thead>
        <tr>
          <th scope="col">{t('result.player')}</th>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(`result.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map((player, index) => (
          <tr key={index}>
            <th scope="row" class="clip">
              <SeatMark seat={player.seat ?? index} /> {player.bot && <Icon name="bot" label={t('common.bot')} />}{' '}
              <bdi>{playerName(player)}</bdi>
            </th>
            {COLUMNS.map((column) => (
              <td key={column}>
                {formatAmount(player[column])}
                <span class={`score-bar ${column}`} style={{ '--share': String(player[column] / most(column)) }} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ResultView({ outcome }: { outcome: Outcome }): JSX.Element {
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
        <Scores players={outcome.players} />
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
