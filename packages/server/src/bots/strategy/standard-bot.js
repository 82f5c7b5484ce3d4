import { usePowers } from './powers.ts';
import { buy } from './purchases.ts';
import { useSkill } from './skills.ts';
/** The game's own bot. It keeps no memory and uses no chance, so a restored match plays on exactly as it would have. */
export function standardBot(style = {}) {
    return (turn) => {
        buy(turn, style);
        if (style.abilities === false || turn.enemies.length === 0)
            return;
        useSkill(turn);
        usePowers(turn);
    };
}
