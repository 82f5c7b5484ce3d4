import type { Ability, Status } from '@holdline/shared/content/abilities';
import type { Blueprint, Pack } from '@holdline/shared/content/pack';
import { abilityStep, attackVerbs, statusSteps } from '@holdline/shared/content/released-keys';

export function mapTable<Entry>(table: Record<string, Entry>, upgrade: (entry: Entry) => Entry): Record<string, Entry> {
  return Object.fromEntries(Object.entries(table).map(([id, entry]) => [id, upgrade(entry)]));
}

function figure<Figure extends Blueprint>(older: Figure): Figure {
  const attack = attackVerbs({ damageType: 'physical', onHit: older.onHit });
  return { ...older, attack, damageType: 'physical', res: 0, tags: [], lifetime: 0, priority: 'nearest' };
}

function status<Entry extends Status>(older: Entry): Entry {
  return { ...older, ...statusSteps(older), shield: 0, maxStacks: 1, actions: [], aura: null };
}

function ability(older: Ability): Ability {
  return { ...older, conditions: {}, steps: [abilityStep(older)] };
}

/** The step to version 3: the released keys become steps, and every new key is off. */
export function addAbilityLanguage(pack: Pack): Pack {
  return {
    ...pack,
    classes: mapTable(pack.classes, (older) => ({
      ...figure(older),
      actions: [],
      hitsAir: older.type === 'ranged',
      buyable: true,
      promotions: [],
    })),
    enemies: mapTable(pack.enemies, (older) => ({ ...figure(older), hitsAir: older.ranged, bounty: 0, lives: 1 })),
    skills: mapTable(pack.skills, (older) => ({ ...status(older), steps: [], hasBuff: true })),
    statuses: mapTable(pack.statuses, status),
    enemyActions: mapTable(pack.enemyActions, ability),
    powers: mapTable(pack.powers, ability),
    levels: pack.levels.map((level) => ({
      ...level,
      homeHp: pack.rules.homeHp,
      classes: null,
      waves: level.waves.map((wave) => ({ ...wave, reward: 0 })),
    })),
  };
}
