import { required, type UnitClass } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import { distanceBetween } from '../api/helpers.ts';
import type { Turn, Unit } from '../api/turn.ts';
import type { Findings } from '../trials/findings.ts';
import { contributionOf, type Contribution } from './contribution.ts';
import { MAX_CONSIDERED, sample } from './sample.ts';
import { Support, type Bond, type Post } from './support.ts';
import { NO_COVERAGE, terrainOf, type Coverage, type Site, type Terrain } from './terrain.ts';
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
const LEAST_FLOOR_SHARE = 0.3;

/**
 * For each route, from 0 to about 1: the share of time that a unit would attack enemies on the open road, attack those
 * that are held, and block or heal. Its spot's effect is allowed for.
 */
interface Usage {
  open: number[];
  held: number[];
  holds: number[];
}

/** A post, with how much use it would be. */
export interface Station extends Post {
  usage: Usage;
}

/** An amount for each need of each route: its slots, endurance and healing, and its firepower against each group. */
export type Supply = number[];
const [SLOTS, ENDURANCE, HEALING, FIREPOWER] = [0, 1, 2, 3];

interface Blocker extends Site {
  blocked: Coverage[];
  /** For each route, the share of its enemies that get this far. */
  traffic: number[];
}

export function siteOf({ spot, x, y }: Unit): Site {
  return { id: spot, x, y };
}

function add(supply: Supply, index: number, amount: number): void {
  supply[index] = (supply[index] ?? 0) + amount;
}

/**
 * The whole team's defence of each route. Each need has diminishing returns, so the best next purchase goes to the
 * weakest route, and to whatever that route lacks. A spot where routes meet counts for all of them.
 */
export class Defence {
  readonly threat: Threat;
  private readonly terrain: Terrain;
  private readonly blockers: Blocker[];
  private readonly support: Support<Station>;
  private readonly needsPerRoute: number;
  private readonly weights: Supply = [];
  private readonly total: Supply = [];

  constructor(
    private readonly turn: Turn<object>,
    findings: Findings,
  ) {
    const { pack } = turn;
    const units = sample(turn.units, MAX_CONSIDERED.units);
    this.terrain = terrainOf(pack, turn.level);
    this.threat = assessThreat(turn, findings, this.terrain.routes);
    this.blockers = units
      .filter((unit) => required(pack.classes, unit.class).block > 0)
      .map(({ spot: id, x, y }) => ({ id, x, y, blocked: this.blockedFrom({ id, x, y }), traffic: [] }));
    for (const blocker of this.blockers)
      blocker.traffic = blocker.blocked.map(({ entry }, route) =>
        entry < Infinity ? this.trafficAt(route, entry) : 0,
      );

    const { groups, roadWeights, rangedShare } = this.threat;
    const blockable = groups.reduce((sum, { share, report }) => sum + (report?.isBlockable === false ? 0 : share), 0);
    const weights = [
      WEIGHTS.slots * blockable,
      WEIGHTS.endurance * blockable,
      WEIGHTS.healing * blockable + WEIGHTS.healingAgainstShots * rangedShare,
    ];
    this.needsPerRoute = weights.length + groups.length;
    // A few enemies take less firepower to stop, so the first that a route has against them counts for more.
    const floors = groups.map(({ share }) => FLOORS.firepower * Math.max(share, LEAST_FLOOR_SHARE));
    for (const [route, roadWeight] of roadWeights.entries()) {
      this.weights.push(...weights.map((weight) => weight * roadWeight));
      this.weights.push(...groups.map(({ share, routeWeights }) => share * (routeWeights[route] ?? 0)));
      this.total.push(FLOORS.slots, FLOORS.endurance, FLOORS.healing, ...floors);
    }

    const stations = units.map((unit) =>
      this.station(siteOf(unit), this.contribution(required(pack.classes, unit.class), unit.level, unit.rarity)),
    );
    this.support = new Support(pack, this.terrain, stations);
    for (const station of stations) this.addOwn(this.total, station, 1);
  }

  contribution(unitClass: UnitClass, level: number, rarity: number): Contribution {
    const { pack } = this.turn;
    return contributionOf(pack, unitClass, statFactor(pack.rules, level, rarity), this.threat);
  }

  station(site: Site, contribution: Contribution): Station {
    return { site, contribution, usage: this.usage(contribution, site) };
  }

