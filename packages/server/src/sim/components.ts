import type { Point } from '@holdline/shared/content/level';
import type { Priority } from '@holdline/shared/content/steps';
import type { Motion } from '@holdline/shared/rules/motion';
import type { SwingTag } from '@holdline/shared/rules/tags';

// Components are plain JSON, and are saved as they are. They refer to entities by id, and 0 means nobody.

/** What an entity can have. `prefabs/` has the usual mixes, and `queries.ts` names those that systems ask for. */
export interface Components {
  /** Where its feet are. To move a walker, call `placeOnRoute`. */
  position: Point;
  character: Character;
  /** These two say which side it fights on. */
  defender: true;
  enemy: true;
  /** The id of the map's spot that it occupies. */
  spot: number;
  /** A defender that an action made. Nobody paid for it, so it can't be upgraded, retreated or given. */
  summoned: true;
  /** Its skill fires by itself. */
  autoSkill: true;
  /** All that a promoted unit has cost, which its class and level no longer tell. */
  worth: number;
  /** An endless wave's factor on hp and atk, which an enemy's summons inherit. */
  strength: number;
  /** It vanishes in this tick. */
  lifetime: { untilTick: number };
  hero: Hero;
  attacker: Attacker;
  walker: Walker;
  blocker: Blocker;
  blockable: Blockable;
  /** It is a player. It comes with the attributes of `SurvivorSet`. `income` is credits a second. */
  commander: { income: number };
  score: Score;
}

export interface Score {
  damage: number;
  healing: number;
  blocks: number;
  rescues: number;
  combos: number;
}

/** A player's body. It is a `walker` only while it walks, and a `blocker` only while it stands. */
export interface Hero {
  /** When it last came to a stand or got up, or when it fell if it is down. */
  sinceTick: number;
  /** When it has all its breath back after sprinting. */
  restedTick: number;
}

/** It is drawn on the field, and can be hurt. It comes with the attributes of `PawnSet`. */
export interface Character {
  level: number;
  rarity: number;
  bornTick: number;
  facingRight: boolean;
}

export interface Attacker {
  /** Whom it targets: a foe in reach, the most injured ally, or only its blocker. */
  seeks: 'foe' | 'injured' | 'blocker';
  /** Which foe. */
  priority: Priority;
  /** The action that it uses on its target. While it is blocked, it uses `Action.Attack` instead. */
  action: SwingTag;
  target: number;
  /** The attack timer: what it counted before it was last paused, and since when it has run, or null while paused. */
  countedTicks: number;
  countingSinceTick: number | null;
  /** The timer has reached the attack interval, so it may start a swing. */
  ready: boolean;
  swing: Readonly<Swing> | null;
}

/** The animation of a running attack or heal. */
export interface Swing {
  tag: SwingTag;
  /** When its `hit` or `emit` frame begins, or null once that has fired. */
  eventTick: number | null;
  lastTick: number;
}

/** It follows a route to the keep, or a hero's way. Only `movement.ts` writes it. */
export interface Walker extends Motion {
  /** The key of the route or the way. */
  route: string;
  /** How far along the route it is now. This is behind its motion if a blocker cut its last step short. */
  travelled: number;
  /** The index of the straight part of the route that it is on. */
  leg: number;
}

/** `combat/blocking.ts` keeps these two in step. */
export interface Blocker {
  capacity: number;
  enemies: readonly number[];
}

export interface Blockable {
  blockedBy: number;
}
