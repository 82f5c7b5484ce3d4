import type { HeroClass, Pack } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { packText, t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { HeroCards } from './hero-cards.tsx';
import { HeroCombos, type Mate } from './hero-combos.tsx';
import { HeroSheet } from './hero-sheet.tsx';

interface Props {
  pack: Pack;
  first: HeroClass;
  /** The bot that the hero is for. Absent if it is for the player. */
  name?: string;
  /** Absent outside a match. */
  mates?: Mate[];
  note?: string;
  onChoose: (hero: HeroClass) => void;
  onClose: () => void;
}

/** Compares the heroes. Looking at one doesn't choose it. */
export function HeroDialog({ pack, first, name, mates, note, onChoose, onClose }: Props): JSX.Element {
  const [hero, setHero] = useState(first);
  const title = name === undefined ? t('hero.choose') : t('hero.chooseFor', { name });
  return (
    <Dialog class="hero-dialog" title={title} onClose={onClose}>
      <HeroCards inDialog pack={pack} value={hero} onChange={setHero} />
      <HeroSheet key={hero.id} pack={pack} hero={hero}>
        {mates && Object.keys(pack.teamCombos).length > 0 && <h3>{t('hero.combos')}</h3>}
        {mates && <HeroCombos pack={pack} hero={hero} name={name} mates={mates} />}
      </HeroSheet>
      <div class="hero-confirm">
        {note && <p class="hint">{note}</p>}
        <Button tone="gold" icon="check" onClick={() => onChoose(hero)}>
          {t(name === undefined ? 'hero.play' : 'hero.give', { hero: packText(hero.name) })}
        </Button>
      </div>
    </Dialog>
  );
}
