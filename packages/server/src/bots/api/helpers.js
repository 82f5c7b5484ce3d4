export function distanceBetween(a, b) {
    return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}
/** Whether a unit's or a player's action is neither running nor cooling down. */
export function isReady(owner, tag, tick) {
    const action = owner.actions.get(tag);
    return !action || (!action.running && action.cooldownUntilTick <= tick);
}
