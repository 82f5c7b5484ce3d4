import { MAX_RAGE } from '@holdline/shared/content/rules';
import { isPawn, type Entity, type Instigator } from '../components.ts';
import type { AttributeChange } from '../events.ts';
import type { World } from '../world.ts';
import { Attribute, ATTRIBUTE_NAMES, type AttributeData, type AttributeTag } from './sets.ts';

/** `SetBuffShare` is for effects, which work it out afresh so that a buff comes off exactly. */
export type ChangeKind = 'AddBase' | 'AddModifier' | 'OverrideBase' | 'SetBuffShare';

/** What binary fractions leave of HP that should be 0. */
const HEALTH_RESIDUE = 1e-9;
const NO_CONTEXT: readonly string[] = [];

export function getAttribute(entity: Entity, tag: AttributeTag): AttributeData {
  const attribute = (entity.attributes as Partial<Record<string, AttributeData>>)[ATTRIBUTE_NAMES[tag]];
  if (!attribute) throw new Error(`A ${entity.kind} has no ${tag}`);
  return attribute;
}

function clamp(entity: Entity, tag: AttributeTag, amount: number): number {
  if (tag === Attribute.Health)
    return amount < HEALTH_RESIDUE ? 0 : Math.min(amount, entity.attributes.HealthMax.value);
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
  context = NO_CONTEXT,
): void {
  const attribute = getAttribute(entity, tag);
  const before = attribute.value;
  if (kind === 'AddModifier') attribute.added += magnitude;
  else if (kind === 'SetBuffShare') attribute.buffShare = magnitude;
  else attribute.base = clamp(entity, tag, kind === 'AddBase' ? attribute.base + magnitude : magnitude);
  const after = clamp(entity, tag, attribute.base + attribute.added + attribute.buffShare * attribute.base);
  if (after === before) return;
  attribute.value = after;
  // The keep's and the commanders' few attributes are read for every patch.
  if (isPawn(entity)) world.changed.add(entity);
  world.events.emit('attributeChanged', { entity, tag, before, after, instigator, context });
  if (tag === Attribute.HealthMax) applyAttributeChange(world, entity, Attribute.Health, 0, instigator, 'AddBase');
}

/** For observers; it isn't part of a snapshot. Rules listen through an action's `onAttributeChanged`. */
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
