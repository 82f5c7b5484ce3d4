import { cached } from '@holdline/shared/cached';
import type { Status } from '@holdline/shared/content/abilities';
import { required, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import type { Step, Who } from '@holdline/shared/content/steps';
import { MAX_CONSIDERED, sample } from './sample.ts';

/** A summon fights on the road nearest its summoner, which is taken to be no further than this. */
export const SUMMON_REACH_PX = 200;

/** How far from itself a class's abilities act, on each side; 0 if none does. Trials tell what they are worth. */
export interface Influence {
  onFoes: number;
  onAllies: number;
}

const influences = new WeakMap<UnitClass, Influence>();

function areasOf({ to, verbs }: Step): { who: Who; radius?: number }[] {
  if (typeof to === 'object') return to.around === 'self' ? [to] : [];
  return to === 'self' && verbs.some(({ kind }) => kind === 'summon') ? [{ who: 'foes', radius: SUMMON_REACH_PX }] : [];
}

function measure(pack: Pack, { effects, actions, skill: skillId }: UnitClass): Influence {
  const few = <Item>(items: readonly Item[]): readonly Item[] => sample(items, MAX_CONSIDERED.statuses);
  const skills = skillId === null ? [] : [required(pack.skills, skillId)];
  const statuses: Status[] = [...skills, ...few(effects).map((id) => required(pack.statuses, id))];
  const abilities = few([...actions, ...statuses.flatMap((status) => few(status.actions))]).map((id) =>
    required(pack.enemyActions, id),
  );
  const areas = [
    ...statuses.flatMap(({ aura }) => aura ?? []),
    ...[...skills, ...abilities].flatMap(({ steps }) => few(steps).flatMap(areasOf)),
  ];
  const influence = { onFoes: 0, onAllies: 0 };
  for (const { who, radius } of areas) {
    const side = who === 'foes' ? 'onFoes' : 'onAllies';
    influence[side] = Math.max(influence[side], radius || Infinity);
  }
  return influence;
}

export function influenceOf(pack: Pack, unitClass: UnitClass): Influence {
  return cached(influences, unitClass, () => measure(pack, unitClass));
}
