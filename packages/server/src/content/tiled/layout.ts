import type { Level } from '@holdline/shared/content/level';
import { formatCount, LIMITS } from '../reading/limits.ts';
import { Unreadable, type Report } from '../reading/report.ts';
import { checkRoutes } from './check-routes.ts';
import { centreOf, type MapObject } from './objects.ts';
import { PartCount } from './part-count.ts';
import type { Project } from './project.ts';
import { isOnRoute, readRoutes, refuseTooManyWaypoints } from './routes.ts';
import { markSpecialStarts } from './special-starts.ts';
import { readSpots, warnOfTypos } from './spots.ts';

/** What a map's objects mean to the rules. */
export type Layout = Pick<Level, 'waypoints' | 'starts' | 'spots' | 'keep'>;

function layoutOf(objects: MapObject[], report: Report): Layout {
  const visible = objects.filter(({ isVisible }) => isVisible);
  visible.forEach(warnOfTypos);
  const keepObject = visible.find(({ className }) => className === 'keep');
  const keep = keepObject ? centreOf(keepObject) : null;
  const routes = readRoutes(objects);
  checkRoutes(routes, objects, keep, report);
  markSpecialStarts(routes);
  return { waypoints: routes.waypoints, starts: routes.starts, spots: readSpots(objects, report), keep };
}

/** Counts objects one by one, so that a huge map is refused as soon as it passes a limit. */
export function objectCounter(): (object: MapObject) => void {
  const parts = new PartCount();
  let [spots, waypoints] = [0, 0];
  return (object) => {
    // An object has inherited properties too, which its file didn't count.
    parts.add('properties', object.properties.size);
    if (!object.isVisible) return;
    if (object.properties.has('place') && ++spots > LIMITS.spots)
      throw new Unreadable(`it has more spots than the limit of ${formatCount(LIMITS.spots)}.`);
    if (isOnRoute(object)) refuseTooManyWaypoints(++waypoints);
  };
}

/**
 * Returns null after an error. If the map loads without the project's class defaults but not with them, they are
 * left out.
 */
export function readLayout(objects: MapObject[], project: Project | null, report: Report): Layout | null {
  const inherits = ({ exactClass, properties }: MapObject): boolean =>
    project?.resolve('object', exactClass, properties) !== properties;
  if (!project || !objects.some(inherits)) return layoutOf(objects, report);

  const written = objects.map((object) => [object, object.properties] as const);
  // The objects are changed in place, since copies of a huge map's would not fit in memory.
  const tryLayout = (withDefaults: boolean): { layout: Layout | null; trial: Report } => {
    const trial = report.detached();
    const countObject = objectCounter();
    const layout = trial.attemptAll(() => {
      for (const [object, own] of written) {
        object.properties = withDefaults ? project.resolve('object', object.exactClass, own) : own;
        object.report = trial.at(`object ${object.id}`);
        countObject(object);
      }
      return layoutOf(objects, trial);
    });
    return { layout, trial };
  };

  const inherited = tryLayout(true);
  const plain = inherited.trial.errors.size > 0 ? tryLayout(false) : null;
  if (plain?.trial.errors.size !== 0) {
    report.merge(inherited.trial);
    return inherited.layout;
  }
  inherited.trial.warnings.clear();
  report.mergeAsWarnings(inherited.trial, `Until then, this map's objects get no class defaults from ${project.path}.`);
  report.merge(plain.trial);
  return plain.layout;
}
