import type { Ability } from '@holdline/shared/content/abilities';
import { lookup, required } from '@holdline/shared/content/pack';
import { toTicks } from '@holdline/shared/rules/time';
import type { Ping, Player, Turn } from '../api/turn.ts';
import { isPersonAt, pingsByPeople } from './people.ts';
import { MAX_CONSIDERED } from './sample.ts';

/** How long a person's "combo ready" holds. */
const OFFER_TICKS = toTicks(8);

/** The first two steps of a team combo, and who has each. */
export interface Pairing {
  opener: Ability;
  by: Player;
  next: Ability;
  nextBy: Player;
}

/** The combos that this seat can begin for a teammate, or continue after one. */
export function pairingsOf({ pack, players, me }: Turn<object>): Pairing[] {
  const pairings: Pairing[] = [];
  for (const { steps } of Object.values(pack.teamCombos)) {
    const [opener, next] = steps.slice(0, 2).map(({ power }) => required(pack.powers, power));
    if (!opener || !next || pairings.length >= MAX_CONSIDERED.combos * players.length) continue;
    for (const mate of players) {
      if (mate === me) continue;
      if (me.powers.includes(opener) && mate.powers.includes(next))
        pairings.push({ opener, by: me, next, nextBy: mate });
      if (mate.powers.includes(opener) && me.powers.includes(next))
        pairings.push({ opener, by: mate, next, nextBy: me });
    }
  }
  return pairings;
}

/** People's recent "combo ready" pings. */
export function offersOf(turn: Turn<object>): Ping[] {
  return pingsByPeople(turn).filter(({ kind, tick }) => kind === 'combo' && turn.tick - tick < OFFER_TICKS);
}

/** The powers that would continue a teammate's combo. One that a bot has opened for a person is left to them. */
export function followUps(turn: Turn<object>): Ability[] {
  const { pack, combos, players, me } = turn;
  const offering = players.filter((player) => offersOf(turn).some(({ seat }) => seat === player.seat));
  return combos.flatMap(({ id, step, seat }) => {
    const due = lookup(pack.teamCombos, id)?.steps[step];
    const power = due && required(pack.powers, due.power);
    if (!power || seat === me.seat || !me.powers.includes(power)) return [];
    return !isPersonAt(turn, seat) && offering.some(({ powers }) => powers.includes(power)) ? [] : [power];
  });
}
