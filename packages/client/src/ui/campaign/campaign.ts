import type { Level } from '@holdline/shared/content/level';
import { lookup, type EnemyClass, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import type { Sprite } from '@holdline/shared/content/sprite';
import { localText, type LocalText } from '@holdline/shared/content/text';
import { rosterOf } from '@holdline/shared/rules/placement';
import { enemiesOf } from '@holdline/shared/rules/waves';

export interface Act {
  /** Undefined for a stretch of levels that name no act. */
  name?: LocalText;
  levels: { level: Level; number: number }[];
}

export function actsOf({ levels }: Pick<Pack, 'levels'>): Act[] {
  const idOf = (name?: LocalText): string => (name ? localText(name) : '');
  const acts: Act[] = [];
  for (const [index, level] of levels.entries()) {
    const entry = { level, number: index + 1 };
    const last = acts.at(-1);
    if (last && idOf(last.name) === idOf(level.act)) last.levels.push(entry);
    else acts.push({ name: level.act, levels: [entry] });
  }
  return acts;
}

/** The campaign map's picture. A pack has no map unless every level has a pin, since one without couldn't be chosen. */
export function mapPictureOf({ visuals, levels }: Pick<Pack, 'visuals' | 'levels'>): Sprite | undefined {
  const picture = lookup(visuals, 'campaign_map');
  return picture?.image && levels.every(({ pin }) => pin) ? picture : undefined;
}

/** What no earlier level has. The first level's classes are left out, as they are all new. */
export function introducedBy(pack: Pack, number: number): (EnemyClass | UnitClass)[] {
  const [seen = [], ...earlier] = pack.levels
    .slice(0, number)
    .map((level) => [...enemiesOf(pack, level), ...(number > 1 ? rosterOf(pack, level) : [])])
    .reverse();
  const known = new Set(earlier.flat());
  return seen.filter((figure) => !known.has(figure));
}
