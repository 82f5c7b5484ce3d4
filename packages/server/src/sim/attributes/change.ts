import { MAX_RAGE } from '@holdline/shared/content/rules';
import type { Entity, Instigator } from '../entity.ts';
import type { AttributeChange } from '../events.ts';
import { Work } from '../work-budget.ts';
import type { World } from '../world.ts';
import { Attribute, ATTRIBUTE_NAMES, type AttributeData, type AttributeName, type AttributeTag } from './sets.ts';

/** `SetBuffShare` is for statuses, which calculate the whole share again so that a buff comes off exactly. */
export type ChangeKind = 'AddBase' | 'AddModifier' | 'OverrideBase' | 'SetBuffShare';

/** Health below this is a rounding error, and counts as 0. */
const HEALTH_EPSILON = 1e-9;

function dataOf(entity: Entity, tag: AttributeTag): AttributeData {
  const attributes: Partial<Record<AttributeName, AttributeData>> = entity.attributes;
  const data = attributes[ATTRIBUTE_NAMES[tag]];
  if (!data) throw new Error(`Entity ${entity.id} has no ${tag}`);
  return data;
}

export function getAttribute(entity: Entity, tag: AttributeTag): number {
  return dataOf(entity, tag).value;
}

function clamp(entity: Entity, tag: AttributeTag, amount: number): number {
  if (tag === Attribute.Health)
    return amount < HEALTH_EPSILON ? 0 : Math.min(amount, entity.attributes.HealthMax.value);
  return Math.min(Math.max(amount, 0), tag === Attribute.Rage ? MAX_RAGE : Infinity);
}

/** The one way to change an attribute: change, clamp, and tell the listeners if the value moved. */
export function applyAttributeChange(
  world: World,
  entity: Entity,
  tag: AttributeTag,
  magnitude: number,
  instigator: Instigator,
  kind: ChangeKind,
  context: readonly string[] = [],
): void {
  world.budget.spend(Work.call);
  const data = dataOf(entity, tag);
  if (kind === 'AddModifier') data.modifier += magnitude;
  else if (kind === 'SetBuffShare') data.buffShare = magnitude;
  else data.base = clamp(entity, tag, kind === 'AddBase' ? data.base + magnitude : magnitude);
  world.entities.edit(entity);
  const before = data.value;
  const after = (data.value = clamp(entity, tag, data.base + data.modifier + data.buffShare * data.base));
  if (after === before) return;
  world.events.emit('attributeChanged', { entity, tag, before, after, instigator, context });
  if (tag === Attribute.HealthMax) applyAttributeChange(world, entity, Attribute.Health, 0, instigator, 'AddBase');
}

/** Not for rules, since a listener isn't saved. A rule uses `REACTIONS`. */
export function listenToAttribute(
  world: World,
  entity: Entity,
  tag: AttributeTag,
  listener: (change: AttributeChange) => void,
): () => void {
  return world.events.on('attributeChanged', (change) => {
    if (change.entity === entity && change.tag === tag) listener(change);
  });
}
