import { required } from '@holdline/shared/content/pack';
import { distanceBetween } from '../api/helpers.ts';
import { MOST_WEIGHED, sample } from './sample.ts';
import { canAct, isBusy } from './skills.ts';
/** An enemy this near the keep is worth a power by itself. */
const LAST_STRETCH = 250;
/** A shot at anything further away is likely to miss. */
const SURE_SHOT_DISTANCE = 260;
/** Bounds the search for a crowd, which compares every centre with every target. */
const MAX_CENTRES = 16;
/** The `merit` at which a power is worth its Rage. */
export const GOOD_MERIT = 3;
function urgency({ pack }, enemy) {
    const isSlipping = enemy.blocker === 0 && enemy.distanceLeft < LAST_STRETCH;
    return isSlipping || required(pack.enemies, enemy.class).boss ? GOOD_MERIT : 1;
}
function aimAtCrowd(power, targets, merit) {
    let best = { merit: 0, request: { action: power.tag, x: 0, y: 0 } };
    const merits = targets.map(merit);
    for (const centre of targets.slice(0, MAX_CENTRES)) {
        let sum = 0;
        for (const [index, target] of targets.entries())
            if (power.radius === 0 || distanceBetween(centre, target) <= power.radius)
                sum += merits[index] ?? 0;
        if (sum > best.merit)
            best = { merit: sum, request: { action: power.tag, x: centre.x, y: centre.y } };
    }
    return best;
}
/** The seat's hardest hitter that has an enemy close by fires at it. */
function aimShot(turn, power) {
    const shooters = turn.units.filter((unit) => unit.owner === turn.me.seat && canAct(unit));
    for (const unit of shooters.sort((a, b) => b.attackDamage - a.attackDamage).slice(0, MOST_WEIGHED.units)) {
        const target = turn.enemies.find((enemy) => distanceBetween(enemy, unit) <= SURE_SHOT_DISTANCE);
        if (target)
            return { merit: GOOD_MERIT, request: { action: power.tag, unit: unit.id, x: target.x, y: target.y } };
    }
    return { merit: 0, request: { action: power.tag } };
}
/** The best use of a power right now, worked out from its data alone. */
export function aim(turn, power) {
    if (power.aim === 'unit')
        return aimShot(turn, power);
    if (power.targets === 'foes')
        return aimAtCrowd(power, turn.enemies, (enemy) => urgency(turn, enemy));
    const affected = turn.units.filter((unit) => power.targets === 'allies' || unit.owner === turn.me.seat);
    const friends = sample(affected, MOST_WEIGHED.units);
    // A seat with few units would otherwise never find enough of them at work.
    const each = Math.max(GOOD_MERIT / Math.max(friends.length * 0.6, 1), 1);
    const benefits = (unit) => power.heal > 0 ? unit.healthMax - unit.health >= power.heal / 2 : isBusy(turn, unit);
    return aimAtCrowd(power, friends, (unit) => (benefits(unit) ? each : 0));
}
