import { TICKS_PER_TURN } from '../read-turn.ts';
/**
 * How many of each thing one turn weighs. The server's bots play inside a match's tick, so a turn has to be short
 * whatever the pack holds. Ordinary packs have fewer of each.
 */
export const MOST_WEIGHED = { classes: 16, spots: 64, units: 128, powers: 16, statuses: 16, routes: 32, legs: 256 };
export function roundOf({ tick }) {
    return Math.floor(tick / TICKS_PER_TURN);
}
/** At most `most` of the items, evenly spread and in order. Each `round` takes the next ones along. */
export function sample(items, most, round = 0) {
    if (items.length <= most)
        return items;
    const stride = Math.ceil(items.length / most);
    const taken = [];
    for (let index = round % stride; index < items.length; index += stride)
        taken.push(items[index]);
    return taken;
}
