import { lookup, type HeroClass, type Pack } from '@holdline/shared/content/pack';
import { firstHeroOf } from '@holdline/shared/rules/heroes';
import type { Connection } from '../../net/connection.ts';
import { chosenHero } from '../../storage/choices.ts';

/** The hero that the player would have in a new match of this pack. */
export function rememberedHero(pack: Pack): HeroClass | undefined {
  return lookup(pack.heroes, chosenHero.value) ?? lookup(pack.heroes, firstHeroOf(pack));
}

/** Asks for the remembered hero, in a lobby. If the pack lacks it, the server refuses and the seat keeps its own. */
export async function askForRememberedHero(link: Pick<Connection, 'state' | 'request'>): Promise<void> {
  const hero = chosenHero.peek();
  if (hero && link.state.phase === 'lobby') await link.request('chooseHero', { hero });
}
