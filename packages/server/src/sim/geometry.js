export function distanceSquared(a, b) {
    const dx = a.x - b.x;
    const dy = a.y - b.y;
    return dx * dx + dy * dy;
}
export function distanceBetween(a, b) {
    return Math.sqrt(distanceSquared(a, b));
}
/** Points right when the two are the same point. */
export function rayToward(from, to) {
    const length = distanceBetween(from, to);
    if (length === 0)
        return { x: from.x, y: from.y, dx: 1, dy: 0 };
    return { x: from.x, y: from.y, dx: (to.x - from.x) / length, dy: (to.y - from.y) / length };
}
export function pointOnRay(ray, distance) {
    return { x: ray.x + ray.dx * distance, y: ray.y + ray.dy * distance };
}
/** The first distance from `from` to `to` at which the ray is inside the circle, or Infinity if it never is. */
export function entryDistance(ray, from, to, centre, radius) {
    const along = (centre.x - ray.x) * ray.dx + (centre.y - ray.y) * ray.dy;
    const across = (centre.x - ray.x) * ray.dy - (centre.y - ray.y) * ray.dx;
    if (Math.abs(across) >= radius)
        return Infinity;
    const halfChord = Math.sqrt(radius * radius - across * across);
    if (along - halfChord >= to || along + halfChord <= from)
        return Infinity;
    return Math.max(along - halfChord, from);
}
/** The candidate nearest to `point`; a tie goes to the lower id. */
export function nearest(point, items) {
    return lowest(items, (item) => distanceSquared(point, item));
}
/** The item with the lowest score, passing over those that score Infinity; a tie goes to the lower id. */
export function lowest(items, scoreOf) {
    let best;
    let bestScore = Infinity;
    for (const item of items) {
        const score = scoreOf(item);
        if (score < bestScore || (score === bestScore && best && item.id < best.id)) {
            best = item;
            bestScore = score;
        }
    }
    return best;
}
