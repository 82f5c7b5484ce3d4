import { abilityByTag, type Ability } from '@holdline/shared/content/abilities';
import { lookup } from '@holdline/shared/content/pack';
import { ActionTag } from '@holdline/shared/rules/tags';
import type { Prediction } from '../../prediction/prediction.ts';
import { seatColour } from '../common/palette.ts';
import { castsAtStart, isShot, showCast, showHeroCast, showPower } from './ability-effects.ts';
import { Actor } from './actor.ts';
import { showPlacement, showPromotion, showRetreat, showSkill, showUpgrade } from './effects.ts';
import { HeroActor } from './hero-actor.ts';
import { showDash } from './hero-effects.ts';
import { countPower } from './play-cues.ts';
import type { PendingPrediction, Scene } from './scene.ts';
import { aimRadius } from './steps.ts';
import { placementKey } from './sync-entities.ts';

type Shown = Omit<PendingPrediction, 'prediction'> | undefined;
type PredictionOf<Kind> = Extract<Prediction, { kind: Kind }>;

function predictPlacement(scene: Scene, { id, seat, spot: spotId, rarity, class: name }: PredictionOf<'place'>): Shown {
  const unitClass = lookup(scene.pack.classes, name);
  const spot = scene.level.spots.find((candidate) => candidate.id === spotId);
  if (!unitClass || !spot) return undefined;
  const actor = new Actor(-id, unitClass, scene.level, { ...spot, route: '', distance: 0, motionTick: 0, speed: 0 });
  Object.assign(actor, { owner: seat, spot: spotId, rarity, range: unitClass.range, x: spot.x, y: spot.y });
  scene.actors.set(-id, actor);
  showPlacement(scene, actor);
  return { key: `${placementKey(seat, spotId, name)} ${ActionTag.Place}`, undo: () => scene.actors.delete(-id) };
}

type Casting = Pick<PendingPrediction, 'caster' | 'undo'>;

function casting(caster: Actor): Casting {
  const { timedAnimation } = caster;
  return {
    caster,
    undo: () => (caster.timedAnimation = caster.timedAnimation === timedAnimation ? null : caster.timedAnimation),
  };
}

function heroCasting({ heroes }: Scene, seat: number, { animation }: Ability): Casting {
  const hero = heroes.get(seat);
  return hero && animation !== null ? casting(hero) : {};
}

/** No event confirms it. It stays until its answer, and the hero's walk then follows the state again. */
function predictHeroOrder(scene: Scene, { id, unit, order }: PredictionOf<'hero'>): Shown {
  const hero = scene.actors.get(unit);
  if (!(hero instanceof HeroActor)) return undefined;
  hero.walk.predict(id, order, hero.facingRight);
  if (order.kind === 'dash') showDash(scene, hero);
  return { key: `${unit} ${order.kind}`, undo: () => hero.walk.settle(id), keepsEffects: true };
}

/** The action's new start tick confirms a `start` key, and its `ability` cue confirms a `fire` key. */
function predictPower(scene: Scene, prediction: PredictionOf<'power'>): Shown {
  const { seat, action, unit, x = 0, y = 0 } = prediction;
  const power = abilityByTag(scene.pack.powers, action);
  if (!power) return undefined;
  const key = `start ${seat} ${action}`;
  const caster = isShot(power) ? scene.actors.get(unit ?? NaN) : undefined;
  if (caster) {
    countPower(scene, seat, power);
    showCast(scene, caster, power, scene.clock.tick);
    if (x !== caster.x) caster.facingRight = x > caster.x;
    return { key, ...casting(caster) };
  }
  const beginsCharge = power.held && !scene.charges.has(seat) && !scene.isPredicted(`start ${seat}`, action);
  if (beginsCharge || castsAtStart(power)) {
    // The effect is played later, from its cue. For now only the target area is marked.
    if (prediction.x !== undefined && power.aim !== 'none')
      scene.effects.wave({ x, y }, seatColour(seat), aimRadius(power.steps));
    if (beginsCharge) scene.sound('charge');
    else showHeroCast(scene, power, seat, { x, y });
    return { key, ...heroCasting(scene, seat, power) };
  }
  countPower(scene, seat, power);
  showPower(scene, power, seat, { x, y }, 1);
  return { key: `fire ${seat} ${action}`, ...heroCasting(scene, seat, power) };
}

function predictPromotion(scene: Scene, actor: Actor, prediction: PredictionOf<'promote'>): Shown {
  const [before, after] = [actor.blueprint, lookup(scene.pack.classes, prediction.class)];
  if (!after) return undefined;
  actor.become(after);
  showPromotion(scene, actor);
  return { key: `${actor.id} ${ActionTag.Promote}`, undo: () => actor.become(before) };
}

function show(scene: Scene, prediction: Prediction): Shown {
  if (prediction.kind === 'place') return predictPlacement(scene, prediction);
  if (prediction.kind === 'power') return predictPower(scene, prediction);
  if (prediction.kind === 'hero') return predictHeroOrder(scene, prediction);
  const actor = scene.actors.get(prediction.unit);
  if (!actor || actor.exit) return undefined;
  switch (prediction.kind) {
    case 'skill':
      showSkill(scene, actor);
      return { key: `${actor.id} ${ActionTag.Skill}` };
    case 'upgrade':
      showUpgrade(scene, actor);
      return { key: `${actor.id} ${ActionTag.Upgrade}` };
    case 'promote':
      return predictPromotion(scene, actor, prediction);
    case 'retreat':
      showRetreat(scene, actor);
      return {
        key: `${actor.id} ${ActionTag.Retreat}`,
        undo: () => (actor.exit = actor.exit === 'retreat' ? null : actor.exit),
      };
  }
}

/** Shows a prediction at once, and records the key that will confirm it. */
export function beginPrediction(scene: Scene, prediction: Prediction): void {
  scene.effects.predictionId = prediction.id;
  const shown = show(scene, prediction);
  scene.effects.predictionId = 0;
  if (shown) scene.pendingPredictions.push({ prediction: prediction.id, ...shown });
}

/** Undoes what a prediction showed, unless the state has confirmed it. */
export function endPrediction(scene: Scene, id: number): void {
  const pending = scene.pendingPredictions.find(({ prediction }) => prediction === id);
  if (!pending) return;
  scene.pendingPredictions = scene.pendingPredictions.filter((other) => other !== pending);
  if (!pending.keepsEffects) scene.effects.remove(({ predictionId }) => predictionId === id);
  pending.undo?.();
}
