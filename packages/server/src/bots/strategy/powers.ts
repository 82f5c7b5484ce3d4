import type { Ability } from '@holdline/shared/content/abilities';
import type { Point } from '@holdline/shared/content/level';
import { MAX_RAGE } from '@holdline/shared/content/rules';
import { toTicks } from '@holdline/shared/rules/time';
import { isReady } from '../api/helpers.ts';
import type { Player, Turn } from '../api/turn.ts';
import { canAct, isUp } from './activity.ts';
import { aim, lacksPrey } from './aim.ts';
import { MAX_CONSIDERED } from './sample.ts';
import { isPrimedFor } from './set-ups.ts';
import type { Style } from './style.ts';
import { followUps, offersOf, pairingsOf, type Pairing } from './team-combos.ts';
import { GOOD_SCORE, isAboutToLeak } from './urgency.ts';

/** With this much Rage the bot accepts a worse target, because more Rage would soon be wasted. */
const NEARLY_FULL_RAGE = 0.9 * MAX_RAGE;

/** A combo is worth a worse target for its first step. */
const OPENER_SCORE = 2;
/** A power that enemies are set up for is used out of its turn at this score. */
const PRIMED_SCORE = 6;

/** How long it waits for a teammate's power to cool down. */
const PATIENCE_TICKS = toTicks(8);

/** The turn as a teammate has it, to judge what they could do. */
function turnOf(turn: Turn<object>, me: Player): Turn<object> {
  return { ...turn, me, powers: me.powers, hero: turn.heroes.find(({ owner }) => owner === me.seat) ?? null };
}

function hasCaster({ hero }: Turn<object>, { usesHero, blockedBy }: Ability): boolean {
  return (
    !usesHero || (hero !== null && isUp(hero) && canAct(hero) && !blockedBy.some((tag) => hero.tags.includes(tag)))
  );
}

function canUse(turn: Turn<object>, power: Ability): boolean {
  return turn.me.rage >= power.cost && isReady(turn.me, power.tag, turn.tick) && hasCaster(turn, power);
}

function startTickOf({ actions }: Player, power: Ability): number {
  return actions.get(power.tag)?.startTick ?? -1;
}

function tryPowers(turn: Turn<object>, powers: Ability[], minScore: number, near?: Point): boolean {
  for (const power of powers.filter((each) => canUse(turn, each)).slice(0, MAX_CONSIDERED.powers)) {
    const { score, request } = aim(turn, power, near);
    if (score < minScore) continue;
    void turn.request('startAction', request);
    return true;
  }
  return false;
}

/** Opens a combo for a person who has said that they are ready, or saves up to. Returns false if nobody is waiting. */
function answerOffers(turn: Turn<object>, pairings: Pairing[]): boolean {
  for (const ping of offersOf(turn)) {
    const theirs = pairings.filter(({ nextBy }) => nextBy.seat === ping.seat);
    const isAnswered = theirs.some(({ opener }) => turn.players.some((mate) => startTickOf(mate, opener) >= ping.tick));
    const isOpen = turn.combos.some(({ id, step, seat }) => {
      const due = turn.pack.teamCombos[id]?.steps[step]?.power;
      return seat !== ping.seat && theirs[0]?.nextBy.powers.some((power) => power.id === due);
    });
    const openers = theirs.filter(({ next, nextBy }) => canUse(turnOf(turn, nextBy), next)).map(({ opener }) => opener);
    if (isAnswered || isOpen || openers.length === 0) continue;
    if (!tryPowers(turn, openers, 1, ping)) tryPowers(turn, openers, 0, ping);
    return true;
  }
  return false;
}

/** Begins a combo that a teammate can continue. With heroes, the teammate must have a target too. */
function openCombo(turn: Turn<object>, pairings: Pairing[]): boolean {
  const possible = pairings.filter(
    ({ opener, by, next, nextBy }) => by === turn.me && canUse(turn, opener) && canUse(turnOf(turn, nextBy), next),
  );
  if (!turn.hero)
    return tryPowers(
      turn,
      possible.map(({ opener }) => opener),
      GOOD_SCORE,
    );
  possible.sort((a, b) => startTickOf(a.nextBy, a.next) - startTickOf(b.nextBy, b.next));
  return possible.slice(0, MAX_CONSIDERED.powers).some(({ opener, next, nextBy }) => {
    const theirs = turnOf(turn, nextBy);
    if (theirs.powers.some(({ held, tag }) => held && nextBy.actions.get(tag)?.running)) return false;
    if (aim(theirs, next).score < GOOD_SCORE) return false;
    return tryPowers(
      turn,
      [opener],
      OPENER_SCORE,
      next.aim === 'none' && next.usesHero ? (theirs.hero ?? undefined) : undefined,
    );
  });
}

