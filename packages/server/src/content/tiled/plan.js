import { count, LIMITS } from '../limits.ts';
import { Unreadable } from '../report.ts';
import { checkRoutes } from './check-routes.ts';
import { centreOf } from './objects.ts';
import { PartCount } from './part-count.ts';
import { isOnRoute, readRoutes, refuseTooManyWaypoints } from './routes.ts';
import { readSpots, warnOfSlips } from './spots.ts';
function planOf(objects, report) {
    const visible = objects.filter(({ isVisible }) => isVisible);
    visible.forEach(warnOfSlips);
    const keepObject = visible.find(({ className }) => className === 'keep');
    const keep = keepObject ? centreOf(keepObject) : null;
    const routes = readRoutes(objects);
    checkRoutes(routes, objects, keep, report);
    return { waypoints: routes.waypoints, starts: routes.starts, spots: readSpots(objects, report), keep };
}
/** Counts objects one by one, so that a huge map is refused at its first too many, and not after its last. */
export function planCounter() {
    const parts = new PartCount();
    let [spots, waypoints] = [0, 0];
    return (object) => {
        // An object has inherited properties too, which its file didn't count.
        parts.add('properties', object.properties.size);
        if (!object.isVisible)
            return;
        if (object.properties.has('place') && ++spots > LIMITS.spots)
            throw new Unreadable(`it has more spots than the limit of ${count(LIMITS.spots)}.`);
        if (isOnRoute(object))
            refuseTooManyWaypoints(++waypoints);
    };
}
/** Null after an error. Class defaults never turn a map that works without them into one that doesn't load. */
export function readPlan(objects, project, report) {
    const inherits = ({ exactClass, properties }) => project?.resolve('object', exactClass, properties) !== properties;
    if (!project || !objects.some(inherits))
        return planOf(objects, report);
    const written = objects.map((object) => [object, object.properties]);
    // The objects are changed in place, since copies of a huge map's would not fit in memory.
    const tryPlan = (withDefaults) => {
        const trial = report.apart();
        const countObject = planCounter();
        const plan = trial.attemptAll(() => {
            for (const [object, own] of written) {
                object.properties = withDefaults ? project.resolve('object', object.exactClass, own) : own;
                object.report = trial.at(`object ${object.id}`);
                countObject(object);
            }
            return planOf(objects, trial);
        });
        return { plan, trial };
    };
    const inherited = tryPlan(true);
    const plain = inherited.trial.errors.size > 0 ? tryPlan(false) : null;
    if (plain?.trial.errors.size !== 0) {
        report.adopt(inherited.trial);
        return inherited.plan;
    }
    inherited.trial.warnings.clear();
    report.adoptAsWarnings(inherited.trial, `Until then, this map's objects get no class defaults from ${project.path}.`);
    report.adopt(plain.trial);
    return plain.plan;
}
