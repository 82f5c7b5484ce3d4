import type { Turn } from '../api/turn.ts';
import { usePowers } from './powers.ts';
import { buy } from './purchases.ts';
import { useSkill } from './skills.ts';
import type { Style } from './style.ts';

/** The game's own bot. It has no state and no randomness, so a restored match continues exactly as it would have. */
export function standardBot(style: Style = {}): (turn: Turn<object>) => void {
  return (turn) => {
    buy(turn, style);
    if (style.abilities === false || turn.enemies.length === 0) return;
    useSkill(turn);
    usePowers(turn);
  };
}
