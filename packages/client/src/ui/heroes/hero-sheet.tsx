import type { Ability } from '@holdline/shared/content/abilities';
import type { HeroClass, Pack } from '@holdline/shared/content/pack';
import { curveAt } from '@holdline/shared/rules/cost';
import { powersOf } from '@holdline/shared/rules/heroes';
import type { ComponentChildren, JSX } from 'preact';
import { packText, t } from '../../strings/t.ts';
import { Keys, powerPresses } from '../help/key-hints.tsx';
import { FactList } from '../hud/fact-list.tsx';
import { castFacts, describeFigure } from '../hud/facts/facts.ts';
import { newHeroSubject } from '../hud/facts/subject.ts';
import { blueprintStats, StatList } from '../hud/stats.tsx';
import { Icon } from '../kit/icon.tsx';
import { Portrait, PowerPicture } from '../widgets/portrait.tsx';

interface Props {
  pack: Pack;
  hero: HeroClass;
}

function Power({ pack, hero, power }: Props & { power: Ability }): JSX.Element {
  return (
    <li class="well hero-power">
      <div class="row">
        <span class="medal">
          <PowerPicture pack={pack} of={power} />
        </span>
        <strong class="grow">{packText(power.name)}</strong>
        <Keys presses={powerPresses(pack, power)} />
        <span class="price">
          <Icon name="flame" label={t('power.rage')} />
          {power.cost}
        </span>
      </div>
      <p>{packText(power.description)}</p>
      <FactList facts={castFacts(pack, power, newHeroSubject(pack, hero))} />
    </li>
  );
}

/** All that is known of a hero as it starts a match. `children` come after its powers. */
export function HeroSheet({ pack, hero, children }: Props & { children?: ComponentChildren }): JSX.Element {
  return (
    // It takes the focus, so that the keyboard and a gamepad can scroll it.
    <div class="hero-sheet" role="group" tabIndex={0} aria-label={packText(hero.name)}>
      <div class="hero-about">
        <div class="row">
          <Portrait of={hero} />
          <div class="grow">
            <h3>{packText(hero.name)}</h3>
            <p>{packText(hero.description)}</p>
          </div>
        </div>
        <StatList stats={blueprintStats(hero, curveAt(pack.rules.hero.statsByLevel, 1))} />
      </div>
      <ul class="hero-powers" aria-label={t('power.powers')}>
        {powersOf(pack, hero.id).map((power) => (
          <Power key={power.id} pack={pack} hero={hero} power={power} />
        ))}
      </ul>
      <div class="hero-about">
        {children}
        <h3>{t('hero.traits')}</h3>
        <FactList facts={describeFigure(pack, hero, newHeroSubject(pack, hero))} />
      </div>
    </div>
  );
}
