import { required } from '@holdline/shared/content/pack';
import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
import { heal } from '../combat/health.ts';
import { NOBODY } from '../entity.ts';
import { Heroes } from '../queries.ts';
import type { World } from '../world.ts';

/** A hero with nobody to fight heals once a second. It comes from the keep, so that it is no player's score. */
export function restHeroes(world: World): void {
  if (world.data.tick % TICKS_PER_SECOND !== 0) return;
  for (const hero of world.entities.query(Heroes)) {
    const { restHeal } = required(world.pack.heroes, hero.blueprint);
    if (hero.attacker.target === NOBODY) heal(world, hero, restHeal * hero.attributes.HealthMax.value, world.keep);
  }
}
