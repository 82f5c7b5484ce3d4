import type { Ability, Status } from '@holdline/shared/content/abilities';
import type { EnemyClass, HeroClass, Pack, UnitClass } from '@holdline/shared/content/pack';
import type { DamageType } from '@holdline/shared/content/steps';
import { curveAt, statFactor } from '@holdline/shared/rules/cost';

export type Figure = UnitClass | HeroClass | EnemyClass;

export function isEnemyClass(figure: Figure): figure is EnemyClass {
  return 'bounty' in figure;
}

export function isHeroClass(figure: Figure): figure is HeroClass {
  return 'reviveTime' in figure;
}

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
  return { side: isEnemyClass(figure) ? 'enemy' : 'player', atk, damageType: figure.damageType, scale };
}

/** A hero as it starts a match. Its own stats follow the heroes' curve, and its summons follow the units'. */
export function newHeroSubject({ rules }: Pack, hero: HeroClass): Subject {
  return subjectOf(hero, evenScale(statFactor(rules, 1, 1)), hero.atk * curveAt(rules.hero.statsByLevel, 1));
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
