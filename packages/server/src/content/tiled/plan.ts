import type { Level } from '@holdline/shared/content/level';
import type { Report } from '../report.ts';
import { checkRoutes } from './check-routes.ts';
import { centreOf, type MapObject } from './objects.ts';
import type { Project } from './project.ts';
import { readRoutes } from './routes.ts';
import { readSpots, warnOfSlips } from './spots.ts';

/** What a map's objects mean to the rules. */
export type Plan = Pick<Level, 'waypoints' | 'starts' | 'spots' | 'keep'>;

function planOf(objects: MapObject[], report: Report): Plan {
  const visible = objects.filter(({ isVisible }) => isVisible);
  visible.forEach(warnOfSlips);
  const keepObject = visible.find(({ className }) => className === 'keep');
  const keep = keepObject ? centreOf(keepObject) : null;
  const routes = readRoutes(objects);
  checkRoutes(routes, objects, keep, report);
  return { waypoints: routes.waypoints, starts: routes.starts, spots: readSpots(objects, report), keep };
}

/** Reads the plan with a report of its own. */
function tryPlan(
  objects: MapObject[],
  project: Project | null,
  mapReport: Report,
): { plan: Plan | null; trial: Report } {
  const trial = mapReport.apart();
  const copies = objects.map((object) => ({
    ...object,
    properties: project?.resolve('object', object.exactClass, object.properties) ?? object.properties,
    report: trial.at(`object ${object.id}`),
  }));
  const plan = trial.attemptAll(() => planOf(copies, trial));
  return { plan, trial };
}

/** Null after an error. Class defaults never turn a map that works without them into one that doesn't load. */
export function readPlan(objects: MapObject[], project: Project | null, report: Report): Plan | null {
  const inherits = ({ exactClass, properties }: MapObject): boolean =>
    project?.resolve('object', exactClass, properties) !== properties;
  if (!project || !objects.some(inherits)) return planOf(objects, report);

  const inherited = tryPlan(objects, project, report);
  const plain = inherited.trial.errors.size > 0 ? tryPlan(objects, null, report) : null;
  if (plain?.trial.errors.size !== 0) {
    report.adopt(inherited.trial);
    return inherited.plan;
  }
  inherited.trial.warnings.clear();
  report.adoptAsWarnings(inherited.trial, `Until then, this map's objects get no class defaults from ${project.path}.`);
  report.adopt(plain.trial);
  return plain.plan;
}
