import { lookup, type HeroClass, type Pack } from '@holdline/shared/content/pack';
import { firstHeroOf } from '@holdline/shared/rules/heroes';
import { chosenHero } from './choices.ts';

/** The hero that the player would have in a new match of this pack. */
export function rememberedHero(pack: Pack): HeroClass | undefined {
  return lookup(pack.heroes, chosenHero.value) ?? lookup(pack.heroes, firstHeroOf(pack));
}
