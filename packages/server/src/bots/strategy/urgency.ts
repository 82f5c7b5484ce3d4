import { required } from '@holdline/shared/content/pack';
import { clamp } from '@holdline/shared/rules/numbers';
import type { Enemy, Turn } from '../api/turn.ts';

/** A power is used when its score is at least this. */
export const GOOD_SCORE = 3;
/** An enemy this near the keep is reason enough to use a power. */
const NEAR_KEEP_PX = 250;

export function isAboutToLeak({ pack }: Turn<object>, enemy: Enemy): boolean {
  return enemy.blocker === 0 && enemy.distanceLeft < NEAR_KEEP_PX && required(pack.enemies, enemy.class).lives > 0;
}

/** How many ordinary enemies this one counts as. */
export function urgency(turn: Turn<object>, enemy: Enemy): number {
  const { boss, lives } = required(turn.pack.enemies, enemy.class);
  const isFatal = lives > 1 && lives >= turn.homeHp;
  return isAboutToLeak(turn, enemy) || boss || isFatal ? GOOD_SCORE : clamp(lives, 1, GOOD_SCORE);
}
