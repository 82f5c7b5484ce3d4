import type { Point } from '@holdline/shared/content/level';
import { levelOf } from '@holdline/shared/content/pack';
import { clamp } from '@holdline/shared/rules/numbers';
import Phaser from 'phaser';
import { playMusic, playSound, usePack } from '../audio/audio.ts';
import type { MatchFeed } from '../net/feed.ts';
import type { Battlefield, BattlefieldOptions, CameraOperator } from './battlefield.ts';
import { actorAt, drawActor, drawUnitBadges } from './draw/draw-actors.ts';
import { drawAuras } from './draw/draw-auras.ts';
import { drawEffect, drawFlight } from './draw/draw-effects.ts';
import { drawHeroMarks } from './draw/draw-heroes.ts';
import { drawKeep } from './draw/draw-landmarks.ts';
import { drawOverlay } from './draw/draw-overlay.ts';
import { RouteMarkers } from './draw/draw-routes.ts';
import { drawSignals } from './draw/draw-signals.ts';
import { drawSpotSigns } from './draw/draw-spots.ts';
import { drawWays } from './draw/draw-ways.ts';
import type { Frame } from './draw/frame.ts';
import { decay } from './common/easing.ts';
import { observeScene, type Observation } from './observation.ts';
import { seatColour } from './common/palette.ts';
import { BattlePictures } from './render/battle-pictures.ts';
import { Renderer } from './render/renderer.ts';
import { ArtScaler } from './render/art-scaler.ts';
import { createSurface } from './render/surface.ts';
import { Viewport } from './render/viewport.ts';
import { SceneUpdater } from './scene/scene-updater.ts';
import { Scene } from './scene/scene.ts';

const SHAKE_MS = 110;
const MIN_WARNING_ZOOM = 0.5;

function shakeOf({ effects, clock }: Scene): Point {
  const sinceMs = clock.nowMs - effects.shakeMs;
  if (sinceMs > SHAKE_MS * 4) return { x: 0, y: 0 };
  const pixels = effects.shakePixels * decay(sinceMs, SHAKE_MS);
  return { x: pixels * Math.sin(sinceMs / 11), y: pixels * Math.sin(sinceMs / 17) };
}

