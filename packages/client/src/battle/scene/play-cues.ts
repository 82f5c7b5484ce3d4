import { abilityByTag, type Ability } from '@holdline/shared/content/abilities';
import { lookup } from '@holdline/shared/content/pack';
import { DAMAGE_TYPES } from '@holdline/shared/content/steps';
import { ActionTag } from '@holdline/shared/rules/tags';
import type { CueState } from '@holdline/shared/state/entity-state';
import { Colour, seatColour } from '../common/palette.ts';
import { keepPosition } from '../placeholders/terrain.ts';
import { isShot, showDeed, showPower, type Deed } from './ability-effects.ts';
import type { Actor } from './actor.ts';
import { showDeath, showImpact, showRetreat, showVanish } from './effects.ts';
import { HeroActor } from './hero-actor.ts';
import { showDeparture, showFall, showRevive } from './hero-effects.ts';
import type { Scene } from './scene.ts';
import { showInterrupt } from './signals.ts';
import { showArc, showCredits, showPush, showSummon } from './step-effects.ts';

export function countPower({ powerStarts }: Scene, seat: number, { tag }: Ability): void {
  powerStarts[`${seat} ${tag}`] = (powerStarts[`${seat} ${tag}`] ?? 0) + 1;
}

function showLeak(scene: Scene, lives: number): void {
  const { effects, level, clock } = scene;
  const keep = keepPosition(level);
  scene.keepHitMs = clock.nowMs;
  effects.wave(keep, Colour.danger, 130);
  effects.sparks({ x: keep.x, y: keep.y - 30 }, Colour.dust, 80);
  if (lives > 0) effects.number(`−${lives}`, { x: keep.x, y: keep.y - 70 }, Colour.danger, 40);
  effects.shake(6);
  scene.sound('leak');
}

/** The power that a cue names. A unit's triggered action may have the same tag, and then has its owner on the field. */
function powerOf({ pack, actors }: Scene, { seat, name, entity }: CueState): Ability | undefined {
  const power = seat < 0 ? undefined : abilityByTag(pack.powers, name);
  const isUnits = power && !isShot(power) && actors.has(entity);
  return isUnits && abilityByTag(pack.enemyActions, name) ? undefined : power;
}

function deedOf(scene: Scene, tag: string, owner: Actor | undefined): Deed | undefined {
  if (tag !== ActionTag.Skill) return abilityByTag(scene.pack.enemyActions, tag);
  const skill = owner ? scene.skillOf(owner) : undefined;
  // A buff's visual is looped on its carrier.
  return skill && { ...skill, visual: skill.hasBuff ? null : skill.visual, sound: null, once: false };
}

function playAbilityCue(scene: Scene, cue: CueState): void {
  const { x, y, toX = x, toY = y, seat, name } = cue;
  const [power, owner] = [powerOf(scene, cue), scene.actors.get(cue.entity)];
  if (!power) {
    const deed = deedOf(scene, name, owner);
    return deed && showDeed(scene, deed, owner, cue, { x: toX, y: toY }, owner?.aims.get(name));
  }
  // A shot whose cue names a unit is played on that unit, when its action starts.
  if (scene.confirm(`fire ${seat}`, name) !== undefined || (isShot(power) && owner)) return;
  countPower(scene, seat, power);
  showPower(scene, power, seat, cue, cue.amount);
}

function showTeamCombo({ effects, pack, sound, level, lastBlast }: Scene, cue: CueState): void {
  const at = lastBlast ?? keepPosition(level);
  const multiplier = lookup(pack.teamCombos, cue.name)?.multiplier ?? 1;
  effects.wave(at, Colour.gold, 260);
  effects.wave(at, seatColour(cue.seat), 180);
  effects.sparks(at, Colour.gold, 170);
  effects.number(`×${multiplier}`, at, Colour.gold, 60);
  sound('team_combo');
}

/** Plays a cue if it says that an entity has left, or fallen. Call it before the entities are synced, which drops the others. */
export function playExitCue(scene: Scene, cue: CueState): void {
  const actor = scene.actors.get(cue.entity);
  if (cue.kind === 'retreat' && scene.confirm(cue.entity, ActionTag.Retreat) !== undefined) return;
  if (!scene.clock.isRecent(cue.tick)) return;
  const blowType = DAMAGE_TYPES.find((type) => type === cue.name) ?? 'physical';
  switch (cue.kind) {
    case 'death':
      return actor && showDeath(scene, actor, cue.amount, blowType);
    case 'down':
      return actor instanceof HeroActor ? showFall(scene, actor, cue.amount, blowType) : undefined;
    case 'revive':
      return actor instanceof HeroActor && cue.seat < 0 ? showDeparture(scene, actor) : undefined;
    case 'retreat':
      return actor && showRetreat(scene, actor);
    case 'vanish':
      return actor && showVanish(scene, actor);
    case 'leak':
      actor?.leave('leak', scene.clock.nowMs);
      return showLeak(scene, actor && 'lives' in actor.blueprint ? actor.blueprint.lives : 1);
  }
}

/** Plays the other new cues. Call it after the entities are synced, since a cue may be about one that is new. */
export function playCues(scene: Scene, cues: readonly CueState[]): void {
  // An arc names its target and not its owner, whose `ability` cue comes before it. These are by tag.
  const owners = new Map<string, Actor | undefined>();
  for (const cue of cues) {
    if (!scene.clock.isRecent(cue.tick)) continue;
    switch (cue.kind) {
      case 'impact': {
        const projectile = lookup(scene.pack.projectiles, cue.name);
        if (projectile) showImpact(scene, projectile, { x: cue.x, y: cue.y - (scene.actorNear(cue)?.lift ?? 0) });
        break;
      }
      case 'ability':
        owners.set(cue.name, scene.actors.get(cue.entity));
        playAbilityCue(scene, cue);
        break;
      case 'arc': {
        const owner = owners.get(cue.name);
        const deed = (owner ? undefined : abilityByTag(scene.pack.powers, cue.name)) ?? deedOf(scene, cue.name, owner);
        showArc(scene, cue, deed?.steps ?? [], owner);
        break;
      }
      case 'revive': {
        const hero = scene.actors.get(cue.entity);
        if (hero instanceof HeroActor) showRevive(scene, hero);
        break;
      }
      case 'interrupt':
        showInterrupt(scene, cue);
        break;
      case 'push':
        showPush(scene, cue);
        break;
      case 'summon':
        showSummon(scene, cue);
        break;
      case 'credits':
        showCredits(scene, cue);
        break;
      case 'combo':
        showTeamCombo(scene, cue);
    }
  }
}
