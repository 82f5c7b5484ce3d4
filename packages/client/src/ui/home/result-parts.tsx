import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { PlayerResult } from '@holdline/shared/protocol/http';
import type { JSX } from 'preact';
import { starsFor, type Outcome } from '../../storage/progress.ts';
import { playerName } from '../../strings/player-name.ts';
import { packText, t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';
import { Stars } from '../kit/stars.tsx';

type Named = Pick<PlayerResult, 'name' | 'bot' | 'heroClass' | 'rescues' | 'combos'>;

/** A player's hero, rescues and combos, or nothing for a match that had no heroes. */
function heroNote({ heroClass = '', rescues, combos }: Named, pack?: Pack): string {
  const hero = pack && lookup(pack.heroes, heroClass);
  const note = [
    hero && packText(hero.name),
    rescues && t('result.rescueCount', { count: rescues }),
    combos && t('result.comboCount', { count: combos }),
  ]
    .filter(Boolean)
    .join(t('fact.comma'));
  return note && t('fact.note', { text: '', note });
}

export function Names({ of: players, pack }: { of: Named[]; pack?: Pack }): JSX.Element {
  return (
    <p class="hint">
      <Icon name="users" label={t('lobby.players')} /> {players.length === 0 && t('own.alone')}
      {players.map((player, index) => (
        <>
          {index > 0 && ' · '}
          <bdi>{playerName(player)}</bdi>
          {heroNote(player, pack)}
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
