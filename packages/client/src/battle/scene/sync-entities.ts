import { abilityByTag } from '@holdline/shared/content/abilities';
import { defenderClass, lookup } from '@holdline/shared/content/pack';
import { animationMs, frameAt, msToFrame } from '@holdline/shared/rules/animation';
import { ActionTag, effectTag, SWING_ANIMATIONS } from '@holdline/shared/rules/tags';
import type { EntityState, RepData } from '@holdline/shared/state/entity-state';
import type { MatchState } from '@holdline/shared/state/match-state';
import { Colour } from '../common/palette.ts';
import { showCast } from './ability-effects.ts';
import { Actor } from './actor.ts';
import { crowdOffset } from './crowd.ts';
import { showPlacement, showPromotion, showSkill, showSwingEvent, showUpgrade } from './effects.ts';
import { HeroActor } from './hero-actor.ts';
import { showLevelUp } from './hero-effects.ts';
import { showHeal, showHit } from './hit-effects.ts';
import type { Scene } from './scene.ts';
import { syncSignal } from './signals.ts';
import { summonCount } from './summons.ts';
import { syncConditions } from './sync-conditions.ts';
import { syncHero } from './sync-heroes.ts';

const HIT_SLACK_TICKS = 0.1;
/** Beyond this many, statuses' signs and auras would only cover the field, and cost most of a frame. */
const DETAILED = { enemies: 40, bosses: 4 };
/** The rest are synced over this many frames, which at 60 a second is less than the time between two patches. */
const BACKLOG_FRAMES = 5;
const EFFECT_PREFIX = effectTag('');
const SWINGS = new Map<string, string>(Object.entries(SWING_ANIMATIONS));

/** The subject under which a predicted placement is confirmed. */
export function placementKey(seat: number, spot: number, unitClass: string): string {
  return `${seat} ${spot} ${unitClass}`;
}

function createActor({ pack, level, clock }: Scene, blueprint: Actor['blueprint'], entity: EntityState): Actor {
  const heroClass = lookup(pack.heroes, blueprint.id);
  return heroClass === blueprint
    ? new HeroActor(pack, heroClass, level, entity, clock.tick)
    : new Actor(entity.id, blueprint, level, entity);
}

function addActor(scene: Scene, entity: EntityState): Actor | undefined {
  const { pack, actors, clock } = scene;
  const blueprint = entity.kind === 'enemy' ? lookup(pack.enemies, entity.class) : defenderClass(pack, entity.class);
  if (!blueprint) return undefined;
  const prediction = scene.confirm(placementKey(entity.owner, entity.spot, entity.class), ActionTag.Place);
  const predicted = prediction === undefined ? undefined : actors.get(-prediction);
  const actor = predicted ?? createActor(scene, blueprint, entity);
  actors.delete(actor.id);
  actors.set(entity.id, actor);
  Object.assign(actor, { id: entity.id, owner: entity.owner, level: entity.level, facingRight: entity.facingRight });
  // A scenario's units have no spots either.
  actor.isSummon = !actor.isEnemy && entity.spot < 0 && summonCount(pack, entity.class) > 0;
  if (actor.isEnemy || actor.isSummon) actor.crowd = crowdOffset(pack, blueprint, entity.id);
  actor.healthTrail = entity.health / entity.healthMax;
  actor.place(clock.tick);
  if (predicted || !clock.isRecent(entity.bornTick)) return actor;
  if (actor.isEnemy || actor.isSummon) actor.bornMs = clock.nowMs;
  else showPlacement(scene, actor);
  if (actor.isBoss) scene.sound('boss');
  return actor;
}

/** True once for each new value of `tick`. */
function isNew(actor: Actor, key: string, tick: number): boolean {
  if (tick < 0 || actor.seenTicks.get(key) === tick) return false;
  actor.seenTicks.set(key, tick);
  return true;
}

function syncSwing(scene: Scene, actor: Actor, tag: string, name: string, action: RepData): void {
  const { blueprint } = actor;
  const { clock } = scene;
  const { startTick } = action;
  const animation = isNew(actor, tag, startTick) && blueprint.sprite.animations[name];
  if (!animation) return;
  const { durationTicks } = action;
  // The patch for a short swing can arrive after its hit frame. The swing then starts at that frame, so it is seen.
  const hitTicks =
    (msToFrame(animation, Object.values(animation.events)[0] ?? 0) / animationMs(animation)) * durationTicks;
  const shownTick = clock.isRecent(startTick)
    ? Math.max(startTick, clock.tick - hitTicks - HIT_SLACK_TICKS)
    : startTick;
  if (clock.tick >= shownTick + durationTicks) return;
  const nextFrame = clock.jumped ? frameAt(animation, clock.tick - startTick, durationTicks) + 1 : 0;
  actor.timedAnimation = { animation, startTick: shownTick, durationTicks, nextFrame };
  actor.countStart(tag);
  if (blueprint.castVisual !== null && 'emit' in animation.events && clock.isRecent(startTick))
    scene.effects.visualOn(blueprint.castVisual, actor, Colour.magic);
}

