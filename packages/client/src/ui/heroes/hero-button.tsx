import type { Pack } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chosenHero } from '../../storage/choices.ts';
import { rememberedHero } from '../../storage/remembered-hero.ts';
import { packText, t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Portrait } from '../widgets/portrait.tsx';
import { HeroDialog } from './hero-dialog.tsx';

/** Shows and changes the hero of the player's next match. It stands beside each button that skips the lobby. */
export function HeroButton({ pack }: { pack: Pack }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const hero = rememberedHero(pack);
  if (!hero || Object.keys(pack.heroes).length < 2) return null;
  return (
    <>
      <Button class="hero-button" onClick={() => setOpen(true)}>
        <Portrait of={hero} />
        <span>
          <span class="clip">{packText(hero.name)}</span> <small>{t('hero.change')}</small>
        </span>
      </Button>
      {open && (
        <HeroDialog
          pack={pack}
          first={hero}
          onChoose={({ id }) => {
            chosenHero.value = id;
            setOpen(false);
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
