import { creditsAt } from '@holdline/shared/rules/cost';
import type { PlayerState } from '@holdline/shared/state/match-state';
import type { Commander } from '../../sim/components.ts';
import type { WorldData } from '../../sim/world.ts';
import { narrow } from './pawns.ts';

/** Clients work out the balance from its rate; it is sent again only once they would be this far out. */
const CREDITS_TOLERANCE = 1e-3;

/** A commander's part of its seat's state. */
export class CommanderReplica {
  private purse = { credits: 0, creditsTick: 0, income: -1 };

  constructor(
    readonly commander: Commander,
    readonly state: PlayerState,
  ) {}

  update({ tick, outcome }: WorldData): void {
    const { commander, state, purse } = this;
    const credits = commander.attributes.Credits;
    const income = narrow(commander.income);
    if (income !== purse.income || Math.abs(creditsAt(purse, tick) - credits) > CREDITS_TOLERANCE) {
      Object.assign(state, (this.purse = { credits: narrow(credits), creditsTick: tick, income }));
    }
    state.rage = Math.floor(commander.attributes.Rage);
    if (outcome === null) return;
    const { damage, healing, blocks } = commander.score;
    Object.assign(state, { damage: Math.round(damage), healing: Math.round(healing), blocks });
  }
}
