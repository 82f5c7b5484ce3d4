import { creditsAt } from '@holdline/shared/rules/cost';
import type { PlayerState } from '@holdline/shared/state/match-state';
import type { Commander } from '../../sim/queries.ts';
import type { WorldData } from '../../sim/world.ts';
import { float32 } from './float32.ts';
import { copyActions } from './rep-data.ts';

/** Clients calculate the balance from its rate. It is sent again only when their result would be this far off. */
const CREDITS_TOLERANCE = 1e-3;

/** Copies a commander into its seat's state. */
export function copyCommander(player: Commander, state: PlayerState, { tick, outcome }: WorldData): void {
  const credits = player.attributes.Credits.value;
  const income = float32(player.commander.income);
  if (income !== state.income || Math.abs(creditsAt(state, tick) - credits) > CREDITS_TOLERANCE) {
    state.credits = float32(credits);
    state.creditsTick = tick;
    state.income = income;
  }
  state.rage = Math.floor(player.attributes.Rage.value);
  copyActions(player, state.actions);

  // The score changes with every hit, and is shown only on the result screen.
  if (outcome === null) return;
  const { damage, healing, blocks, rescues, combos } = player.score;
  state.damage = Math.round(damage);
  state.healing = Math.round(healing);
  state.blocks = blocks;
  state.rescues = rescues;
  state.combos = combos;
}
