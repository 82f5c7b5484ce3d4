import type { TeamCombo } from '@holdline/shared/content/abilities';
import { lookup } from '@holdline/shared/content/pack';
import { newCombo, pressCombo, type ComboStep } from '@holdline/shared/rules/combo';
import { addScore } from '../../party.ts';
import { Work } from '../../work-budget.ts';
import type { World } from '../../world.ts';

export function stepsOf(world: World, combo: TeamCombo): (ComboStep & { power: string })[] {
  world.budget.spend(Work.flight * combo.steps.length);
  return combo.steps.map((step) => ({ ...step, hold: -1 }));
}

/** Feeds the start of a power to every team combo, and returns the factor that those it completes put on it. */
export function stepTeamCombos(world: World, seat: number, power: string): number {
  let boost = 1;
  for (const [id, combo] of Object.entries(world.pack.teamCombos)) {
    const steps = stepsOf(world, combo);
    const state = lookup(world.data.teamCombos, id) ?? { ...newCombo(), seats: [] };
    // Each step after the first is for another player than the one before.
    const meets = (step: (typeof steps)[number]): boolean =>
      step.power === power && (step === steps[0] || seat !== state.seats.at(-1));
    if (!steps.some((step, index) => (index === 0 || index === state.step) && meets(step))) continue;
    if (pressCombo(steps, state, meets)) {
      delete world.data.teamCombos[id];
      boost *= combo.multiplier;
      for (const each of new Set([...state.seats, seat])) addScore(world, each, 'combos', 1);
      world.events.emit('teamCombo', { combo: id, seat });
    } else {
      state.seats = [...state.seats.slice(0, state.step - 1), seat];
      world.data.teamCombos[id] = state;
    }
  }
  return boost;
}

/** Closes the combos whose last step was this power, or a step could be had for nothing by cancelling it. */
export function abandonTeamCombos(world: World, seat: number, power: string): void {
  for (const [id, combo] of Object.entries(world.pack.teamCombos)) {
    const state = lookup(world.data.teamCombos, id);
    if (state?.seats.at(-1) === seat && combo.steps[state.step - 1]?.power === power) delete world.data.teamCombos[id];
  }
}