  /** All that the team has from a unit there. `share` is how much of its own fighting can be counted on. */
  supply(station: Station, share = 1): Supply {
    const supply = this.total.map(() => 0);
    this.addOwn(supply, station, share);
    for (const bond of this.support.givenBy(station)) this.addHelp(supply, bond, 1);
    return supply;
  }

  /** How much the defence improves if it gets one supply in place of another. */
  gain(gained: Supply, lost: Supply = []): number {
    let sum = 0;
    for (let need = 0; need < gained.length; need++) {
      const before = this.total[need] ?? 0;
      // A unit that the turn's sample left out is no part of the total.
      const added = Math.max((gained[need] ?? 0) - (lost[need] ?? 0), -before);
      if (added !== 0) sum += (this.weights[need] ?? 0) * improvement(before, added);
    }
    return sum;
  }

  /** How much of the enemies' way passes near this site. */
  exposure(site: Site, radius: number): number {
    return this.terrain
      .coverage(site, radius)
      .reduce((sum, { length }, route) => sum + length * (this.threat.roadWeights[route] ?? 0), 0);
  }

  private addOwn(supply: Supply, station: Station, share: number): void {
    const { usage, contribution } = station;
    usage.holds.forEach((holds, route) => {
      const first = route * this.needsPerRoute;
      add(supply, first + SLOTS, contribution.slots * holds);
      add(supply, first + ENDURANCE, contribution.endurance * holds * share);
      add(supply, first + HEALING, contribution.healing * holds * share);
      contribution.firepower.forEach(({ open, held }, group) => {
        const rate = open * (usage.open[route] ?? 0) + held * this.heldShare(station, route, group);
        add(supply, first + FIREPOWER + group, rate * share);
      });
    });
    for (const bond of this.support.receivedBy(station)) this.addHelp(supply, bond, share);
  }

  private addHelp(supply: Supply, { helper, unit, cover }: Bond<Station>, share: number): void {
    unit.contribution.firepower.forEach(({ liftable }, group) => {
      const lifted = liftable * (helper.contribution.firepower[group]?.lift ?? 0) * share;
      if (lifted === 0) return;
      // Help that only lets a unit strike adds nothing against enemies that are held.
      const countsHeld = !this.threat.groups[group]?.report?.needsHelp;
      unit.usage.open.forEach((open, route) => {
        const busy = open + (countsHeld ? this.heldShare(unit, route, group) : 0);
        add(supply, route * this.needsPerRoute + FIREPOWER + group, lifted * busy * (cover?.[route] ?? 1));
      });
    });
  }

  /** A blocker strikes at whatever passes it, but a shooter gains nothing from covering one that can't hold this group. */
  private heldShare({ usage, contribution }: Station, route: number, group: number): number {
    const isHeld = contribution.slots > 0 || this.threat.groups[group]?.report?.isBlockable !== false;
    return isHeld ? (usage.held[route] ?? 0) : 0;
  }

  private usage(contribution: Contribution, site: Site): Usage {
    const { unitClass } = contribution;
    const { power, range } = this.terrain.boostAt(site);
    const reach = contribution.reach + unitClass.range * (range - 1);
    const onRoad = ({ length }: Coverage): number => Math.min(length * BUSY.perPixel, BUSY.mostFromRoad) * power;
    if (unitClass.block > 0) {
      const holds = this.blockers.find((blocker) => blocker.id === site.id)?.traffic ?? this.trafficForNewBlocker(site);
      const open = this.terrain
        .coverage(site, reach)
        .map((cover, route) => (this.terrain.isAir[route] ? onRoad(cover) : 0));
      return { holds, held: holds.map((share) => share * BUSY.blocking * power), open };
    }
    let holds = this.terrain.routes.map(() => 0);
    for (const blocker of this.blockers)
      if (distanceBetween(blocker, site) <= reach)
        blocker.traffic.forEach((share, route) => (holds[route] = Math.max(holds[route] ?? 0, share)));
    const held = holds.map((share) => share * BUSY.covering * power);
    if (unitClass.healer) {
      const patients = this.turn.units.filter((unit) => distanceBetween(unit, site) <= reach).length;
      holds = holds.map((share) => share * Math.min(patients / PATIENTS_PER_HEALER, 1) * power);
    }
    return { holds, held, open: this.terrain.coverage(site, reach).map(onRoad) };
  }

  private blockedFrom(site: Site): Coverage[] {
    const { terrain, turn } = this;
    return terrain
      .coverage(site, turn.pack.rules.blockRadius)
      .map((each, route) => (terrain.isAir[route] ? NO_COVERAGE : each));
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
