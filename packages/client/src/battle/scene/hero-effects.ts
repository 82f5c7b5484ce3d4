import type { DamageType } from '@holdline/shared/content/steps';
import { HeroTag } from '@holdline/shared/rules/tags';
import { t } from '../../strings/t.ts';
import { Colour, seatColour } from '../common/palette.ts';
import type { HeroActor } from './hero-actor.ts';
import { showDamage } from './hit-effects.ts';
import type { Scene } from './scene.ts';

export function showDash({ effects, sound }: Scene, hero: HeroActor): void {
  hero.countStart(HeroTag.Dash);
  effects.sparks(hero, Colour.dust, 40);
  sound('push');
}

/** It makes no sound, since all the heroes level up together and the HUD announces it once. */
export function showLevelUp({ effects, clock }: Scene, hero: HeroActor, level: number): void {
  if (hero.fall) return;
  hero.bornMs = clock.nowMs;
  effects.visualOn('level_up', hero, Colour.gold);
  effects.labelOn(hero, t('field.level', { level }), Colour.gold, false);
}

export function showFall(scene: Scene, hero: HeroActor, amount: number, type: DamageType): void {
  showDamage(scene, hero, amount, type);
  scene.effects.wave(hero, Colour.danger, 150);
  scene.effects.sparks(hero, seatColour(hero.owner), 60);
  scene.sound('hero_down');
}

/** A hero gets up: where it lay, or at the keep. */
export function showRevive({ effects, clock, sound }: Scene, hero: HeroActor): void {
  hero.bornMs = hero.promotedMs = clock.nowMs;
  effects.visualOn('revive', hero, Colour.gold);
  effects.wave(hero, seatColour(hero.owner), 110);
  sound('revive');
}

/** A puff where a hero lay, as it returns at the keep. */
export function showDeparture({ effects }: Scene, hero: HeroActor): void {
  effects.visual(null, hero, seatColour(hero.owner), 44);
}