function syncAction(scene: Scene, actor: Actor, tag: string, action: RepData): void {
  const { pack, clock } = scene;
  if (tag.startsWith(EFFECT_PREFIX)) return;
  const swing = SWINGS.get(tag);
  if (swing) {
    syncSwing(scene, actor, tag, swing, action);
  } else if (tag === ActionTag.Skill) {
    if (scene.skillOf(actor)?.passive !== false) return;
    actor.skillReadyTick = action.cooldownUntilTick;
    if (!isNew(actor, tag, action.startTick) || scene.confirm(actor.id, tag) !== undefined) return;
    if (clock.isRecent(action.startTick)) showSkill(scene, actor);
  } else {
    syncSignal(scene, actor, tag, action);
    const ability = isNew(actor, tag, action.startTick) && abilityByTag(pack.enemyActions, tag);
    if (ability) showCast(scene, actor, ability, action.startTick);
  }
}

/** Returns true if the unit has been promoted since the last patch. */
function syncClass(scene: Scene, actor: Actor, entity: EntityState): boolean {
  const isNewClass = actor.blueprint.id !== entity.class;
  // A predicted promotion has changed the actor already, and waits for the state to catch up.
  if (scene.isPredicted(actor.id, ActionTag.Promote))
    return !isNewClass && scene.confirm(actor.id, ActionTag.Promote) !== undefined;
  const blueprint = isNewClass ? lookup(scene.pack.classes, entity.class) : undefined;
  if (!blueprint) return false;
  actor.become(blueprint);
  showPromotion(scene, actor);
  return true;
}

function syncEntity(scene: Scene, actor: Actor, entity: EntityState): void {
  const { clock, blockers } = scene;
  const isPromoted = syncClass(scene, actor, entity);
  if (actor instanceof HeroActor) syncHero(scene, actor, entity);
  else actor.setTrajectory(entity, clock.tick);
  if (!actor.isWalking && !scene.pendingPredictions.some(({ caster }) => caster === actor))
    actor.facingRight = entity.facingRight;
  actor.owner = entity.owner;
  actor.spot = entity.spot;
  actor.rarity = entity.rarity;
  actor.range = entity.range;
  actor.autoSkill = entity.autoSkill === true;
  actor.health = entity.health / entity.healthMax;
  const isUpgraded = actor.level < entity.level;
  for (; actor.level < entity.level; actor.level++)
    if (actor instanceof HeroActor) showLevelUp(scene, actor, actor.level + 1);
    else if (scene.confirm(actor.id, ActionTag.Upgrade) === undefined) showUpgrade(scene, actor);

  syncConditions(scene, actor, entity, entity.blocker > 0 || blockers.has(actor.id));
  actor.warnings.length = 0;
  actor.skillReadyTick = Infinity;
  entity.actions.forEach((action, tag) => syncAction(scene, actor, tag, action));
  if (actor.isStunned) actor.timedAnimation = null;

  if (isNew(actor, 'hit', entity.hitTick) && clock.isRecent(entity.hitTick) && !actor.isPlain)
    showHit(scene, actor, entity);
  if (
    isNew(actor, 'heal', entity.healTick) &&
    clock.isRecent(entity.healTick) &&
    !isUpgraded &&
    !isPromoted &&
    !actor.isPlain
  )
    showHeal(scene, actor, entity.healAmount);
}

/** Syncs the actors with the state's entities. Call it after the cues that start the exits of removed entities. */
export function syncEntities(scene: Scene, { entities }: MatchState): void {
  const { actors, blockers, backlog } = scene;
  let [enemies, bosses] = [0, 0];
  scene.syncs++;
  scene.heroes.clear();
  blockers.clear();
  entities.forEach(({ blocker }) => blockers.add(blocker));
  entities.forEach((entity) => {
    const known = actors.get(entity.id);
    const actor = known ?? addActor(scene, entity);
    if (!actor) return;
    actor.syncedAt = scene.syncs;
    if (actor.isEnemy) actor.isPlain = actor.isBoss ? ++bosses > DETAILED.bosses : ++enemies > DETAILED.enemies;
    if (known?.isPlain) backlog.set(actor, entity);
    else syncEntity(scene, actor, entity);
    if (!known) actor.settle();
  });
  for (const { id, exit, syncedAt } of actors.values())
    if (id > 0 && !exit && syncedAt !== scene.syncs) actors.delete(id);
}

/** Syncs this frame's share of a throng, so that the frame of a patch isn't much longer than the others. */
export function syncBacklog(scene: Scene): void {
  const { backlog, actors } = scene;
  let left = actors.size / BACKLOG_FRAMES;
  for (const [actor, entity] of backlog) {
    if (left-- <= 0) return;
    backlog.delete(actor);
    if (actor.syncedAt === scene.syncs) syncEntity(scene, actor, entity);
  }
}

/** Plays the event frames that a swing has reached. */
export function playSwingEvents(scene: Scene, actor: Actor): void {
  const { timedAnimation, frame, exit } = actor;
  if (!timedAnimation || exit || frame < timedAnimation.nextFrame) return;
  for (const [event, at] of Object.entries(timedAnimation.animation.events))
    if (at >= timedAnimation.nextFrame && at <= frame) showSwingEvent(scene, actor, event);
  timedAnimation.nextFrame = frame + 1;
}
