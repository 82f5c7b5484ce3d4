import { defenderClass } from '@holdline/shared/content/pack';
import { StateTag } from '@holdline/shared/rules/tags';
import { canTarget, distanceBetween } from '../api/helpers.ts';
import type { Hero, Turn, Unit } from '../api/turn.ts';

/** A healer's skill waits for an ally below this share of its HP. */
const BADLY_HURT = 0.7;

export function canAct(unit: Unit): boolean {
  return !unit.tags.includes(StateTag.Stunned);
}

export function isUp({ down }: Hero): boolean {
  return down === null;
}

/** Whether the unit has somebody to strike or to heal, while there are enemies about. */
export function isBusy({ pack, units, enemies }: Turn<object>, unit: Unit): boolean {
  if (enemies.length === 0) return false;
  if (defenderClass(pack, unit.class)?.healer)
    return units.some((ally) => ally.health < ally.healthMax * BADLY_HURT && distanceBetween(ally, unit) <= unit.reach);
  return enemies.some(
    (enemy) =>
      enemy.blocker === unit.id || (distanceBetween(enemy, unit) <= unit.reach && canTarget(pack, unit, enemy)),
  );
}
