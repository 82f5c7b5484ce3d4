import type { Ability, Skill, Status, TeamCombo } from './abilities.ts';
import type { Boon } from './boon.ts';
import type { Level } from './level.ts';
import type { Rules } from './rules.ts';
import type { AssetId, Sprite } from './sprite.ts';
import type { BlowVerb, DamageType, Priority } from './steps.ts';
import type { LocalText } from './text.ts';

/**
 * A checked content pack: plain JSON, never changed, and the same object on the server and in clients.
 * Durations are in seconds and lengths in map pixels, unless a name says otherwise.
 */
export interface Pack {
  /** Covers everything below, and through the asset ids every picture and sound. */
  hash: string;
  rules: Rules;
  classes: Record<string, UnitClass>;
  /** Empty in a pack without heroes. No hero has the id of a class. */
  heroes: Record<string, HeroClass>;
  enemies: Record<string, EnemyClass>;
  skills: Record<string, Skill>;
  statuses: Record<string, Status>;
  projectiles: Record<string, Projectile>;
  /** Visual effects and icons, each with the one animation `idle`. */
  visuals: Record<string, Sprite>;
  /** The triggered actions of classes, enemies and statuses. Programs know it by this name. */
  enemyActions: Record<string, Ability>;
  powers: Record<string, Ability>;
  teamCombos: Record<string, TeamCombo>;
  /** The boons and twists of expeditions. */
  boons: Record<string, Boon>;
  levels: Level[];
  sounds: Record<string, AssetId | null>;
  music: Record<string, AssetId | null>;
}

export interface Blueprint {
  id: string;
  name: LocalText;
  description: LocalText;
  hp: number;
  atk: number;
  def: number;
  range: number;
  atkInterval: number;
  projectile: string | null;
  /** Where projectiles leave, from the feet of a figure that faces right. */
  muzzleX: number;
  muzzleY: number;
  /** The visual played as a projectile attack begins. */
  castVisual: string | null;
  /** Statuses that it is born with. */
  effects: string[];
  /** Statuses that its blows and projectiles give to their victim. */
  onHit: string[];
  /** What its attack does to each victim: its damage, and then `onHit`. */
  attack: BlowVerb[];
  damageType: DamageType;
  /** The share of magic damage that it resists. */
  res: number;
  /** Tags that it always has. */
  tags: string[];
  /** Ids in `enemyActions`. */
  actions: string[];
  /** It vanishes after this long; 0 for never. */
  lifetime: number;
  priority: Priority;
  /** Whether its attacks can reach a flyer. */
  hitsAir: boolean;
  sprite: Sprite;
  /** Animation event (`hit`, `emit`) to sound id. */
  sounds: Record<string, string>;
}

export interface UnitClass extends Blueprint {
  type: 'melee' | 'ranged';
  healer: boolean;
  block: number;
  cost: number;
  skill: string | null;
  buyable: boolean;
  /** The classes that it can become at the highest level. */
  promotions: string[];
  /** The pictures that replace its sprite's at level 2, 3 and so on. Read them through `spriteAt`. */
  levelImages?: (AssetId | null)[];
}

export interface HeroClass extends UnitClass {
  speed: number;
  /** How long it stays down if nobody raises it. */
  reviveTime: number;
  /** The share of its HP that it heals in each second with nobody to fight. */
  restHeal: number;
  /** Only its player has these. */
  powers: string[];
}

export interface EnemyClass extends Blueprint {
  speed: number;
  ranged: boolean;
  boss: boolean;
  /** Credits for its death, shared evenly by the party. */
  bounty: number;
  /** The keep's HP that its leak costs. */
  lives: number;
  /** The classes and heroes that do well against it, and why. */
  answers?: string[];
  advice?: LocalText;
}

export type Flight =
  | { kind: 'lobbed'; totalFlightTime: number; arcHeight: number }
  /** `pierce` counts the victims after the first; `range` is how far the body flies. */
  | { kind: 'straight'; speed: number; radius: number; pierce: number; range: number };

export interface Projectile {
  id: string;
  flight: Flight;
  /** Radius around the victim in which others are hit too; 0 for none. */
  splash: number;
  /** Points right, with the one animation `idle`. */
  sprite: Sprite;
  impactVisual: string | null;
  sounds: Record<string, string>;
}

/** Ids come from users, so `constructor` must not find something on the prototype. */
export function lookup<Value>(table: Readonly<Record<string, Value>>, id: string): Value | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}

/** For references that the pack checker has already proved. */
export function required<Value>(table: Readonly<Record<string, Value>>, id: string): Value {
  const value = lookup(table, id);
  if (value === undefined) throw new Error(`The pack has no "${id}"`);
  return value;
}

/** The class of any defender, a hero included. */
export function defenderClass(pack: Pick<Pack, 'classes' | 'heroes'>, id: string): UnitClass | undefined {
  return lookup(pack.classes, id) ?? lookup(pack.heroes, id);
}

const levelSprites = new WeakMap<Sprite, Sprite[]>();

/** How a unit of this class looks at a level. Equal arguments give the same object. */
export function spriteAt({ sprite, levelImages }: Pick<UnitClass, 'sprite' | 'levelImages'>, level: number): Sprite {
  if (!levelImages || level < 2) return sprite;
  let sprites = levelSprites.get(sprite);
  if (!sprites)
    levelSprites.set(sprite, (sprites = levelImages.map((image) => (image ? { ...sprite, image } : sprite))));
  return sprites[Math.min(level - 2, sprites.length - 1)] ?? sprite;
}

/** Levels are numbered from 1. */
export function levelOf(pack: Pack, number: number): Level {
  const level = pack.levels[number - 1];
  if (!level) throw new Error(`The pack has no level ${number}`);
  return level;
}
