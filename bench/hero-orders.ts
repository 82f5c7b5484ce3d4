import type { ActionRequest } from '@holdline/shared/protocol/requests';
import { HeroTag } from '@holdline/shared/rules/tags';

export const ORDERS_PER_SECOND = 2;

/** `roaming` heroes are sent all over the road, and never arrive. `fighting` ones arrive, block and strike between orders. */
export type HeroPlay = 'roaming' | 'fighting';

/** The stretch of the standard battle's road that has enemies on it. */
const ROAD = { left: 250, width: 1000, y: 700 };
const HOP_PX = 30;
/** An irrational step, so that places don't repeat, and have the fractions that a pointer gives. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** A seat's nth order. */
export function heroOrder(play: HeroPlay, seat: number, turn: number): ActionRequest {
  const share = ((turn + 7 * seat) * GOLDEN) % 1;
  const x = play === 'roaming' ? ROAD.width * share : (ROAD.width * seat) / 4 + HOP_PX * (share + (turn % 2));
  return { action: HeroTag.Move, x: ROAD.left + x, y: ROAD.y + share };
}
