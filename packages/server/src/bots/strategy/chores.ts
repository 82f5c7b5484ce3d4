import type { Turn } from '../api/turn.ts';
import { callWave } from './challenge.ts';
import { signalOver } from './hero/dodge.ts';
import { leadHero } from './hero/lead-hero.ts';
import type { Mind } from './offer.ts';
import { chargingPower, usePowers } from './powers.ts';
import { buy } from './purchases.ts';
import { useSkill } from './skills.ts';

/** One of the things that a player attends to. It gives at most one order in a turn. */
export type Chore = (turn: Turn<object>, mind: Mind) => void;

const purchases: Chore = (turn, mind) => {
  if (mind.findings.isReady) buy(turn, mind);
};

const hero: Chore = (turn, { style }) => {
  if (turn.hero && style.movesHero !== false) leadHero(turn, turn.hero);
};

const skills: Chore = (turn, { style }) => {
  if (style.abilities !== false) useSkill(turn);
};

const powers: Chore = (turn, { style }) => {
  if (style.abilities !== false && style.powers !== false && turn.enemies.length > 0) usePowers(turn, style);
};

const waves: Chore = (turn, { style }) => {
  if (style.challenge) callWave(turn);
};

export const CHORES: readonly Chore[] = [purchases, hero, skills, powers, waves];

/** Whether a player who has time for only one chore can't put this one off. */
export function isPressing(chore: Chore, turn: Turn<object>): boolean {
  if (chore === hero) return turn.hero !== null && signalOver(turn, turn.hero) !== undefined;
  if (chore === powers) return turn.combos.length > 0 || turn.signals.length > 0 || chargingPower(turn) !== undefined;
  return chore === purchases && turn.me.credits >= turn.pack.rules.startingCredits;
}
