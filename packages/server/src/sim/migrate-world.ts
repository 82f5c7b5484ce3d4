import { distanceAt, type Motion } from '@holdline/shared/rules/motion';
import { ActionTag } from '@holdline/shared/rules/tags';
import type { AttributeData } from './attributes/sets.ts';
import type { Attacker, Character, Components, Swing } from './components.ts';
import type { Entity } from './entity.ts';
import type { WorldData } from './world.ts';

// Snapshots 1 and 2 had four fixed kinds of entity. Version 3 has components.

type Unchanged = Pick<Entity, 'id' | 'seat' | 'blueprint' | 'removal' | 'actions' | 'ticking' | 'tags'>;

interface OldBase extends Unchanged {
  attributes: Record<string, number>;
  /** The parts of the attributes that had a Modifier. Any other's Base was its value. */
  modified: { tag: string; base: number; added: number; buffShare: number }[];
}

interface OldPawn extends OldBase, Character {
  kind: 'defender' | 'enemy';
  x: number;
  y: number;
  spot: number | null;
  attacker: Omit<Attacker, 'action' | 'swing'>;
  swing: Swing | null;
  blocker: Components['blocker'] | null;
  walker: (Motion & { route: string; leg: number; pulledUpAt: number | null }) | null;
  blockedBy: number;
}

type OldEntity =
  | (OldBase & { kind: 'keep' })
  | (OldBase & { kind: 'commander'; income: number; score: Components['score'] })
  | OldPawn;

function attributesOf({ attributes, modified }: OldBase): Entity['attributes'] {
  const entries = Object.entries(attributes).map(([name, value]): [string, AttributeData] => {
    const parts = modified.find(({ tag }) => tag === `Attribute.${name}`);
    return [name, { base: parts?.base ?? value, modifier: parts?.added ?? 0, buffShare: parts?.buffShare ?? 0, value }];
  });
  return Object.fromEntries(entries) as Entity['attributes'];
}

function attackActionOf({ kind, attacker: { seeks } }: OldPawn): Attacker['action'] {
  if (seeks === 'injured') return ActionTag.Heal;
  return kind === 'enemy' && (seeks as string) === 'nearest' ? ActionTag.RangedAttack : ActionTag.Attack;
}

function pawnComponents(old: OldPawn, tick: number): Partial<Components> {
  const { x, y, level, rarity, bornTick, facingRight, spot, blocker, walker, blockedBy } = old;
  const components: Partial<Components> = {
    position: { x, y },
    character: { level, rarity, bornTick, facingRight },
    attacker: { ...old.attacker, action: attackActionOf(old), swing: old.swing },
    [old.kind]: true,
  };
  if (spot !== null) components.spot = spot;
  if (blocker?.capacity) components.blocker = blocker;
  if (walker) {
    const { route, distance, motionTick, speed, leg } = walker;
    const travelled = walker.pulledUpAt ?? distanceAt(walker, tick - 1);
    components.walker = { route, distance, motionTick, speed, travelled, leg };
    components.blockable = { blockedBy };
  }
  return components;
}

function migrateEntity(old: OldEntity, tick: number): Entity {
  const { id, removal, actions, ticking, tags, seat, blueprint } = old;
  const base = { id, removal, actions, ticking, tags, seat, blueprint, attributes: attributesOf(old) };
  if (old.kind === 'keep') return base;
  if (old.kind === 'commander') return { ...base, commander: { income: old.income }, score: old.score };
  return { ...base, ...pawnComponents(old, tick) };
}

/** Takes the world of a snapshot of version 1 or 2. */
export function migrateToComponents(old: WorldData): WorldData {
  const entities = old.entities as unknown as OldEntity[];
  return { ...old, entities: entities.map((entity) => migrateEntity(entity, old.tick)) };
}
