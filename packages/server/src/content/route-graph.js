export function distance(from, to) {
    return Math.hypot(to.x - from.x, to.y - from.y);
}
export function byId(waypoints) {
    return new Map(waypoints.map((waypoint) => [waypoint.id, waypoint]));
}
export function legsOf(waypoints) {
    const nodes = byId(waypoints);
    return waypoints.flatMap((from) => from.next.flatMap((id) => {
        const to = nodes.get(id);
        return to ? [[from, to]] : [];
    }));
}
const MOST_LOOPS = 20;
/** A depth-first search on its own stack, as a route can be longer than the call stack is deep. */
export function walk(waypoints, starts) {
    const nodes = byId(waypoints);
    const result = { reached: [], loops: [] };
    const depths = new Map();
    const trail = [];
    const enter = (id) => {
        const [node, depth] = [nodes.get(id), depths.get(id)];
        if (node && depth === undefined)
            depths.set(id, trail.push({ node, linksTaken: 0 }) - 1);
        if (typeof depth === 'number' && result.loops.length < MOST_LOOPS)
            result.loops.push(trail.slice(depth).map((step) => step.node.id));
    };
    for (const start of starts) {
        enter(start);
        for (let step = trail.at(-1); step; step = trail.at(-1)) {
            const next = step.node.next[step.linksTaken++];
            if (next !== undefined)
                enter(next);
            else {
                trail.pop();
                depths.set(step.node.id, 'done');
                result.reached.push(step.node);
            }
        }
    }
    return result;
}
/** Ascending. Each fork can double the number of routes, so only the `most` shortest are kept. */
export function routeLengths({ waypoints, starts }, most) {
    const shortest = (lengths) => lengths.sort((a, b) => a - b).slice(0, most);
    const onward = new Map();
    for (const node of walk(waypoints, starts).reached) {
        const lengths = node.next.flatMap((id) => {
            const next = onward.get(id);
            const leg = next ? distance(node, next.node) : 0;
            return next?.lengths.map((length) => length + leg) ?? [];
        });
        onward.set(node.id, { node, lengths: node.next.length > 0 ? shortest(lengths) : [0] });
    }
    return shortest(starts.flatMap((id) => onward.get(id)?.lengths ?? []));
}
