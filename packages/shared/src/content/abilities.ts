import type { Aura, Conditions, Selector, Step, TriggerName } from './steps.ts';
import type { LocalText } from './text.ts';

/** Factors on a pawn's stats; a stat that is left alone is absent. */
export type Multipliers = Partial<Record<'atk' | 'def' | 'range' | 'atkInterval' | 'speed' | 'damageTaken', number>>;

/** What an effect does while a pawn carries it. */
export interface Status {
  id: string;
  name: LocalText;
  description: LocalText;
  /** 0 lasts for ever. */
  duration: number;
  /** 0 for no periodic call. */
  period: number;
  /** HP lost each period, ignoring defence. */
  damage: number;
  /** HP restored each period. */
  heal: number;
  /** The share of lost HP that goes back to whoever dealt it. */
  reflect: number;
  /** `damage` and `heal` as steps. Whoever gave the status is their source, and their amounts count per stack. */
  onPeriod: Step[];
  /** `reflect` as steps. They answer a blow, even a fatal one, but not periodic or reflected damage. */
  onWound: Step[];
  /** A pool of HP that absorbs damage; 0 for none. The status ends when it is empty. */
  shield: number;
  maxStacks: number;
  /** Ids in `enemyActions`, which the carrier has meanwhile. */
  actions: string[];
  aura: Aura | null;
  /** Credits a second for the carrier's owner. */
  costRegen: number;
  multipliers: Multipliers;
  /** The numbers for the status behaviours that have no field of their own here, by pack key. */
  extraKeys?: Record<string, number>;
  grants: string[];
  blockedBy: string[];
  /** Looped on the carrier. */
  visual: string | null;
}

export interface Skill extends Status {
  passive: boolean;
  /** What it does as it is used. */
  steps: Step[];
  /** False for a skill that is nothing but its steps. */
  hasBuff: boolean;
  cooldown: number;
  icon: string | null;
}

/** One step of an input combo. `limit` and `hold` are seconds, with -1 for none. */
export interface InputStep {
  /** A `KeyboardEvent.code` such as `KeyX`, or a gamepad button: `A` `B` `X` `Y` `LB` `RB` `LT` `RT`. */
  input: string;
  limit: number;
  hold: number;
}

/** Shows where an action will land, for as long as its delay lasts. That place is its steps' `pointer`. */
export interface Signal {
  radius: number;
  /** The place is that of its best target, or else the owner's. */
  at?: Selector;
}

/** How players can stop a signalled action. */
export interface Interrupt {
  /** From heroes' attacks and players' powers. */
  blows: number;
  /** The status that its owner then gets. */
  effect?: string;
}

/**
 * A commander's power, or an action that a trigger starts. `steps` has all that it does. `targets`, `radius`, `effect`,
 * `damage`, `heal`, `atkFactor` and `projectile` only repeat the pack's keys of those names, for programs that read them.
 */
export interface Ability {
  id: string;
  /** `Action.` and the id in PascalCase. */
  tag: string;
  name: LocalText;
  description: LocalText;
  /** How a power is cast: `apply` at once, `charge` on release, or `shot` by one of the player's units. */
  behaviour: string;
  /** What a request must carry: nothing, a point, or a point and one of the player's units. */
  aim: 'none' | 'point' | 'unit';
  /** Runs from `startAction` until `stopAction`. */
  held: boolean;
  /** A power whose steps have the player's hero as `self`. It is `blocked` while that is down or stunned. */
  usesHero: boolean;
  /** Rage; only powers cost anything. */
  cost: number;
  cooldown: number;
  grants: string[];
  blockedBy: string[];
  /** Null for a power. */
  trigger: TriggerName | null;
  conditions: Conditions;
  steps: Step[];
  once: boolean;
  targets: 'self' | 'own_units' | 'allies' | 'foes';
  /** Around the pointer for a power, around its owner for an enemy action; 0 is the whole map. */
  radius: number;
  /** The status given to each target. */
  effect: string | null;
  /** Attack power against each target's defence. */
  damage: number;
  heal: number;
  /** For a shot: its attack power, as a multiple of the firing unit's. */
  atkFactor: number;
  projectile: string | null;
  /** From the start to the moment that it takes effect. */
  delay: number;
  signal?: Signal;
  interrupt?: Interrupt;
  /** For a held ability: damage grows evenly over `chargeTime` to `chargeFactor` times its own. */
  chargeTime: number;
  chargeFactor: number;
  /** The caster's animation. */
  animation: string | null;
  /** Played where it takes effect, or on the caster of a shot. */
  visual: string | null;
  icon: string | null;
  sound: string | null;
  keys: InputStep[];
  gamepad: InputStep[];
}

/** Powers that different players start in turn. The last one's damage is multiplied. */
export interface TeamCombo {
  id: string;
  name: LocalText;
  description: LocalText;
  /** `limit` is the seconds allowed since the step before, with -1 for none. */
  steps: { power: string; limit: number }[];
  multiplier: number;
}

export function abilityByTag(table: Readonly<Record<string, Ability>>, tag: string): Ability | undefined {
  return Object.values(table).find((ability) => ability.tag === tag);
}
