import type { Ability, Status } from '@holdline/shared/content/abilities';
import type { EnemyClass, Pack, UnitClass } from '@holdline/shared/content/pack';
import type { DamageType } from '@holdline/shared/content/steps';

export type Figure = UnitClass | EnemyClass;

/** What a blueprint's stats are multiplied by, for its level, its rarity and the match's scaling. */
export interface Scale {
  hp: number;
  atk: number;
  def: number;
}

export function evenScale(factor: number): Scale {
  return { hp: factor, atk: factor, def: factor };
}

/** Whose abilities are described. What isn't known is left out, and the text then gives a formula. */
export interface Subject {
  side: 'player' | 'enemy';
  atk?: number;
  damageType?: DamageType;
  /** Its summons have this too. */
  scale?: Scale;
}

export function subjectOf(figure: Figure, scale?: Scale, atk = scale && figure.atk * scale.atk): Subject {
  return { side: 'speed' in figure ? 'enemy' : 'player', atk, damageType: figure.damageType, scale };
}

/** Something that a line names, and that gets a line of its own further down. */
export type Mention = { subject: Subject } & (
  { kind: 'status'; of: Status } | { kind: 'action'; of: Ability } | { kind: 'summon'; of: Figure }
);

export interface Context {
  pack: Pack;
  subject: Subject;
  mention(mention: Mention): void;
}
