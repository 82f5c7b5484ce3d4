import { required } from '@holdline/shared/content/pack';
import { ActionTag, effectTag } from '@holdline/shared/rules/tags';
import { distanceBetween, isReady } from '../api/helpers.ts';
import type { Turn, Unit } from '../api/turn.ts';
import { MAX_CONSIDERED, turnNumber, sample } from './sample.ts';

/** A healer's skill waits for an ally below this share of its HP. */
const BADLY_HURT = 0.7;
const STUN_TAG = effectTag('stun');

export function canAct(unit: Unit): boolean {
  return !unit.actions.get(STUN_TAG)?.running;
}

/** Whether the unit has somebody to strike or to heal. */
export function isBusy({ pack, units, enemies }: Turn<object>, unit: Unit): boolean {
  if (required(pack.classes, unit.class).healer)
    return units.some((ally) => ally.health < ally.healthMax * BADLY_HURT && distanceBetween(ally, unit) <= unit.reach);
  return enemies.some((enemy) => enemy.blocker === unit.id || distanceBetween(enemy, unit) <= unit.reach);
}

/** Starts one charged skill whose unit is in a fight. */
export function useSkill(turn: Turn<object>): void {
  const { pack, me, tick } = turn;
  const charged = turn.units.filter((unit) => {
    if (unit.owner !== me.seat || !isReady(unit, ActionTag.Skill, tick)) return false;
    const { skill } = required(pack.classes, unit.class);
    return skill !== null && !required(pack.skills, skill).passive && canAct(unit);
  });
  const considered = sample(charged, MAX_CONSIDERED.units, turnNumber(turn));
  const unit = considered.find((each) => isBusy(turn, each));
  if (unit) void turn.request('startAction', { action: ActionTag.Skill, unit: unit.id });
}
