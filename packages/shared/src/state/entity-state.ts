import { schema, t, type SchemaType } from '@colyseus/schema';
import type { Priority } from '../content/steps.ts';

// An optional field costs no bytes until it is first needed.

/** One action of an entity or commander. A short action can start and stop between patches: go by `startTick`. */
export const RepData = schema(
  {
    running: t.boolean().default(false),
    /** The entity that started it. */
    instigator: t.number().default(0),
    /** -1 until it first starts. */
    startTick: t.number().default(-1),
    /** How long this run lasts, or 0 if it is instant or open-ended. It shrinks when a swing is cut off. */
    durationTicks: t.number().default(0),
    cooldownUntilTick: t.number().default(0),
    /** A status's stacks. Absent until it has more than one. */
    stacks: t.number().optional(),
    /** Until a signalled action lands or is stopped: its place, and the blows so far that may interrupt it. */
    aimX: t.number().optional(),
    aimY: t.number().optional(),
    blows: t.number().optional(),
  },
  'RepData',
);
export type RepData = SchemaType<typeof RepData>;

export const EntityState = schema(
  {
    id: t.number().default(0),
    kind: t.string<'defender' | 'enemy'>().default('defender'),
    class: t.string().default(''),
    /** A defender's seat, else -1. */
    owner: t.int8().default(-1),
    /** A defender's spot. It is -1 for an enemy, a hero and a player's summon. */
    spot: t.number().default(-1),
    level: t.number().default(1),
    rarity: t.uint8().default(1),
    bornTick: t.number().default(0),
    facingRight: t.boolean().default(true),

    /** Where a defender stands, or a hero's walk began. Use `positionAt` for any kind. */
    x: t.number().default(0),
    y: t.number().default(0),
    /** An enemy's route key, and its motion along it or a hero's along its `way`. */
    route: t.string().default(''),
    distance: t.number().default(0),
    motionTick: t.number().default(0),
    speed: t.number().default(0),
    /** The defender that holds this enemy, else 0. */
    blocker: t.number().default(0),

    health: t.number().default(0),
    healthMax: t.number().default(0),
    attackDamage: t.number().default(0),
    moveSpeed: t.number().default(0),
    defense: t.number().default(0),
    range: t.number().default(0),
    attackInterval: t.number().default(0),

    /** The last hit and heal. Those that fall between two patches are summed. */
    hitTick: t.number().default(-1),
    hitAmount: t.number().default(0),
    healTick: t.number().default(-1),
    healAmount: t.number().default(0),

    /** By tag: swings, skill, upgrade, triggered actions, and an `Effect.<status>` for each status carried. */
    actions: t.map(RepData),

    /** The parts of `hitAmount` that were not physical. Absent is 0, as for the next two. */
    hitMagic: t.number().optional(),
    hitPure: t.number().optional(),
    /** What shields took at `hitTick`, which is no part of `hitAmount`. */
    hitAbsorbed: t.number().optional(),
    /** What is left of all its shields. */
    shield: t.number().optional(),
    /** Absent is `nearest`. */
    priority: t.string<Priority>().optional(),
    /** When its lifetime ends, if it has one. */
    expiresTick: t.number().optional(),
    /** All that a promoted unit has cost. For any other, use `unitWorth`. */
    worth: t.number().optional(),

    /** While a hero walks: its way on from x, y. Use `wayOfHero`. */
    way: t.string().optional(),
    /** While a hero dashes: the tick from which it goes at `moveSpeed` again. */
    dashUntilTick: t.number().optional(),
    /** When a hero that has sprinted has all its breath back. */
    restedTick: t.number().optional(),
    /** While a hero is down: when it fell, and when it returns at the keep. */
    downTick: t.number().optional(),
    returnTick: t.number().optional(),
    /** While a teammate's hero stands by it: that one's id, and when it will be raised. */
    rescuer: t.number().optional(),
    raisedTick: t.number().optional(),

    /** True if its skill fires by itself. */
    autoSkill: t.boolean().optional(),
  },
  'EntityState',
);
export type EntityState = SchemaType<typeof EntityState>;

export const SPENT = 0;

/** A slot for one projectile at a time, which it holds as its launch. */
export const ProjectileState = schema(
  {
    /** Counts up with each launch, and is `SPENT` while the slot is empty. */
    id: t.number().default(SPENT),
    /** Its id in the pack. */
    class: t.string().default(''),
    source: t.number().default(0),
    launchTick: t.number().default(0),
    x: t.number().default(0),
    y: t.number().default(0),
    /** A lobbed one lands on this entity, after the pack's flight time. */
    target: t.number().default(0),
    /** A straight one flies at this angle, in radians, at the pack's speed, until it is spent. */
    angle: t.number().default(0),
  },
  'ProjectileState',
);
export type ProjectileState = SchemaType<typeof ProjectileState>;

/**
 * - `death`, `leak`, `retreat`, `vanish`: `entity` has left the field. `amount` is the blow that killed it, and `name` is
 *   that blow's type if it wasn't physical.
 * - `down`: the hero `entity` has fallen, by such a blow. It stays in the state.
 * - `revive`: the hero `entity` is up again at x, y. `seat` is its rescuer's, or -1 if it has returned at the keep.
 * - `impact`: the straight projectile of class `name` struck at x, y.
 * - `ability`: the action tagged `name` took effect at x, y; `amount` is the factor on its damage. If its trigger has an
 *   `other`, that one stood at toX, toY.
 * - `arc`: a step of the action tagged `name` picked `entity`, at toX, toY, by a `count` or a `chain`. It came from x, y,
 *   which in a chain is the target before. `amount` counts the hops from 0.
 * - `push`: `entity` was moved `amount` px back along its route, from x, y to toX, toY.
 * - `summon`: `entity`, of class `name`, was summoned from x, y to toX, toY.
 * - `credits`: `seat` got `amount`. `name` is `bounty` or `step`, from `entity` at x, y, or `reward`, which has no place.
 * - `combo`: the team combo `name` fired.
 * - `interrupt`: the signalled action tagged `name` of `entity`, at x, y, was stopped before it landed.
 */
export type CueKind =
  | 'death'
  | 'leak'
  | 'retreat'
  | 'vanish'
  | 'down'
  | 'revive'
  | 'impact'
  | 'ability'
  | 'arc'
  | 'push'
  | 'summon'
  | 'credits'
  | 'combo'
  | 'interrupt';

/** Something that happened and left nothing else in the state. It stays for a moment, so that replays have it. */
export const CueState = schema(
  {
    kind: t.string<CueKind>().default('death'),
    tick: t.number().default(0),
    entity: t.number().default(0),
    /** The player behind it, else -1. */
    seat: t.int8().default(-1),
    name: t.string().default(''),
    x: t.number().default(0),
    y: t.number().default(0),
    amount: t.number().default(0),
    toX: t.number().optional(),
    toY: t.number().optional(),
  },
  'CueState',
);
export type CueState = SchemaType<typeof CueState>;
