import type { Point } from '@holdline/shared/content/level';
import { levelOf } from '@holdline/shared/content/pack';
import Phaser from 'phaser';
import { playMusic, playSound, usePack } from '../audio/audio.ts';
import type { MatchFeed } from '../net/feed.ts';
import type { Battlefield, BattlefieldOptions } from './battlefield.ts';
import { actorAt, drawActor, drawInsignia } from './draw/draw-actors.ts';
import { drawEffect, drawFlight } from './draw/draw-effects.ts';
import { drawKeep, RouteSigns } from './draw/draw-landmarks.ts';
import { drawOverlay } from './draw/draw-overlay.ts';
import type { Frame } from './draw/frame.ts';
import { clamp, decay } from './easing.ts';
import { observeScene, type Observation } from './observation.ts';
import { seatColour } from './palette.ts';
import { loadBattlePictures } from './pictures/battle-pictures.ts';
import { Stage } from './render/stage.ts';
import { Studio } from './render/studio.ts';
import { createSurface } from './render/surface.ts';
import { Viewport } from './render/viewport.ts';
import { Director } from './scene/director.ts';
import { Scene } from './scene/scene.ts';

const SHAKE_MS = 110;

function shakeOf({ effects, clock }: Scene): Point {
  const sinceMs = clock.nowMs - effects.shakeMs;
  if (sinceMs > SHAKE_MS * 4) return { x: 0, y: 0 };
  const pixels = effects.shakePixels * decay(sinceMs, SHAKE_MS);
  return { x: pixels * Math.sin(sinceMs / 11), y: pixels * Math.sin(sinceMs / 17) };
}

function draw(frame: Frame, signs: RouteSigns): void {
  const { actors, flights, effects } = frame.scene;
  signs.draw(frame);
  drawKeep(frame);
  // What matters most to play goes on top: bars over blasts and insignia, and numbers over all.
  for (const actor of actors.values()) drawInsignia(frame, actor);
  for (const flight of flights.values()) drawFlight(frame, flight);
  for (const effect of effects.active) if (effect.kind === 'visual') drawEffect(frame, effect);
  for (const actor of actors.values()) drawActor(frame, actor);
  for (const effect of effects.active) if (effect.kind !== 'visual') drawEffect(frame, effect);
  drawOverlay(frame);
}

/** Draws a match in `parent`, which it fills. It is for one level: make another when the level changes. */
export async function createBattlefield(
  parent: HTMLElement,
  feed: MatchFeed,
  options: BattlefieldOptions,
): Promise<Battlefield> {
  const { pack } = feed;
  const level = levelOf(pack, feed.state.level);
  usePack(pack);
  const pictures = await loadBattlePictures(pack, level, options.onProgress);
  const surface = await createSurface(parent);
  const viewport = new Viewport(parent, surface, level.bounds);
  const studio = new Studio(surface.game.textures, pictures, pack, level, viewport.deviceZoom);

  const scene = new Scene(pack, level, playSound);
  const director = new Director(scene, feed);
  const stage = new Stage(surface.scene);
  const signs = new RouteSigns(level);
  const timing = { frames: 0, updateMs: 0 };
  let lastFrameMs = performance.now();

  const update = (): void => {
    const startMs = performance.now();
    const [{ state }, { art }, overlay, calm] = [feed, studio, options.overlay(), options.reducedMotion()];
    director.update(startMs - lastFrameMs, overlay.predictions);
    lastFrameMs = startMs;
    playMusic(state.phase === 'won' ? 'win' : state.phase === 'lost' ? 'lose' : 'battle');
    const view = viewport.aim(calm ? { x: 0, y: 0 } : shakeOf(scene));
    studio.setZoom(viewport.deviceZoom);
    art.map.draw(stage, calm ? 0 : scene.clock.nowMs, view);
    draw({ stage, art, scene, state, overlay, calm, markScale: clamp(0.8 / viewport.camera.zoom, 1, 1.7) }, signs);
    stage.present(art.atlas);
    timing.frames++;
    timing.updateMs = performance.now() - startMs;
  };
  update();
  surface.scene.events.on(Phaser.Scenes.Events.UPDATE, update);

  const observe = (): Observation => ({
    ...observeScene(scene, (map) => viewport.toClient(map)),
    ...timing,
    renderer: surface.game.renderer.type === Phaser.WEBGL ? 'webgl' : 'canvas',
    pooled: stage.poolSize,
  });
  const { canvas } = surface.game;
  Object.assign(canvas, { observe, timing }).toggleAttribute('data-battlefield', true);

  let isDestroyed = false;
  return {
    toMap: (client) => viewport.camera.toMap(viewport.fromClient(client)),
    toClient: (map) => viewport.toClient(map),
    entityAt: (map) => actorAt(scene, studio.art, map),
    panBy: (dx, dy) => viewport.camera.panBy(dx, dy),
    zoomAt: (client, factor) => viewport.camera.zoomAt(viewport.fromClient(client), factor),
    setInsets: (insets) => viewport.setInsets(insets),
    showPing(seat, map): void {
      if (document.hidden) return;
      scene.effects.ping(seat, map, seatColour(seat));
      playSound('ping');
    },
    destroy(): void {
      if (isDestroyed) return;
      isDestroyed = true;
      // Phaser keeps the canvas for its next game, and must not keep this match with it.
      Object.assign(canvas, { observe: undefined }).removeAttribute('data-battlefield');
      viewport.close();
      studio.close();
      surface.destroy();
    },
  };
}
