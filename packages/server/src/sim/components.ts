import type { Point } from '@holdline/shared/content/level';
import { distanceAt, type Motion } from '@holdline/shared/rules/motion';
import { StateTag, type SwingTag } from '@holdline/shared/rules/tags';
import type { Attributes, HealthSet, Modified, PawnSet, SurvivorSet } from './attributes/sets.ts';

// Everything here is plain JSON. Entities name each other by id, and 0 is nobody.

export const NOBODY = 0;

/**
 * The key under which a replicator keeps its copy of a pawn or an action, since a map to it costs several cache misses
 * a change. No rule reads it, and JSON leaves it out.
 */
export const REPLICA = Symbol('replica');

/** Most lists of tags are empty, and are read often. Sharing one spares a cache miss for each. */
export const NO_TAGS: readonly string[] = [];

/** A list of tags is replaced and never edited, so it can be shared, and a loop over it is undisturbed. */
export function withTags(tags: readonly string[], more: readonly string[]): readonly string[] {
  return tags.length === 0 ? more : tags.concat(more);
}

/** Takes out one of `tag`. */
export function withoutTag(tags: readonly string[], tag: string): readonly string[] {
  const index = tags.indexOf(tag);
  if (index < 0) return tags;
  return tags.length === 1 ? NO_TAGS : tags.toSpliced(index, 1);
}

/** Who caused something. It holds enough to give credit after that entity has gone. */
export interface Instigator {
  id: number;
  seat: number;
  blueprint: string;
}

/** One action on one entity. The first five fields are its RepData. */
export interface ActionState {
  running: boolean;
  instigator: Instigator;
  startTick: number;
  /** 0 for an action that is instant or open-ended. */
  durationTicks: number;
  cooldownUntilTick: number;
  /** Its key in the pack's catalog. */
  definition: string;
  aim: Point | null;
  /** What a team combo multiplies this run's damage by. */
  boost: number;
  [REPLICA]?: unknown;
}

export type Removal = 'death' | 'leak' | 'retreat';

/** Every entity has an action component: attributes, actions and tags. */
interface ActionComponent<Set> extends Instigator {
  attributes: Attributes<Set>;
  modified: readonly Modified[];
  actions: Record<string, ActionState>;
  /** The tags of the actions whose `tick` is being called. */
  ticking: readonly string[];
  /** The tags of actions that answer changes to its attributes. */
  listening: readonly string[];
  /** Granted tags, once for each grant. */
  tags: readonly string[];
  /** Set as it leaves play. The store lets go of it when the next tick begins. */
  removal: Removal | null;
}

export interface Keep extends ActionComponent<typeof HealthSet> {
  kind: 'keep';
}

export interface Commander extends ActionComponent<typeof SurvivorSet> {
  kind: 'commander';
  /** Credits a second. */
  income: number;
  score: { damage: number; healing: number; blocks: number };
}

export interface Attacker {
  seeks: 'nearest' | 'injured' | 'blocker';
  target: number;
  /** The attack timer: what it had counted before, and since when it has been counting on, if it is. */
  countedTicks: number;
  countingSinceTick: number | null;
  /** AttackReady: it may start a swing. */
  ready: boolean;
}

/** The animation of a running attack or heal. */
export interface Swing {
  tag: SwingTag;
  /** When its `hit` or `emit` frame begins, or null once that has fired. */
  eventTick: number | null;
  lastTick: number;
}

export interface Walker extends Motion {
  route: string;
  /** How far along it is, if a blocker has just pulled it up short of where its motion would have it. */
  pulledUpAt: number | null;
  leg: number;
}

export interface Blocker {
  capacity: number;
  enemies: number[];
}

/** Defenders and enemies have the same fields in the same order, so that a system's loop sees one object shape. */
interface PawnComponents extends ActionComponent<typeof PawnSet>, Point {
  level: number;
  rarity: number;
  bornTick: number;
  facingRight: boolean;
  attacker: Attacker;
  swing: Swing | null;
  [REPLICA]?: unknown;
}

export interface Defender extends PawnComponents {
  kind: 'defender';
  /** Null in a scenario. */
  spot: number | null;
  blocker: Blocker;
  walker: null;
  blockedBy: typeof NOBODY;
}

export interface Enemy extends PawnComponents {
  kind: 'enemy';
  spot: null;
  blocker: null;
  walker: Walker;
  blockedBy: number;
}

export type Pawn = Defender | Enemy;
export type Entity = Keep | Commander | Pawn;

export function isPawn(entity: Entity): entity is Pawn {
  return entity.kind === 'defender' || entity.kind === 'enemy';
}

/** How far along its route it is, given the last tick in which walkers have moved. */
export function travelledBy(walker: Walker, tick: number): number {
  return walker.pulledUpAt ?? distanceAt(walker, tick);
}

export function isInjured({ attributes }: Pawn): boolean {
  return attributes.Health < attributes.HealthMax;
}

export function hasTag(entity: Entity, tag: string): boolean {
  return entity.tags.length > 0 && entity.tags.includes(tag);
}

/** A copy that is safe to store. */
export function asInstigator({ id, seat, blueprint }: Instigator): Instigator {
  return { id, seat, blueprint };
}

/** Locked or stunned: it neither moves nor counts toward its next attack. */
export function isHeldUp(pawn: Pawn): boolean {
  return hasTag(pawn, StateTag.Locked) || hasTag(pawn, StateTag.Stunned);
}
