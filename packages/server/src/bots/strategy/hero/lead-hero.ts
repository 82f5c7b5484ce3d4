import { isHeroOrder, sprintTicksLeft } from '@holdline/shared/rules/heroes';
import { HeroTag, StateTag } from '@holdline/shared/rules/tags';
import { toTicks } from '@holdline/shared/rules/time';
import { distanceBetween, isReady } from '../../api/helpers.ts';
import type { Hero, Turn } from '../../api/turn.ts';
import { canAct } from '../activity.ts';
import { dodge, signalOver } from './dodge.ts';
import { CARRY_ON, type Decision, type Errand } from './errand.ts';
import { destinationOf } from './fronts.ts';
import { answerPing, callForHelp, finishRescue, goToRescue } from './help-friends.ts';
import { holdLine } from './hold-line.ts';
import { escape, rest } from './recover.ts';

/** An order to go less far than this from where the hero is bound is not worth sending. */
const LEAST_STEP_PX = 20;
/** Nor is a sprint that would last less long. */
const LEAST_SPRINT_SECONDS = 1.5;

/** A blow that is being charged around the hero would land on an empty road if it left. */
function finishCharge({ powers, me }: Turn<object>): Decision {
  return powers.some(
    ({ held, usesHero, aim, tag }) => held && usesHero && aim === 'none' && me.actions.get(tag)?.running,
  )
    ? CARRY_ON
    : null;
}

/** The most pressing first. */
const CONCERNS: ((turn: Turn<object>, hero: Hero) => Decision)[] = [
  finishRescue,
  dodge,
  escape,
  finishCharge,
  goToRescue,
  answerPing,
  rest,
  holdLine,
];

function send({ pack, tick, request }: Turn<object>, hero: Hero, { to, pace }: Errand): void {
  if (distanceBetween(destinationOf(hero), to) < LEAST_STEP_PX) return;
  void request('startAction', { action: HeroTag.Move, x: to.x, y: to.y });
  if (pace === 'walk') return;
  if (pace === 'flee' && isReady(hero, HeroTag.Dash, tick) && !hero.tags.includes(StateTag.Locked))
    return void request('startAction', { action: HeroTag.Dash });
  const isFar = pace === 'flee' || distanceBetween(hero, to) >= hero.moveSpeed * LEAST_SPRINT_SECONDS;
  const hasBreath = sprintTicksLeft(pack.rules.hero, hero.restedTick, tick) >= toTicks(LEAST_SPRINT_SECONDS);
  // It is left to run out, which saves an order.
  if (isFar && hasBreath && isReady(hero, HeroTag.Sprint, tick))
    void request('startAction', { action: HeroTag.Sprint });
}

/** Gives the hero its orders, if it needs any. */
export function leadHero(turn: Turn<object>, hero: Hero): void {
  if (hero.down) return callForHelp(turn, hero);
  if (!canAct(hero) || hero.moveSpeed <= 0 || !isHeroOrder(turn.pack, HeroTag.Move)) return;
  for (const concern of CONCERNS) {
    const decision = concern(turn, hero);
    if (decision === CARRY_ON) return;
    if (!decision) continue;
    // An errand into a signalled attack waits until that has landed.
    if (decision.pace === 'flee' || !signalOver(turn, decision.to)) send(turn, hero, decision);
    return;
  }
}
