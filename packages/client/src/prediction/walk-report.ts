import type { Point } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import type { Walk } from '@holdline/shared/rules/motion';
import { HeroTag, StateTag } from '@holdline/shared/rules/tags';
import type { EntityState } from '@holdline/shared/state/entity-state';
import { tagsOf } from '@holdline/shared/state/entity-tags';
import { isDown } from './unit-options.ts';

/** What a patch says of a hero's motion. It is a copy, since the next patch changes the state in place. */
export interface WalkReport extends Walk, Point {
  moveSpeed: number;
  sprints: boolean;
  /** When its last move and its last dash were ordered, or -1. */
  moveTick: number;
  dashTick: number;
  /** Stunned or locked. */
  isHeld: boolean;
  isDown: boolean;
}

export function walkReportOf(pack: Pack, hero: EntityState): WalkReport {
  const { x, y, way, distance, motionTick, speed, dashUntilTick, moveSpeed, actions } = hero;
  return {
    ...{ x, y, way, distance, motionTick, speed, dashUntilTick, moveSpeed },
    sprints: actions.get(HeroTag.Sprint)?.running ?? false,
    moveTick: actions.get(HeroTag.Move)?.startTick ?? -1,
    dashTick: actions.get(HeroTag.Dash)?.startTick ?? -1,
    isHeld: tagsOf(pack, hero).some((tag) => tag === StateTag.Stunned || tag === StateTag.Locked),
    isDown: isDown(hero),
  };
}
