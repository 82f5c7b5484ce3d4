import type { Level } from '@holdline/shared/content/level';
import { routeOf, type Route } from '@holdline/shared/rules/route';
import { isWayKey, wayOf } from '@holdline/shared/rules/way';
import { Work, type WorkBudget } from './work-budget.ts';

const WAYPOINTS_PER_ENTITY = 250;
const WAYS_KEPT = 8;

/**
 * The routes of a match's enemies, and the ways of its heroes. Forks can give each enemy a long route of its own, so tracing one costs work.
 * The level has a cache too, but other matches change it, and this match's work must not depend on them.
 */
export class RouteCache {
  private readonly routes = new Map<string, Route>();
  private readonly ways = new Map<string, Route>();
  private waypoints = 0;

  constructor(
    private readonly level: Level,
    private readonly budget: WorkBudget,
    private readonly entities: number,
  ) {}

  get(key: string): Route {
    return this.routes.get(key) ?? (isWayKey(key) ? this.way(key) : this.add(routeOf(this.level, key)));
  }

  /** It costs no work here, as the order that found it has paid. */
  private way(key: string): Route {
    const way = this.ways.get(key) ?? wayOf(this.level, key);
    if (this.ways.size > WAYS_KEPT) this.ways.clear();
    this.ways.set(key, way);
    return way;
  }

  private add(route: Route): Route {
    this.budget.spend(Work.waypoint * route.waypoints.length);
    if (this.waypoints > WAYPOINTS_PER_ENTITY * this.entities) {
      this.routes.clear();
      this.waypoints = 0;
    }
    this.waypoints += route.waypoints.length;
    this.routes.set(route.key, route);
    return route;
  }
}
