import type { Ability } from '@holdline/shared/content/abilities';
import type { Pack } from '@holdline/shared/content/pack';
import { DEFAULT_RULES } from '@holdline/shared/content/rules';
import { mapTable } from './add-ability-language.ts';

function ability(older: Ability): Ability {
  return { ...older, usesHero: false };
}

/** The step to version 4. The pack has no heroes, so their rules change nothing. */
export function addHeroes(pack: Pack): Pack {
  return {
    ...pack,
    rules: { ...pack.rules, hero: DEFAULT_RULES.hero },
    heroes: {},
    enemyActions: mapTable(pack.enemyActions, ability),
    powers: mapTable(pack.powers, ability),
  };
}
