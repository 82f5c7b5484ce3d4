import { required } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import { distanceBetween } from '../api/helpers.ts';
import { MOST_WEIGHED, sample } from './sample.ts';
import { terrainOf } from './terrain.ts';
import { assessThreat } from './threat.ts';
import { worthOf } from './worth.ts';
// These figures were tuned by playing the default pack over many seeds.
/** How much each need counts, beside firepower. Healing counts for more as more of the enemies shoot. */
const WEIGHTS = { slots: 0.4, endurance: 0.25, healing: 0.12, healingAgainstShots: 0.6 };
/** The share of a road's enemies that get past one blocker. */
const GETS_PAST = 0.72;
/** How busy a unit is: as a blocker, covering a blocker, and for each pixel of road in its reach. */
const BUSY = { blocking: 0.7, covering: 0.6, perPixel: 1 / 1400, mostFromRoad: 0.75 };
/** A healer with this many units in reach is fully used. */
const FULL_WARD = 5;
/** With this little of each need, a road is as good as open. */
const FLOORS = { fire: 0.1, slots: 0.5, endurance: 10, healing: 1 };
/**
 * The whole team's defence of each route. Each need has diminishing returns, so the best next purchase goes to the
 * weakest road and to whatever that road lacks, and a spot where roads meet counts for all of them.
 */
export class Defence {
    turn;
    threat;
    terrain;
    posts;
    roads;
    constructor(turn) {
        this.turn = turn;
        const { pack } = turn;
        const units = sample(turn.units, MOST_WEIGHED.units);
        this.terrain = terrainOf(pack, turn.level);
        this.threat = assessThreat(turn, this.terrain.routes);
        this.roads = this.threat.routeWeights.map((weight) => ({ weight, ...FLOORS }));
        this.posts = units
            .filter((unit) => required(pack.classes, unit.class).block > 0)
            .map(({ spot: id, x, y }) => ({ id, x, y, blocked: this.blockedFrom({ id, x, y }), traffic: [] }));
        for (const post of this.posts)
            post.traffic = post.blocked.map(({ entry }, road) => (entry < Infinity ? this.trafficAt(road, entry) : 0));
        for (const unit of units) {
            const unitClass = required(pack.classes, unit.class);
            const { busy, holds } = this.presence(unitClass, { id: unit.spot, x: unit.x, y: unit.y });
            const worth = worthOf(pack, unitClass, statFactor(pack.rules, unit.level, unit.rarity), this.threat);
            this.roads.forEach((road, index) => {
                road.fire += worth.fire * (busy[index] ?? 0);
                road.slots += unitClass.block * (holds[index] ?? 0);
                road.endurance += worth.endurance * (holds[index] ?? 0);
                road.healing += worth.healing * (holds[index] ?? 0);
            });
        }
    }
    presence(unitClass, site) {
        if (unitClass.block > 0) {
            const holds = this.posts.find((post) => post.id === site.id)?.traffic ?? this.trafficForNewPost(site);
            return { holds, busy: holds.map((share) => share * BUSY.blocking) };
        }
        const reach = unitClass.range + this.turn.pack.rules.unitRadius;
        const holds = this.roads.map(() => 0);
        for (const post of this.posts)
            if (distanceBetween(post, site) <= reach)
                post.traffic.forEach((share, road) => (holds[road] = Math.max(holds[road] ?? 0, share)));
        if (unitClass.healer) {
            const patients = this.turn.units.filter((unit) => distanceBetween(unit, site) <= reach).length;
            return { holds: holds.map((share) => share * Math.min(patients / FULL_WARD, 1)), busy: [] };
        }
        const busy = this.terrain
            .coverage(site, reach)
            .map(({ length }, road) => Math.min(length * BUSY.perPixel, BUSY.mostFromRoad) + BUSY.covering * (holds[road] ?? 0));
        return { holds, busy };
    }
    /** How much better the defence gets with this much more worth, and these more slots, at one place. */
    gain({ busy, holds }, { fire, endurance, healing }, slots) {
        const healingWeight = WEIGHTS.healing + WEIGHTS.healingAgainstShots * this.threat.rangedShare;
        let total = 0;
        this.roads.forEach((road, index) => {
            const held = holds[index] ?? 0;
            total +=
                road.weight *
                    (improvement(road.fire, fire * (busy[index] ?? 0)) +
                        WEIGHTS.slots * improvement(road.slots, slots * held) +
                        WEIGHTS.endurance * improvement(road.endurance, endurance * held) +
                        healingWeight * improvement(road.healing, healing * held));
        });
        return total;
    }
    blockedFrom(site) {
        return this.terrain.coverage(site, this.turn.pack.rules.blockRadius);
    }
    /** Each blocker on the way thins the enemies out. */
    trafficAt(road, distance) {
        let share = 1;
        for (const { blocked } of this.posts)
            if ((blocked[road]?.entry ?? Infinity) < distance)
                share *= GETS_PAST;
        return share;
    }
    /** One more blocker adds what the last in line would, wherever it stands, and less where few can cover it. */
    trafficForNewPost(site) {
        const cover = Math.min(0.3 + 0.175 * this.terrain.overlookedBy(site), 1.2);
        return this.blockedFrom(site).map(({ length }, road) => (length > 0 ? cover * this.trafficAt(road, Infinity) : 0));
    }
}
/** Close to the logarithm of the ratio, in arithmetic that is exact on every platform. */
function improvement(before, added) {
    return added / (before + added / 2);
}
