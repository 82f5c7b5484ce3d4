import type { Ability } from '@holdline/shared/content/abilities';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { ActionTag } from '@holdline/shared/rules/tags';
import type { CueState } from '@holdline/shared/state/entity-state';
import { Colour, seatColour } from '../common/palette.ts';
import { keepPosition } from '../placeholders/terrain.ts';
import { isShot, showAbility, showDeath, showImpact, showRetreat } from './effects.ts';
import type { Scene } from './scene.ts';

export function abilityByTag(table: Pack['powers'], tag: string): Ability | undefined {
  return Object.values(table).find((ability) => ability.tag === tag);
}

export function countPower({ powerStarts }: Scene, seat: number, { tag }: Ability): void {
  powerStarts[`${seat} ${tag}`] = (powerStarts[`${seat} ${tag}`] ?? 0) + 1;
}

function showLeak(scene: Scene): void {
  const { effects, level, clock } = scene;
  const keep = keepPosition(level);
  scene.keepHitMs = clock.nowMs;
  effects.wave(keep, Colour.danger, 130);
  effects.sparks({ x: keep.x, y: keep.y - 30 }, Colour.dust, 80);
  effects.number('−1', { x: keep.x, y: keep.y - 70 }, Colour.danger, 40);
  effects.shake(6);
  scene.sound('leak');
}

function playAbilityCue(scene: Scene, cue: CueState): void {
  const ability = abilityByTag(cue.seat < 0 ? scene.pack.enemyActions : scene.pack.powers, cue.name);
  if (!ability || scene.confirm(`fire ${cue.seat}`, cue.name) !== undefined) return;
  // A shot whose cue names a unit is played on that unit, when its action starts.
  if (isShot(ability) && scene.actors.has(cue.entity)) return;
  if (cue.seat >= 0) countPower(scene, cue.seat, ability);
  showAbility(scene, ability, cue.seat, cue, cue.amount);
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

/** Plays the effects of a new cue. */
export function playCue(scene: Scene, cue: CueState): void {
  const actor = scene.actors.get(cue.entity);
  if (cue.kind === 'retreat' && scene.confirm(cue.entity, ActionTag.Retreat) !== undefined) return;
  if (!scene.clock.isRecent(cue.tick)) return;
  switch (cue.kind) {
    case 'death':
      return actor && showDeath(scene, actor, cue.amount);
    case 'retreat':
      return actor && showRetreat(scene, actor);
    case 'leak':
      actor?.leave('leak', scene.clock.nowMs);
      return showLeak(scene);
    case 'impact': {
      const projectile = lookup(scene.pack.projectiles, cue.name);
      return projectile && showImpact(scene, projectile, cue);
    }
    case 'ability':
      return playAbilityCue(scene, cue);
    case 'combo':
      return showTeamCombo(scene, cue);
  }
}
