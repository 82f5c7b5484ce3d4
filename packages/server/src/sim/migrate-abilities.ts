import type { BlowVerb } from '@holdline/shared/content/steps';
import type { AttributeData } from './attributes/sets.ts';
import type { Entity } from './entity.ts';
import type { Shot, WorldData } from './world.ts';

// Snapshot 4 has two more attributes, priorities, and projectiles that carry verbs.

function attribute(base: number): AttributeData {
  return { base, modifier: 0, buffShare: 0, value: base };
}

function migrateEntity(old: Entity): Entity {
  if (!old.character && !old.commander) return old;
  const attributes = { ...old.attributes, Resistance: attribute(0), DamageTaken: attribute(1) };
  if (!old.attacker) return { ...old, attributes };
  const seeks = (old.attacker.seeks as string) === 'nearest' ? 'foe' : old.attacker.seeks;
  return { ...old, attributes, attacker: { ...old.attacker, seeks, priority: 'nearest' } };
}

function migrateShot<Kind extends Shot>({ onHit = [], ...old }: Kind & { onHit?: string[] }): Kind {
  const verbs: BlowVerb[] = [
    { kind: 'damage', amount: { atk: 1 }, type: 'physical' },
    ...onHit.map((status) => ({ kind: 'effect' as const, status })),
  ];
  // The packs of these saves have no `hit` trigger, so `isAttack` changes nothing.
  return { ...(old as Kind), verbs, isAttack: true, hitsAir: true };
}

/** Takes the world of a snapshot of version 3. */
export function migrateToAbilities(old: WorldData): WorldData {
  const { entities, lobs, bodies } = old;
  return {
    ...old,
    entities: entities.map(migrateEntity),
    lobs: lobs.map(migrateShot),
    bodies: bodies.map(migrateShot),
  };
}
