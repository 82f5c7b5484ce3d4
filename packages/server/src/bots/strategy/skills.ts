import type { Skill } from '@holdline/shared/content/abilities';
import { defenderClass, required } from '@holdline/shared/content/pack';
import type { Step } from '@holdline/shared/content/steps';
import { ActionTag } from '@holdline/shared/rules/tags';
import { distanceBetween, isReady } from '../api/helpers.ts';
import type { Fighter, Turn, Unit } from '../api/turn.ts';
import { canAct, isBusy, isUp } from './activity.ts';
import { SUMMON_REACH_PX } from './influence.ts';
import { MAX_CONSIDERED, turnNumber, sample } from './sample.ts';
import { benefits, foesFor, friendsFor, isPayout, stepsToWeigh } from './targets.ts';

/** Bounds the search for an ally that would gain, which looks at every enemy for each. */
const MAX_ALLIES_ASKED = 4;

function hasTarget(turn: Turn<object>, unit: Unit, step: Step): boolean {
  const { to, verbs } = step;
  if (isPayout(step)) return true;
  const isWithin = (radius: number) => (other: Fighter) => distanceBetween(other, unit) <= radius;
  const gains = (friend: Unit): boolean => benefits(turn, friend, verbs, unit.attackDamage);
  if (typeof to === 'string')
    return gains(unit) || (verbs.some(({ kind }) => kind === 'summon') && turn.enemies.some(isWithin(SUMMON_REACH_PX)));
  const isInArea = isWithin(to.radius ?? Infinity);
  if (to.who === 'foes') return foesFor(turn, to, verbs).some(isInArea);
  const friends = friendsFor(turn, to).filter(
    (friend) => isInArea(friend) && (to.except !== 'self' || friend !== unit),
  );
  return sample(friends, MAX_ALLIES_ASKED, turnNumber(turn)).some(gains);
}

function isWorthUsing(turn: Turn<object>, unit: Unit, skill: Skill): boolean {
  return (skill.hasBuff && isBusy(turn, unit)) || stepsToWeigh(skill).some((step) => hasTarget(turn, unit, step));
}

/** Starts one charged skill that would do some good now. */
export function useSkill(turn: Turn<object>): void {
  const { pack, me, hero, tick } = turn;
  const standing = hero && isUp(hero) && !hero.goal ? [hero] : [];
  const charged = [...standing, ...turn.units].flatMap((unit) => {
    if (unit.owner !== me.seat || unit.autoSkill || !isReady(unit, ActionTag.Skill, tick) || !canAct(unit)) return [];
    const id = defenderClass(pack, unit.class)?.skill ?? null;
    const skill = id === null ? null : required(pack.skills, id);
    return skill && !skill.passive ? { unit, skill } : [];
  });
  const considered = sample(charged, MAX_CONSIDERED.skills, turnNumber(turn));
  const chosen = considered.find(({ unit, skill }) => isWorthUsing(turn, unit, skill));
  if (chosen) void turn.request('startAction', { action: ActionTag.Skill, unit: chosen.unit.id });
}
