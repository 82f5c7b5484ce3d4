import type { Selector } from '../content/steps.ts';

/** The actions that every pack has. Powers and enemy actions take their tags from their ids. */
export const ActionTag = {
  Place: 'Action.Place',
  Skill: 'Action.Skill',
  Upgrade: 'Action.Upgrade',
  Retreat: 'Action.Retreat',
  /** A pack's power that has one of these two tags keeps it. */
  Promote: 'Action.Promote',
  Priority: 'Action.Priority',
  /** Not `Action.`, so that no pack can have taken it. */
  AutoSkill: 'Unit.AutoSkill',
  Attack: 'Action.Attack',
  RangedAttack: 'Action.RangedAttack',
  Heal: 'Action.Heal',
} as const;

/** The orders that a hero takes. A pack's power that has the tag of `Move` keeps it. */
export const HeroTag = {
  Move: 'Action.Move',
  Sprint: 'Hero.Sprint',
  Dash: 'Hero.Dash',
} as const;

export type SwingTag = (typeof ActionTag)['Attack' | 'RangedAttack' | 'Heal'];

/** The animation that each kind of swing plays. */
export const SWING_ANIMATIONS: Readonly<Record<SwingTag, 'attack' | 'ranged_attack' | 'heal'>> = {
  [ActionTag.Attack]: 'attack',
  [ActionTag.RangedAttack]: 'ranged_attack',
  [ActionTag.Heal]: 'heal',
};

/** The granted tags that the rules act on. A pack may grant and block by any others. */
export const StateTag = {
  /** No moving, no attack timer and no new action. */
  Stunned: 'State.Stunned',
  /** Busy: it stands still and its attack timer waits. */
  Locked: 'State.Locked',
  /** Slips out of a block, and can't be caught. */
  Unblockable: 'State.Unblockable',
  /** Never blocked. Only the attacks of a figure that hits air can target or splash it. */
  Flying: 'State.Flying',
  /** No attack targets it, unless it is in a block or revealed. */
  Hidden: 'State.Hidden',
  Revealed: 'State.Revealed',
  Invulnerable: 'State.Invulnerable',
} as const;

export const ContextTag = {
  Reflected: 'Context.Reflected',
  Periodic: 'Context.Periodic',
  Upgrade: 'Context.Upgrade',
  /** A player's power did it, even if one of their units fired it. */
  Power: 'Context.Power',
  /** The type of a loss of HP. Physical damage has neither. */
  Magic: 'Context.Magic',
  Pure: 'Context.Pure',
} as const;

/** The action that a pawn carries while a status is on it. */
export function effectTag(statusId: string): string {
  return `Effect.${statusId}`;
}

/** The action that a unit carries while its skill's buff is on it. */
export const SKILL_EFFECT_TAG = 'Buff.Skill';

/** Whether a pawn with these tags meets a selector's `has` and `lacks`. */
export function matchesTags({ has, lacks }: Pick<Selector, 'has' | 'lacks'>, tags: readonly string[]): boolean {
  return (has === undefined || tags.includes(has)) && (lacks === undefined || !tags.includes(lacks));
}
