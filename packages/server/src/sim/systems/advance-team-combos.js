import { required } from '@holdline/shared/content/pack';
import { advanceCombo } from '@holdline/shared/rules/combo';
import { toSeconds } from '@holdline/shared/rules/time';
import { stepsOf } from '../actions/abilities/team-combos.ts';
export function advanceTeamCombos(world) {
    for (const id in world.data.teamCombos) {
        const state = required(world.data.teamCombos, id);
        advanceCombo(stepsOf(world, required(world.pack.teamCombos, id)), state, toSeconds(1));
        if (state.step === 0)
            delete world.data.teamCombos[id];
    }
}
