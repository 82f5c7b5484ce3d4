import { lookup } from '@holdline/shared/content/pack';
import { newCombo, pressCombo } from '@holdline/shared/rules/combo';
import { Work } from '../../work-budget.ts';
export function stepsOf(world, combo) {
    world.budget.spend(Work.flight * combo.steps.length);
    return combo.steps.map((step) => ({ ...step, hold: -1 }));
}
/** Feeds the start of a power to every team combo, and returns the factor that those it completes put on it. */
export function stepTeamCombos(world, seat, power) {
    let boost = 1;
    for (const [id, combo] of Object.entries(world.pack.teamCombos)) {
        const steps = stepsOf(world, combo);
        const state = lookup(world.data.teamCombos, id) ?? { ...newCombo(), seat };
        // Each step after the first is for another player than the one before.
        const meets = (step) => step.power === power && (step === steps[0] || seat !== state.seat);
        if (!steps.some((step, index) => (index === 0 || index === state.step) && meets(step)))
            continue;
        if (pressCombo(steps, state, meets)) {
            delete world.data.teamCombos[id];
            boost *= combo.multiplier;
            world.events.emit('teamCombo', { combo: id, seat });
        }
        else {
            state.seat = seat;
            world.data.teamCombos[id] = state;
        }
    }
    return boost;
}
/** Closes the combos whose last step was this power, or a step could be had for nothing by cancelling it. */
export function abandonTeamCombos(world, seat, power) {
    for (const [id, combo] of Object.entries(world.pack.teamCombos)) {
        const state = lookup(world.data.teamCombos, id);
        if (state?.seat === seat && combo.steps[state.step - 1]?.power === power)
            delete world.data.teamCombos[id];
    }
}
