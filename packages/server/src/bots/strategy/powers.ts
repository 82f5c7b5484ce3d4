import type { Ability } from '@holdline/shared/content/abilities';
import { lookup, required } from '@holdline/shared/content/pack';
import { MAX_RAGE } from '@holdline/shared/content/rules';
import { toTicks } from '@holdline/shared/rules/time';
import { isReady } from '../api/helpers.ts';
import type { Player, Turn } from '../api/turn.ts';
import { aim, GOOD_SCORE, lacksPrey } from './aim.ts';
import { MAX_CONSIDERED } from './sample.ts';

/** With this much Rage the bot accepts a worse target, because more Rage would soon be wasted. */
const NEARLY_FULL_RAGE = 0.9 * MAX_RAGE;

function canUse(player: Player, power: Ability, tick: number): boolean {
  return player.rage >= power.cost && isReady(player, power.tag, tick);
}

function startTickOf({ me }: Turn<object>, power: Ability): number {
  return me.actions.get(power.tag)?.startTick ?? -1;
}

/** The powers that would continue a teammate's combo. */
function followUps({ pack, combos, me }: Turn<object>): Ability[] {
  return combos.flatMap(({ id, step, seat }) => {
    const due = lookup(pack.teamCombos, id)?.steps[step];
    return due && seat !== me.seat ? [required(pack.powers, due.power)] : [];
  });
}

/** The powers that would begin a combo which a teammate can continue. */
function openers({ pack, players, me, tick }: Turn<object>): Ability[] {
  return Object.values(pack.teamCombos).flatMap(({ steps: [first, second] }) => {
    if (!first || !second) return [];
    const next = required(pack.powers, second.power);
    return players.some((mate) => mate !== me && canUse(mate, next, tick)) ? [required(pack.powers, first.power)] : [];
  });
}

function tryPowers(turn: Turn<object>, powers: Ability[], minScore: number): boolean {
  for (const power of powers.filter((each) => canUse(turn.me, each, turn.tick)).slice(0, MAX_CONSIDERED.powers)) {
    const { score, request } = aim(turn, power);
    if (score < minScore) continue;
    void turn.request('startAction', request);
    return true;
  }
  return false;
}

/** Combos come first. Otherwise the powers take turns, so that a cheap one does not use up all the Rage. A free one needs no turn. */
export function usePowers(turn: Turn<object>): void {
  const { me, tick } = turn;
  const powers = Object.values(turn.pack.powers);
  const charging = powers.find((power) => power.held && me.actions.get(power.tag)?.running);
  if (charging) {
    if (tick - startTickOf(turn, charging) >= toTicks(charging.chargeTime))
      void turn.request('stopAction', aim(turn, charging).request);
    return;
  }
  if (tryPowers(turn, followUps(turn), 1) || tryPowers(turn, openers(turn), GOOD_SCORE)) return;
  powers.sort((a, b) => startTickOf(turn, a) - startTickOf(turn, b) || b.cost - a.cost);
  if (me.rage >= NEARLY_FULL_RAGE) return void tryPowers(turn, powers, GOOD_SCORE - 1);
  const due = powers.slice(0, MAX_CONSIDERED.powers).find((power) => power.cost > 0 && !lacksPrey(turn, power));
  tryPowers(
    turn,
    powers.filter((power) => power === due || power.cost === 0),
    GOOD_SCORE,
  );
}
