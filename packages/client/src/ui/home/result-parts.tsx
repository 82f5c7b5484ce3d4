import type { JSX } from 'preact';
import { starsFor, type Outcome } from '../../storage/progress.ts';
import { playerName } from '../../strings/player-name.ts';
import { t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';
import { Stars } from '../kit/stars.tsx';

export function Names({ of: players }: { of: { name: string; bot: boolean }[] }): JSX.Element {
  return (
    <p class="hint">
      <Icon name="users" label={t('lobby.players')} /> {players.length === 0 && t('own.alone')}
      {players.map((player, index) => (
        <>
          {index > 0 && ' · '}
          <bdi>{playerName(player)}</bdi>
        </>
      ))}
    </p>
  );
}

/** Shows the stars of a win, or the wave reached in a loss. */
export function ResultBadge(result: Pick<Outcome, 'outcome' | 'homeHp' | 'homeHpMax' | 'wave'>): JSX.Element {
  if (result.outcome === 'won') return <Stars count={starsFor(result)} />;
  return <span class="tag gold">{t('common.wave', { wave: result.wave })}</span>;
}
