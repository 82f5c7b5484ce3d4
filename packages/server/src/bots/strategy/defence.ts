import type { Point } from '@holdline/shared/content/level';
import { required, type UnitClass } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import { distanceBetween } from '../api/helpers.ts';
import type { Turn } from '../api/turn.ts';
import { terrainOf, type Terrain } from './terrain.ts';
import { assessThreat, type Threat } from './threat.ts';
import { worthOf, type Worth } from './worth.ts';

/** A shooter that sees this much of a road is as busy as one that covers a blocker. */
const BUSY_ROAD_LENGTH = 700;
/** How much each need counts, and the amount of it below which a road is as good as open. */
const NEEDS = {
  fire: { weight: 1, floor: 0.1 },
  slots: { weight: 0.3, floor: 0.5 },
  endurance: { weight: 0.25, floor: 10 },
};

export interface Site extends Point {
  id: number;
}

/** For each route: how busy a unit would be with its enemies, and whether it stands or heals in their way. */
export interface Presence {
  busy: number[];
  holds: boolean[];
}

interface Post extends Point {
  /** Pixels of each route inside its block radius. */
  blocked: number[];
}

/**
 * The whole team's defence of each route. Each need has diminishing returns, so the best next purchase goes to the
 * weakest road and to whatever that road lacks, and a spot where roads meet counts for all of them.
 */
export class Defence {
  readonly threat: Threat;
  private readonly terrain: Terrain;
  private readonly posts: Post[] = [];
  private readonly roads: { weight: number; fire: number; slots: number; endurance: number }[];

  constructor(private readonly turn: Turn<object>) {
    const { pack, units } = turn;
    this.terrain = terrainOf(turn.level);
    this.threat = assessThreat(turn, this.terrain.routes);
    const [fire, slots, endurance] = [NEEDS.fire.floor, NEEDS.slots.floor, NEEDS.endurance.floor];
    this.roads = this.threat.routeWeights.map((weight) => ({ weight, fire, slots, endurance }));
    for (const { class: id, spot, x, y } of units)
      if (required(pack.classes, id).block > 0)
        this.posts.push({ x, y, blocked: this.terrain.covered({ id: spot, x, y }, pack.rules.blockRadius) });

    for (const unit of units) {
      const unitClass = required(pack.classes, unit.class);
      const { busy, holds } = this.presence(unitClass, { id: unit.spot, x: unit.x, y: unit.y });
      const worth = worthOf(pack, unitClass, statFactor(pack.rules, unit.level, unit.rarity), this.threat);
      this.roads.forEach((road, index) => {
        road.fire += worth.fire * (busy[index] ?? 0);
        if (!holds[index]) return;
        road.slots += unitClass.block;
        road.endurance += worth.endurance;
      });
    }
  }

  presence(unitClass: UnitClass, site: Site): Presence {
    const { unitRadius, blockRadius } = this.turn.pack.rules;
    if (unitClass.block > 0) {
      const holds = this.terrain.covered(site, blockRadius).map((length) => length > 0);
      return { holds, busy: holds.map(Number) };
    }
    const reach = unitClass.range + unitRadius;
    const posts = this.posts.filter((post) => distanceBetween(post, site) <= reach);
    const holds = this.roads.map((_, index) => posts.some((post) => (post.blocked[index] ?? 0) > 0));
    const busy = this.terrain
      .covered(site, reach)
      .map((length, index) => 0.6 * Math.min(length / BUSY_ROAD_LENGTH, 1.5) + (holds[index] ? 0.6 : 0));
    return { holds, busy };
  }

  /** How much better the defence gets with this much more worth, and these more slots, at one place. */
  gain({ busy, holds }: Presence, { fire, endurance }: Worth, slots: number): number {
    let total = 0;
    for (const [index, road] of this.roads.entries()) {
      let gain = NEEDS.fire.weight * improvement(road.fire, fire * (busy[index] ?? 0));
      if (holds[index]) {
        gain += NEEDS.slots.weight * improvement(road.slots, slots);
        gain += NEEDS.endurance.weight * improvement(road.endurance, endurance);
      }
      total += road.weight * gain;
    }
    return total;
  }
}

/** Close to the logarithm of the ratio, in arithmetic that is exact on every platform. */
function improvement(before: number, added: number): number {
  return added / (before + added / 2);
}
