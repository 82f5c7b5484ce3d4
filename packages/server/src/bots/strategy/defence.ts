import { required, type UnitClass } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import { distanceBetween } from '../api/helpers.ts';
import type { Turn } from '../api/turn.ts';
import { contributionOf, type Contribution } from './contribution.ts';
import { MAX_CONSIDERED, sample } from './sample.ts';
import { terrainOf, type Coverage, type Site, type Terrain } from './terrain.ts';
import { assessThreat, type Threat } from './threat.ts';

// These figures were tuned by playing the default pack over many seeds.
/** The weight of each need, where firepower is 1. Healing weighs more when more of the enemies shoot. */
const WEIGHTS = { slots: 0.4, endurance: 0.25, healing: 0.12, healingAgainstShots: 0.6 };
/** The share of a route's enemies that get past one blocker. */
const GETS_PAST = 0.72;
/** The share of time that a unit attacks: as a blocker, near a blocker, and for each pixel of road in its reach. */
const BUSY = { blocking: 0.7, covering: 0.6, perPixel: 1 / 1400, mostFromRoad: 0.75 };
/** A healer with this many units in reach is fully used. */
const PATIENTS_PER_HEALER = 5;
/** What a route with no defence starts with. It is above 0, so that `improvement` can divide by it. */
const FLOORS = { firepower: 0.1, slots: 0.5, endurance: 10, healing: 1 };

/**
 * For each route, from 0 to about 1: the share of time that a unit would attack (`busy`), and block or heal
 * (`holds`).
 */
export interface Usage {
  busy: number[];
  holds: number[];
}

interface Blocker extends Site {
  blocked: Coverage[];
  /** For each route, the share of its enemies that get this far. */
  traffic: number[];
}

/**
 * The whole team's defence of each route. Each need has diminishing returns, so the best next purchase goes to the
 * weakest route, and to whatever that route lacks. A spot where routes meet counts for all of them.
 */
export class Defence {
  readonly threat: Threat;
  private readonly terrain: Terrain;
  private readonly blockers: Blocker[];
  private readonly routes: ({ weight: number } & typeof FLOORS)[];

  constructor(private readonly turn: Turn<object>) {
    const { pack } = turn;
    const units = sample(turn.units, MAX_CONSIDERED.units);
    this.terrain = terrainOf(pack, turn.level);
    this.threat = assessThreat(turn, this.terrain.routes);
    this.routes = this.threat.routeWeights.map((weight) => ({ weight, ...FLOORS }));
    this.blockers = units
      .filter((unit) => required(pack.classes, unit.class).block > 0)
      .map(({ spot: id, x, y }) => ({ id, x, y, blocked: this.blockedFrom({ id, x, y }), traffic: [] }));
    for (const blocker of this.blockers)
      blocker.traffic = blocker.blocked.map(({ entry }, route) =>
        entry < Infinity ? this.trafficAt(route, entry) : 0,
      );

    for (const unit of units) {
      const unitClass = required(pack.classes, unit.class);
      const { busy, holds } = this.usage(unitClass, { id: unit.spot, x: unit.x, y: unit.y });
      const contribution = contributionOf(
        pack,
        unitClass,
        statFactor(pack.rules, unit.level, unit.rarity),
        this.threat,
      );
      this.routes.forEach((route, index) => {
        route.firepower += contribution.firepower * (busy[index] ?? 0);
        route.slots += unitClass.block * (holds[index] ?? 0);
        route.endurance += contribution.endurance * (holds[index] ?? 0);
        route.healing += contribution.healing * (holds[index] ?? 0);
      });
    }
  }

  usage(unitClass: UnitClass, site: Site): Usage {
    if (unitClass.block > 0) {
      const holds = this.blockers.find((blocker) => blocker.id === site.id)?.traffic ?? this.trafficForNewBlocker(site);
      return { holds, busy: holds.map((share) => share * BUSY.blocking) };
    }
    const reach = unitClass.range + this.turn.pack.rules.unitRadius;
    const holds = this.routes.map(() => 0);
    for (const blocker of this.blockers)
      if (distanceBetween(blocker, site) <= reach)
        blocker.traffic.forEach((share, route) => (holds[route] = Math.max(holds[route] ?? 0, share)));
    if (unitClass.healer) {
      const patients = this.turn.units.filter((unit) => distanceBetween(unit, site) <= reach).length;
      return { holds: holds.map((share) => share * Math.min(patients / PATIENTS_PER_HEALER, 1)), busy: [] };
    }
    const busy = this.terrain
      .coverage(site, reach)
      .map(
        ({ length }, route) =>
          Math.min(length * BUSY.perPixel, BUSY.mostFromRoad) + BUSY.covering * (holds[route] ?? 0),
      );
    return { holds, busy };
  }

  /** How much the defence improves if one place gets this contribution, and can block `slots` more enemies. */
  gain({ busy, holds }: Usage, { firepower, endurance, healing }: Contribution, slots: number): number {
    const healingWeight = WEIGHTS.healing + WEIGHTS.healingAgainstShots * this.threat.rangedShare;
    let total = 0;
    this.routes.forEach((route, index) => {
      const held = holds[index] ?? 0;
      total +=
        route.weight *
        (improvement(route.firepower, firepower * (busy[index] ?? 0)) +
          WEIGHTS.slots * improvement(route.slots, slots * held) +
          WEIGHTS.endurance * improvement(route.endurance, endurance * held) +
          healingWeight * improvement(route.healing, healing * held));
    });
    return total;
  }

  private blockedFrom(site: Site): Coverage[] {
    return this.terrain.coverage(site, this.turn.pack.rules.blockRadius);
  }

  /** The share of a route's enemies that get this far. Each blocker on the way stops some. */
  private trafficAt(route: number, distance: number): number {
    let share = 1;
    for (const { blocked } of this.blockers) if ((blocked[route]?.entry ?? Infinity) < distance) share *= GETS_PAST;
    return share;
  }

  /** A new blocker is valued as if it were the last on its route, and lower if few ranged spots are near it. */
  private trafficForNewBlocker(site: Site): number[] {
    const cover = Math.min(0.3 + 0.175 * this.terrain.rangedSpotsNear(site), 1.2);
    return this.blockedFrom(site).map(({ length }, route) =>
      length > 0 ? cover * this.trafficAt(route, Infinity) : 0,
    );
  }
}

/** Close to the logarithm of the ratio, in arithmetic that is exact on every platform. */
function improvement(before: number, added: number): number {
  return added / (before + added / 2);
}
