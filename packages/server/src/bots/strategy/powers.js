import { lookup, required } from '@holdline/shared/content/pack';
import { MAX_RAGE } from '@holdline/shared/content/rules';
import { toTicks } from '@holdline/shared/rules/time';
import { isReady } from '../api/helpers.ts';
import { aim, GOOD_MERIT } from './aim.ts';
import { MOST_WEIGHED } from './sample.ts';
/** From here on, Rage that isn't spent is about to be wasted. */
const BRIMMING_RAGE = 0.9 * MAX_RAGE;
function canUse(player, power, tick) {
    return player.rage >= power.cost && isReady(player, power.tag, tick);
}
function startTickOf({ me }, power) {
    return me.actions.get(power.tag)?.startTick ?? -1;
}
/** The powers that would carry on a teammate's combo. */
function followUps({ pack, combos, me }) {
    return combos.flatMap(({ id, step, seat }) => {
        const due = lookup(pack.teamCombos, id)?.steps[step];
        return due && seat !== me.seat ? [required(pack.powers, due.power)] : [];
    });
}
/** The powers that would begin a combo which a teammate can carry on. */
function openers({ pack, players, me, tick }) {
    return Object.values(pack.teamCombos).flatMap(({ steps: [first, second] }) => {
        if (!first || !second)
            return [];
        const next = required(pack.powers, second.power);
        return players.some((mate) => mate !== me && canUse(mate, next, tick)) ? [required(pack.powers, first.power)] : [];
    });
}
function tryPowers(turn, powers, leastMerit) {
    for (const power of powers.filter((each) => canUse(turn.me, each, turn.tick)).slice(0, MOST_WEIGHED.powers)) {
        const { merit, request } = aim(turn, power);
        if (merit < leastMerit)
            continue;
        void turn.request('startAction', request);
        return true;
    }
    return false;
}
/** Combos come first. Otherwise the powers take turns, so that a cheap one doesn't eat the Rage for the dear ones. */
export function usePowers(turn) {
    const { me, tick } = turn;
    const powers = Object.values(turn.pack.powers);
    const charging = powers.find((power) => power.held && me.actions.get(power.tag)?.running);
    if (charging) {
        if (tick - startTickOf(turn, charging) >= toTicks(charging.chargeTime))
            void turn.request('stopAction', aim(turn, charging).request);
        return;
    }
    if (tryPowers(turn, followUps(turn), 1) || tryPowers(turn, openers(turn), GOOD_MERIT))
        return;
    powers.sort((a, b) => startTickOf(turn, a) - startTickOf(turn, b) || b.cost - a.cost);
    if (me.rage >= BRIMMING_RAGE)
        tryPowers(turn, powers, GOOD_MERIT - 1);
    else
        tryPowers(turn, powers.slice(0, 1), GOOD_MERIT);
}
