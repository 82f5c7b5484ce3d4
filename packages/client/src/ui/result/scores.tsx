import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import type { Outcome } from '../../storage/progress.ts';
import { formatAmount } from '../../strings/format.ts';
import { playerName } from '../../strings/player-name.ts';
import { packText, t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';
import { SeatMark } from '../kit/seat-mark.tsx';
import { Portrait } from '../widgets/portrait.tsx';

const COLUMNS = ['damage', 'healing', 'blocks'] as const;
const HERO_COLUMNS = [...COLUMNS, 'rescues', 'combos'] as const;

/** A live match's players have a `seat`. A stored result lists them in seat order instead. */
type Player = Outcome['players'][number] & { seat?: number };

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

export function Scores({ players, pack }: { players: Player[]; pack?: Pack }): JSX.Element {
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
