import { distance } from 'fastest-levenshtein';
import { quote } from './report.ts';
const MOST_LISTED = 40;
function bare(name) {
    return name
        .normalize()
        .toLowerCase()
        .replace(/[\s_-]/g, '');
}
function hasSameLetters(a, b) {
    return a.length === b.length && [...a].sort().join('') === [...b].sort().join('');
}
/** With more slips than this, it is more likely another word. */
function slipsAllowed({ length }) {
    return length <= 2 ? 0 : length <= 7 ? 1 : 2;
}
/** The known name that `typed` is most likely a slip for. Two letters that have changed places are one slip. */
export function nearMatch(typed, known) {
    const wanted = bare(typed);
    let best;
    let fewestSlips = slipsAllowed(wanted) + 1;
    for (const name of known) {
        if (Math.abs(name.length - typed.length) > 8)
            continue;
        const edits = distance(wanted, bare(name));
        const slips = edits === 2 && hasSameLetters(wanted, bare(name)) ? 1 : edits;
        if (slips < fewestSlips)
            [best, fewestSlips] = [name, slips];
    }
    return best;
}
/** At most one edit away, or the same letters in another order. For places where unknown words are welcome. */
export function isAlmost(word, typed) {
    return typed.length <= word.length + 1 && (distance(word, typed) <= 1 || hasSameLetters(word, typed));
}
/** A sentence that offers the near match, or else the names to choose from. */
export function suggestion(typed, known) {
    const match = nearMatch(typed, known);
    if (match !== undefined)
        return `Did you mean ${quote(match)}?`;
    if (known.length === 0)
        return 'There are none yet.';
    return `Choose from ${known.slice(0, MOST_LISTED).join(', ')}${known.length > MOST_LISTED ? ', …' : '.'}`;
}
