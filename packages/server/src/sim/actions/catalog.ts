import type { Pack } from '@holdline/shared/content/pack';
import type { TriggerName } from '@holdline/shared/content/steps';
import { ActionTag, effectTag, SKILL_EFFECT_TAG } from '@holdline/shared/rules/tags';
import { power } from './abilities/power.ts';
import { triggered } from './abilities/triggered.ts';
import { DefinitionKey, type ActionDefinition, type Catalog } from './definition.ts';
import { dash, move, sprint } from './hero-orders.ts';
import { place } from './place.ts';
import { promote } from './promote.ts';
import { retreat } from './retreat.ts';
import { setAutoSkill } from './set-auto-skill.ts';
import { setPriority } from './set-priority.ts';
import { skill } from './skill.ts';
import { effect } from './statuses/effect.ts';
import { swing } from './swing.ts';
import { upgrade } from './upgrade.ts';

const catalogs = new WeakMap<Pack, Catalog>();

function compile(pack: Pack): Catalog {
  const catalog = new Map<string, ActionDefinition>();
  const builtIn = [
    place,
    upgrade,
    retreat,
    promote,
    setPriority,
    setAutoSkill,
    move,
    sprint,
    dash,
    swing(ActionTag.Attack),
    swing(ActionTag.Heal),
    swing(ActionTag.RangedAttack, 'locks'),
  ];
  for (const definition of builtIn) catalog.set(definition.tag, definition);
  catalog.set(DefinitionKey.enemyAttack, swing(ActionTag.Attack, 'locks'));
  const auraEffects = new Set(
    [...Object.values(pack.statuses), ...Object.values(pack.skills)].map(({ aura }) => aura?.effect),
  );
  for (const [id, status] of Object.entries(pack.statuses))
    catalog.set(DefinitionKey.status(id), effect(effectTag(id), status, auraEffects.has(id)));
  for (const [id, data] of Object.entries(pack.skills)) {
    catalog.set(DefinitionKey.skill(id), skill(data));
    catalog.set(DefinitionKey.skillBuff(id), effect(SKILL_EFFECT_TAG, data.passive ? { ...data, duration: 0 } : data));
  }
  for (const [id, data] of Object.entries(pack.powers)) catalog.set(DefinitionKey.power(id), power(data));
  for (const [id, data] of Object.entries(pack.enemyActions)) catalog.set(DefinitionKey.triggered(id), triggered(data));
  return new Map([...catalog].map(([key, definition]) => [key, { ...definition, key }]));
}

/** Every action that a pack's entities can have. All of the pack's matches share it. */
export function catalogOf(pack: Pack): Catalog {
  const catalog = catalogs.get(pack) ?? compile(pack);
  catalogs.set(pack, catalog);
  return catalog;
}

/** `hurt` is always among them, for thorns. */
export function triggersOf({ enemyActions }: Pack): Set<TriggerName | null> {
  return new Set(['hurt', ...Object.values(enemyActions).map(({ trigger }) => trigger)]);
}
