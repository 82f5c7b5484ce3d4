import { required, type HeroClass, type Pack } from '@holdline/shared/content/pack';
import type { MatchState } from '@holdline/shared/state/match-state';
import type { JSX } from 'preact';
import { playerName } from '../../strings/player-name.ts';
import { packText, t } from '../../strings/t.ts';
import { formatNumber } from '../hud/numbers.ts';
import { castOf } from '../hud/party-combos.ts';

export interface Mate {
  name: string;
  heroClass: string;
}

/** Everybody in the party but this seat. */
export function matesOf({ players }: MatchState, seat: number | null): Mate[] {
  return [...players.values()]
    .filter((player) => player.seat !== seat)
    .map((player) => ({ name: playerName(player), heroClass: player.heroClass }));
}

interface Props {
  pack: Pack;
  hero: HeroClass;
  /** Who would play it. By default it is the reader. */
  name?: string;
  mates: Mate[];
  /** Gives only their names. */
  brief?: boolean;
}

/** The team combos that a hero would make with the party's other heroes, and who would do what. */
export function HeroCombos({ pack, hero, name = t('common.you'), mates, brief }: Props): JSX.Element | null {
  const all = Object.values(pack.teamCombos);
  if (all.length === 0) return null;
  const me = { name, heroClass: hero.id };
  const combos = all.flatMap((combo) => {
    const cast = castOf(pack, combo, me, mates);
    return cast ? { combo, cast } : [];
  });
  if (combos.length === 0)
    return <p class="hint hero-combos">{t(mates.length > 0 ? 'hero.combos.none' : 'hero.combos.alone')}</p>;
  if (brief) {
    const names = combos.map(({ combo }) => packText(combo.name)).join(t('fact.list'));
    return <p class="hero-combos">{t('fact.named', { name: t('hero.combos'), facts: names })}</p>;
  }
  return (
    <ul class="tip-facts hero-combos" aria-label={t('hero.combos')}>
      {combos.map(({ combo, cast }) => (
        <li key={combo.id}>
          <b>{t('combo.for', { combo: packText(combo.name), factor: formatNumber(combo.multiplier) })} </b>
          {combo.steps.map(({ power }, index) => (
            <span key={index}>
              {index > 0 && ' → '}
              {t('hero.comboStep', {
                power: packText(required(pack.powers, power).name),
                name: cast[index]?.name ?? '',
              })}
            </span>
          ))}
        </li>
      ))}
    </ul>
  );
}
