import { heroLevel } from '@holdline/shared/rules/heroes';
import { renewStats } from '../attributes/stats.ts';
import { healthShareOf } from '../pawns.ts';
import { Heroes } from '../queries.ts';
import type { World } from '../world.ts';

/** All heroes have the level that the party's kills give. One that is down gets it as it rises. */
export function levelHeroes(world: World): void {
  for (const hero of world.entities.query(Heroes)) {
    const level = heroLevel(world.rules.hero, world.data.kills);
    if (level <= hero.character.level) continue;
    world.entities.set(hero, 'character', { level });
    renewStats(world, hero, healthShareOf(hero));
  }
}
