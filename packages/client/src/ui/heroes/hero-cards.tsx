import type { HeroClass, Pack } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { packText, t } from '../../strings/t.ts';
import { Portrait } from '../widgets/portrait.tsx';

interface Props {
  pack: Pack;
  value: HeroClass;
  /** The dialog then opens with the focus on the chosen card. */
  inDialog?: boolean;
  onChange: (hero: HeroClass) => void;
}

/** A row of the pack's heroes, which scrolls if there are many. */
export function HeroCards({ pack, value, inDialog, onChange }: Props): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = row.current;
    const card = element?.querySelector<HTMLElement>('[aria-pressed=true]');
    // `scrollIntoView` would scroll the page too.
    if (element && card) element.scrollLeft = card.offsetLeft - (element.clientWidth - card.offsetWidth) / 2;
  }, []);
  return (
    <div ref={row} class="hero-cards" role="group" aria-label={t('hero.heroes')}>
      {Object.values(pack.heroes).map((hero) => (
        <button
          key={hero.id}
          type="button"
          class="hero-card"
          data-hero={hero.id}
          aria-pressed={hero === value}
          autofocus={inDialog && hero === value}
          onClick={() => onChange(hero)}
        >
          <Portrait of={hero} />
          <span class="clip">{packText(hero.name)}</span>
        </button>
      ))}
    </div>
  );
}
