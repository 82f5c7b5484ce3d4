import { NO_SEAT } from '@holdline/shared/protocol/constants';
import type { Player, Turn, Unit } from '../api/turn.ts';
import type { Style } from './style.ts';

/** The turn as one who pays no heed to teammates sees it. Their units, and what their powers do, are still on the field. */
function withoutTeammates(turn: Turn<object>): Turn<object> {
  const { me, hero } = turn;
  const anonymous = (unit: Unit): Unit => (unit.owner === me.seat ? unit : { ...unit, owner: NO_SEAT });
  // The party's size still sets its share of the spots.
  const unknown = (player: Player): Player => (player === me ? me : { ...player, powers: [], isPerson: false });
  return {
    ...turn,
    players: turn.players.map(unknown),
    units: turn.units.map(anonymous),
    summons: turn.summons.map(anonymous),
    heroes: hero ? [hero] : [],
    combos: [],
    pings: [],
  };
}

export function viewFor(turn: Turn<object>, { teamwork }: Style): Turn<object> {
  return teamwork === false ? withoutTeammates(turn) : turn;
}
