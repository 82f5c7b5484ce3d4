import type { Boon } from '@holdline/shared/content/boon';
import { levelOf, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import { isOnOffer } from '@holdline/shared/rules/placement';
import { packIdOf } from '../../net/api.ts';
import { hasMet } from '../../storage/met.ts';
import type { Figure } from '../hud/facts/subject.ts';

export const CHAPTERS = ['enemies', 'bosses', 'defenders', 'heroes', 'boons'] as const;
export type Chapter = (typeof CHAPTERS)[number];

/** A place in the codex. */
export interface Bookmark {
  chapter: Chapter;
  id?: string;
}

export interface Entry {
  of: Figure | Boon;
  isMet: boolean;
}

/** The first level's classes need no introduction. */
export function isStartingClass(pack: Pack, unitClass: UnitClass): boolean {
  return isOnOffer(levelOf(pack, 1), unitClass);
}

/** The number of the first level that has an enemy in its waves or a class on offer, or 0 if none does. */
export function firstLevelOf({ levels }: Pack, figure: Figure): number {
  return (
    levels.findIndex((level) =>
      'buyable' in figure
        ? isOnOffer(level, figure)
        : level.waves.some(({ enemyTypes }) => Object.hasOwn(enemyTypes, figure.id)),
    ) + 1
  );
}

function inOrderOfLevels<Each extends Figure>(pack: Pack, figures: Each[]): Each[] {
  const rank = (figure: Each): number => firstLevelOf(pack, figure) || pack.levels.length + 1;
  return figures.sort((a, b) => rank(a) - rank(b));
}

export function entriesOf(pack: Pack, chapter: Chapter): Entry[] {
  const packId = packIdOf(pack);
  switch (chapter) {
    case 'enemies':
    case 'bosses':
      return inOrderOfLevels(pack, Object.values(pack.enemies))
        .filter(({ boss }) => boss === (chapter === 'bosses'))
        .map((of) => ({ of, isMet: hasMet('enemy', of.id, packId) }));
    case 'defenders':
      return inOrderOfLevels(pack, Object.values(pack.classes))
        .filter(({ buyable }) => buyable)
        .map((of) => ({ of, isMet: isStartingClass(pack, of) || hasMet('class', of.id, packId) }));
    case 'heroes':
      return Object.values(pack.heroes).map((of) => ({ of, isMet: true }));
    case 'boons':
      return Object.values(pack.boons)
        .sort((a, b) => Number(a.twist) - Number(b.twist))
        .map((of) => ({ of, isMet: hasMet('boon', of.id, packId) }));
  }
}
