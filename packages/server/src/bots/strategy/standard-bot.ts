import type { Turn } from '../api/turn.ts';
import { usePowers } from './powers.ts';
import { buy } from './purchases.ts';
import { useSkill } from './skills.ts';
import type { Style } from './style.ts';

/** The game's own bot. It keeps no memory and uses no chance, so a restored match plays on exactly as it would have. */
export function standardBot(style: Style = {}): (turn: Turn<object>) => void {
  return (turn) => {
    buy(turn, style);
    if (style.abilities === false || turn.enemies.length === 0) return;
    useSkill(turn);
    usePowers(turn);
  };
}
