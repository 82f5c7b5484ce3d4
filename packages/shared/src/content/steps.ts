// The language of abilities: when (a trigger), if (conditions), do (verbs), to whom (a target).
import type { LocalText } from './text.ts';

export const DAMAGE_TYPES = ['physical', 'magic', 'pure'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** `first` and `last` go by the distance left to the keep, and `strongest` and `weakest` by HP now. */
export const PRIORITIES = ['nearest', 'first', 'last', 'strongest', 'weakest'] as const;
export type Priority = (typeof PRIORITIES)[number];

export type TriggerName = 'spawn' | 'ready' | 'hit' | 'hurt' | 'kill' | 'death' | 'blocked' | 'wave';

/** By pack key. All that are given must hold. */
export interface Conditions {
  hp_below?: number;
  other_hp_below?: number;
  has?: string;
  lacks?: string;
  other_has?: string;
  other_lacks?: string;
  chance?: number;
  every?: number;
}

/** The sum of its terms. */
export interface Amount {
  base?: number;
  /** A factor on the owner's attack power. */
  atk?: number;
  /** A factor on the recipient's max HP. */
  hpMax?: number;
  /** A factor on the HP that the triggering blow took. */
  hpLost?: number;
}

export const SIDES = ['foes', 'allies', 'own_units'] as const;
export type Who = (typeof SIDES)[number];

export interface Selector {
  who: Who;
  around: 'self' | 'other' | 'pointer';
  /** Absent for the whole map. A radius of 0 in a pack is read as absent. */
  radius?: number;
  except?: 'self' | 'other';
  has?: string;
  lacks?: string;
  /** At most this many, the best `by` first. */
  count?: number;
  by: Priority;
  /** Each later target is sought around the one before, and gets this share of that one's amount. */
  chain?: number;
}

/** `pointer` is a power's aim: a place with nobody in it, to summon at or shoot toward. */
export type Target = 'self' | 'other' | 'pointer' | Selector;

/** What a custom step acts on. */
export const STEP_AIMS = ['figure', 'place', 'owner'] as const;
export type StepAim = (typeof STEP_AIMS)[number];
export type StepValue = number | boolean | string;

/** The fields of each verb, by its pack key. */
export interface Verbs {
  /** Without `type`, it is the owner's. */
  damage: { amount: Amount; type?: DamageType };
  heal: { amount: Amount };
  effect: { status: string };
  dispel: { status: string };
  /** An id in `enemies` if an enemy does it, else in `classes`. */
  summon: { figure: string; count: number };
  push: { distance: number };
  /** With `onHit`, the projectile also gives the shooter's `onHit` statuses. */
  shoot: { projectile: string; amount: Amount; type?: DamageType; onHit?: boolean };
  credits: { credits: number };
  rage: { rage: number };
  vanish: Record<never, never>;
  /** Any verb that a program adds in code. Its pack key is `name`. */
  custom: {
    name: string;
    aim: StepAim;
    values: Record<string, StepValue>;
    /** The keys whose values are ids. */
    references: Record<string, 'status' | 'figure'>;
    /** It may hold `{to}`, `{key}` and `{key%}`. */
    description: LocalText;
  };
}

export type Verb<Kind extends keyof Verbs = keyof Verbs> = { [Each in Kind]: { kind: Each } & Verbs[Each] }[Kind];

/** What an attack or a projectile does to each victim. */
export type BlowVerb = Verb<'damage' | 'effect'>;

/** Each target in turn gets all the verbs. A step of `do` has one verb, and the released keys may give several. */
export interface Step {
  to: Target;
  verbs: Verb[];
}

export interface Aura {
  /** The status that those in the radius carry. */
  effect: string;
  who: Who;
  /** 0 is the whole map. */
  radius: number;
}
