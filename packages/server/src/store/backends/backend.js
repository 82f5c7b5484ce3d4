/**
 * A new match needs nobody's leave, so it starts without waiting for the store. Its fence is below any taker's, and
 * below that of any older match with the same code, which it therefore can't overwrite.
 */
export function firstLease(code) {
    return { code, fence: -Date.now() };
}