function draw(frame: Frame, routeMarkers: RouteMarkers): void {
  const { actors, flights, effects } = frame.scene;
  // Warnings keep their size on screen even where a wide map is fitted to a phone.
  const bold = { ...frame, uiScale: Math.max(frame.uiScale, MIN_WARNING_ZOOM / frame.zoom) };
  routeMarkers.draw(bold);
  drawKeep(frame);
  drawAuras(frame);
  drawWays(frame);
  drawSpotSigns(frame);
  // Later draws go on top: health bars cover blasts and badges, and numbers cover everything.
  for (const actor of actors.values()) drawUnitBadges(frame, actor);
  for (const flight of flights.values()) drawFlight(frame, flight);
  for (const effect of effects.active) if (effect.kind === 'visual') drawEffect(frame, effect);
  for (const actor of actors.values()) drawActor(frame, actor);
  for (const effect of effects.active) if (effect.kind !== 'visual' && !effect.text) drawEffect(frame, effect);
  for (const effect of effects.active) if (effect.text) drawEffect(frame, effect);
  drawSignals(bold);
  drawHeroMarks(frame);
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
  const heroIds = [...feed.state.players.values()].map(({ heroClass }) => heroClass);
  const pictures = new BattlePictures(pack, level, heroIds);
  const paintedLevel = await pictures.load(feed.state, options.onProgress);
  const surface = await createSurface(parent);
  const viewport = new Viewport(parent, surface, level.bounds);
  const artScaler = new ArtScaler(surface.game.textures, pictures, pack, paintedLevel, viewport.deviceZoom);

  const scene = new Scene(pack, level, playSound);
  const updater = new SceneUpdater(scene, feed);
  const renderer = new Renderer(surface.scene);
  const routeMarkers = new RouteMarkers(level);
  const timing = { frames: 0, updateMs: 0 };
  let lastFrameMs = performance.now();
  let ownSeat: number | null = null;
  let followed: number | null = null;
  let operator: CameraOperator | null = null;

  const update = (): void => {
    const startMs = performance.now();
    const [{ state }, { art }, overlay, reducedMotion] = [feed, artScaler, options.overlay(), options.reducedMotion()];
    updater.update(startMs - lastFrameMs, overlay.predictions);
    for (const { blueprint } of scene.actors.values()) pictures.meet(blueprint);
    const leader = scene.actors.get(followed ?? NaN);
    if (leader) viewport.camera.follow(leader, startMs - lastFrameMs);
    operator?.steer(viewport.camera, startMs - lastFrameMs);
    lastFrameMs = startMs;
    ownSeat = overlay.seat;
    playMusic(state.phase === 'won' ? 'win' : state.phase === 'lost' ? 'lose' : 'battle');
    const view = viewport.aim(reducedMotion ? { x: 0, y: 0 } : shakeOf(scene));
    // An operator zooms in and out all match long, so the art stays as sharp as the closest shot needed.
    artScaler.setZoom(operator ? Math.max(viewport.deviceZoom, art.scale) : viewport.deviceZoom);
    renderer.clear();
    art.map.draw(renderer, reducedMotion ? 0 : scene.clock.nowMs, view);
    const { zoom, clearView } = viewport.camera;
    const uiScale = clamp(0.8 / zoom, 1, 1.7);
    draw(
      { renderer, art, scene, state, overlay, reducedMotion, uiScale, view: clearView, zoom, shownBadges: [] },
      routeMarkers,
    );
    renderer.present(art.atlas);
    timing.frames++;
    timing.updateMs = performance.now() - startMs;
  };
  update();
  surface.scene.events.on(Phaser.Scenes.Events.UPDATE, update);

  const observe = (): Observation => ({
    ...observeScene(scene, (map) => viewport.toClient(map)),
    ...timing,
    renderer: surface.game.renderer.type === Phaser.WEBGL ? 'webgl' : 'canvas',
    pictures: renderer.pictureCount,
  });
  const { canvas } = surface.game;
  Object.assign(canvas, { observe, timing }).toggleAttribute('data-battlefield', true);

  let isDestroyed = false;
  return {
    toMap: (client) => viewport.camera.toMap(viewport.fromClient(client)),
    toClient: (map) => viewport.toClient(map),
    entityAt: (map) => actorAt(scene, artScaler.art, map, ownSeat),
    positionOf(entityId): Point | null {
      const actor = scene.actors.get(entityId);
      return actor ? { x: actor.x - actor.crowd.x, y: actor.y - actor.crowd.y } : null;
    },
    follow: (entityId) => void (followed = entityId),
    setOperator(next): void {
      operator = next;
      if (!next) viewport.camera.show({ x: 0, y: 0, span: 1 });
    },
    panBy(dx, dy): void {
      viewport.camera.panBy(dx, dy);
      operator?.yieldTo(viewport.camera);
    },
    zoomAt(client, factor): void {
      viewport.camera.zoomAt(viewport.fromClient(client), factor);
      operator?.yieldTo(viewport.camera);
    },
    setInsets: (insets) => viewport.setInsets(insets),
    showPing(seat, map, kind): void {
      if (document.hidden) return;
      scene.effects.ping(seat, map, seatColour(seat), kind);
      playSound(kind ? `ping_${kind}` : 'ping');
    },
    destroy(): void {
      if (isDestroyed) return;
      isDestroyed = true;
      // Phaser reuses the canvas in its next game. Clearing `observe` lets this match be garbage-collected.
      Object.assign(canvas, { observe: undefined }).removeAttribute('data-battlefield');
      viewport.close();
      artScaler.close();
      surface.destroy();
    },
  };
}
