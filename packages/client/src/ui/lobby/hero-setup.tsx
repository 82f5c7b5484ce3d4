import type { HeroClass } from '@holdline/shared/content/pack';
import { powersOf } from '@holdline/shared/rules/heroes';
import type { JSX } from 'preact';
import type { MatchSession } from '../../net/feed.ts';
import { packText, t } from '../../strings/t.ts';
import { HeroCards } from '../heroes/hero-cards.tsx';
import { HeroCombos, matesOf } from '../heroes/hero-combos.tsx';
import { chooseHero } from '../heroes/seat-hero-dialog.tsx';
import { Button } from '../kit/button.tsx';
import { PowerPicture } from '../widgets/portrait.tsx';
import { useMatchState } from '../widgets/use-match-state.ts';

interface Props {
  session: MatchSession;
  seat: number;
  hero: HeroClass;
  onCompare: () => void;
}

/** The player's hero in brief. Pressing a card chooses that hero at once. */
export function HeroSetup({ session, seat, hero, onCompare }: Props): JSX.Element {
  const { pack } = session;
  const state = useMatchState(session);
  return (
    <>
      <HeroCards pack={pack} value={hero} onChange={(chosen) => void chooseHero(session, seat, chosen)} />
      <p class="hero-blurb" aria-live="polite">
        {packText(hero.description)}
      </p>
      <Button class="hero-compare" onClick={onCompare}>
        <span class="hero-medals">
          {powersOf(pack, hero.id).map((power) => (
            <span key={power.id} class="medal" title={packText(power.name)}>
              <PowerPicture pack={pack} of={power} />
            </span>
          ))}
        </span>
        {t('hero.compare')}
      </Button>
      <HeroCombos brief pack={pack} hero={hero} mates={matesOf(state, seat)} />
    </>
  );
}
