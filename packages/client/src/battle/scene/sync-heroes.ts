import type { EntityState } from '@holdline/shared/state/entity-state';
import { walkReportOf } from '../../prediction/walk-report.ts';
import type { HeroActor } from './hero-actor.ts';
import { showDash } from './hero-effects.ts';
import { spreadHeroes } from './hero-spread.ts';
import type { Scene } from './scene.ts';

/** Copies what only a hero has. */
export function syncHero(scene: Scene, hero: HeroActor, entity: EntityState): void {
  const { clock, pack } = scene;
  const { downTick, returnTick = 0, raisedTick } = entity;
  scene.heroes.set(entity.owner, hero);
  if (hero.walk.hear(walkReportOf(pack, entity), clock.tick)) showDash(scene, hero);
  hero.place();
  if (downTick === undefined) hero.fall = null;
  else {
    const startMs = hero.fall?.startMs ?? (clock.isRecent(downTick) ? clock.nowMs : -Infinity);
    hero.fall = { startMs, downTick, returnTick, raisedTick };
    hero.timedAnimation = null;
  }
}

/** Call it each frame, before the heroes move. */
export function makeRoomForHeroes({ heroes }: Scene): void {
  const all = [...heroes.values()].sort((a, b) => a.owner - b.owner);
  const offsets = spreadHeroes(all.map(({ walk, fall, crowd }) => ({ goal: walk.goal, fixed: fall && crowd })));
  for (const [index, hero] of all.entries()) hero.wantedCrowd = offsets[index] ?? hero.crowd;
}
