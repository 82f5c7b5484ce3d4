import { lookup } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { isDown } from '../../prediction/unit-options.ts';
import { packText, t } from '../../strings/t.ts';
import { SeatMark } from '../kit/seat-mark.tsx';
import { Portrait } from '../widgets/portrait.tsx';
import { percent } from './facts/words.ts';
import { useHud, useMatchSelector } from './hud-context.ts';
import { secondsUntil } from './numbers.ts';
import { Meter } from './parts.tsx';

/** Health is rounded up to this many steps, which is all that so short a bar can show. */
const HEALTH_STEPS = 20;

/** A seat's mark, on its hero's portrait if it has one, with that hero's health or the time until it returns. */
export function HeroBadge({ seat }: { seat: number }): JSX.Element {
  const { pack } = useHud().feed;
  const shown = useMatchSelector((predicted) => {
    const hero = predicted.entity(predicted.feed.state.players.get(String(seat))?.hero ?? null);
    return (
      hero && {
        id: hero.class,
        share: Math.ceil((hero.health / hero.healthMax) * HEALTH_STEPS) / HEALTH_STEPS,
        downSeconds: isDown(hero) ? secondsUntil(predicted, hero.returnTick ?? 0) : null,
      }
    );
  });
  const heroClass = shown && lookup(pack.heroes, shown.id);
  if (!heroClass) return <SeatMark seat={seat} />;
  const { share, downSeconds } = shown;
  const hero = packText(heroClass.name);
  const label = downSeconds === null ? t('hero.health', { hero, percent: percent(share) }) : t('hero.down', { hero });
  return (
    <span class={`hero-badge ${downSeconds === null ? '' : 'down'}`} role="img" aria-label={label}>
      <Portrait of={heroClass} />
      {downSeconds !== null && <b class="outlined">{downSeconds}</b>}
      <Meter class="lively" fraction={share} />
      <SeatMark seat={seat} />
    </span>
  );
}