/** The powers to keep for a combo with another bot, whose own part in it is nearly ready. A person may never play theirs. */
function keptFor(turn: Turn<object>, pairings: Pairing[]): Ability[] {
  return pairings.flatMap(({ opener, by, next, nextBy }) => {
    const [own, mate, theirs] = by === turn.me ? [opener, nextBy, next] : [next, by, opener];
    const readyTick = mate.actions.get(theirs.tag)?.cooldownUntilTick ?? 0;
    const isComing = readyTick - turn.tick <= PATIENCE_TICKS && mate.rage >= theirs.cost / 2;
    return isComing && !mate.isPerson && hasCaster(turnOf(turn, mate), theirs) ? [own] : [];
  });
}

/** The powers take turns, so that a cheap one does not use up all the Rage. A free one needs no turn. */
function useInTurn(turn: Turn<object>, kept: Ability[], isSaving: boolean): void {
  const { me } = turn;
  const powers = turn.powers
    .filter((power) => !kept.includes(power))
    .sort((a, b) => startTickOf(me, a) - startTickOf(me, b) || b.cost - a.cost);
  if (me.rage >= NEARLY_FULL_RAGE) return void tryPowers(turn, powers, GOOD_SCORE - 1);
  const isDue = (power: Ability): boolean => power.cost > 0 && hasCaster(turn, power) && !lacksPrey(turn, power);
  const due = isSaving ? undefined : powers.slice(0, MAX_CONSIDERED.powers).find(isDue);
  tryPowers(
    turn,
    powers.filter((power) => power === due || power.cost === 0),
    GOOD_SCORE,
  );
}

/** Strikes at an enemy whose signalled attack can be stopped, with any power that wounds in time. */
function interrupt(turn: Turn<object>): boolean {
  const signal = turn.signals.find(({ blowsLeft }) => blowsLeft !== null);
  if (!signal) return false;
  const wounds = ({ held, delay, steps }: Ability): boolean =>
    !held &&
    turn.tick + toTicks(delay) < signal.landsTick &&
    steps.some(({ verbs }) => verbs.some(({ kind }) => kind === 'damage' || kind === 'shoot'));
  return tryPowers({ ...turn, enemies: [signal.enemy] }, turn.powers.filter(wounds), GOOD_SCORE);
}

export function chargingPower({ powers, me }: Turn<object>): Ability | undefined {
  return powers.find((power) => power.held && me.actions.get(power.tag)?.running);
}

/** Interruptions, combos and set-ups come first. A hero's player who could have a part in a combo saves Rage for it, unless an enemy is getting through. */
export function usePowers(turn: Turn<object>, { savesRage = true }: Style): void {
  const { me, hero, powers, enemies, tick } = turn;
  const charging = chargingPower(turn);
  if (charging) {
    if (tick - startTickOf(me, charging) >= toTicks(charging.chargeTime))
      void turn.request('stopAction', aim(turn, charging).request);
    return;
  }
  if (interrupt(turn) || tryPowers(turn, followUps(turn), 1)) return;
  const pairings = pairingsOf(turn);
  if ((hero && answerOffers(turn, pairings)) || openCombo(turn, pairings)) return;
  const isSaving = savesRage && hero !== null && !enemies.some((enemy) => isAboutToLeak(turn, enemy));
  const savedFor = isSaving ? pairings : [];
  const primed = hero ? powers.filter((power) => enemies.some((enemy) => isPrimedFor(power, enemy))) : [];
  const kept = keptFor(turn, savedFor);
  if (
    !tryPowers(
      turn,
      primed.filter((power) => !kept.includes(power)),
      PRIMED_SCORE,
    )
  )
    useInTurn(turn, kept, savedFor.length > 0);
}
