import type { Point } from '@holdline/shared/content/level';
import { frameAt } from '@holdline/shared/rules/animation';
import { clamp } from '@holdline/shared/rules/numbers';
import { t } from '../../strings/t.ts';
import { easeOut, GOLDEN_ANGLE, overshoot } from '../common/easing.ts';
import { Colour } from '../common/palette.ts';
import { restingAnimation } from '../pictures/cells.ts';
import type { Effect } from '../scene/effect-pool.ts';
import type { Flight } from '../scene/flights.ts';
import { drawBeam, drawLightning, drawSkid } from './draw-links.ts';
import { drawCaption, drawSeatBadge, drawText, loopRegion, type Frame } from './frame.ts';

/** The height above the ground of impacts and placeholder missiles. */
const BODY_HEIGHT = 28;
const PING_COLOURS = { help: Colour.danger, combo: Colour.gold };

function drawWave({ renderer, art, reducedMotion }: Frame, { x, y, radius, colour }: Effect, fraction: number): void {
  const size = radius * 2 * (reducedMotion ? 1 : 0.2 + 0.8 * easeOut(fraction));
  renderer.ground
    .put(art.markers.wave, x, y)
    .sized(size)
    .tinted(colour)
    .faded(1 - fraction ** 2);
}

function drawLitArea({ renderer, art }: Frame, { x, y, radius, colour }: Effect, fraction: number): void {
  renderer.ground
    .put(art.markers.halo, x, y)
    .sized(radius * 2)
    .tinted(colour)
    .faded(clamp((1 - fraction) * 2));
}

function drawSparks(
  { renderer, art, reducedMotion }: Frame,
  effect: Effect,
  fraction: number,
  { x, y }: Point = effect,
): void {
  const { radius, colour, serial } = effect;
  if (reducedMotion) return;
  const count = Math.min(4 + Math.round(radius / 9), 22);
  for (let index = 0; index < count; index++) {
    const angle = (serial + index) * GOLDEN_ANGLE;
    const reach = radius * easeOut(fraction) * (0.55 + ((index * 0.37) % 0.45));
    const rise = BODY_HEIGHT / 2 + radius * fraction * (1.1 - fraction);
    renderer.top
      .put(art.markers.spark, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach * 0.7 - rise)
      .scaled((1 - fraction) * (0.8 + radius / 120))
      .rotated(angle + fraction * 2)
      .tinted(colour);
  }
}

function drawVisual(frame: Frame, effect: Effect, fraction: number): void {
  const { renderer, art } = frame;
  const { actor, radius, colour, sprite } = effect;
  const { x, y } = actor?.body ?? effect;
  const region = sprite && art.effect(sprite)?.[frameAt(restingAnimation(sprite), fraction, 1)];
  if (region) {
    renderer.top.put(region, x, y);
    return;
  }
  const size = radius * (1.4 + easeOut(fraction));
  renderer.top
    .put(art.markers.glow, x, y - Math.max(BODY_HEIGHT - radius / 4, 0))
    .sized(size)
    .tinted(colour)
    .faded(0.85 * (1 - fraction));
  drawSparks(frame, effect, fraction, { x, y });
}

function drawNumber(frame: Frame, effect: Effect, fraction: number): void {
  const { x, y, text, radius, colour, serial, actor, row } = effect;
  const { art, reducedMotion, uiScale } = frame;
  const base = effect.pileOn ?? actor;
  const head = base ? art.figureOf(base).head - base.lift - 18 - row * 19 * uiScale : 0;
  // On a defender, healing numbers drift left and damage numbers drift right.
  const lane = !actor || actor.isEnemy ? 0 : (text.startsWith('+') ? -26 : 26) * uiScale;
  const side = actor ? lane + Math.sin(serial * GOLDEN_ANGLE) * (lane ? 8 : 20) : 0;
  const travel = reducedMotion ? 0.5 : easeOut(fraction);
  const height = radius * uiScale * (reducedMotion ? 1 : 0.4 + 0.6 * overshoot(fraction * 6));
  drawText(
    frame,
    text,
    x + side * (0.5 + travel / 2),
    y + head - 30 * travel,
    height,
    colour,
    clamp((1 - fraction) * 4),
  );
}

function drawCoins(frame: Frame, { x, y, text, radius, colour, row }: Effect, fraction: number): void {
  const { renderer, art, reducedMotion, uiScale } = frame;
  const height = radius * uiScale;
  // It stays below the head, where the number of the killing blow is.
  const line = y + row * height * 1.1 - 4 - 24 * (reducedMotion ? 0.5 : easeOut(fraction));
  const spin = reducedMotion ? 1 : Math.max(Math.abs(Math.cos(easeOut(fraction * 2) * 2 * Math.PI)), 0.45);
  const alpha = clamp((1 - fraction) * 4);
  renderer.top
    .put(art.markers.coin, x - text.length * height * 0.3, line)
    .scaled(spin * uiScale, uiScale)
    .faded(alpha);
  drawText(frame, text, x + height * 0.6, line, height, colour, alpha);
}

function drawLabel(frame: Frame, { actor, text, radius, colour, row }: Effect, fraction: number): void {
  const { renderer, art, reducedMotion, uiScale, scene } = frame;
  if (!actor) return;
  const region = art.markers.label(text);
  const scale = (radius / 20) * uiScale * (reducedMotion ? 1 : 0.6 + 0.4 * overshoot(fraction * 8));
  const rise = 40 + (26 + row * 28) * uiScale + (reducedMotion ? 0 : 8 * fraction);
  const { x: left, y: top, width } = scene.level.bounds;
  const half = (region.width * scale) / 2;
  renderer.top
    .put(
      region,
      clamp(actor.x, left + half, left + width - half),
      Math.max(actor.body.y + art.figureOf(actor).head - rise, top + radius * uiScale),
    )
    .scaled(scale)
    .tinted(colour)
    .faded(clamp((1 - fraction) * 5));
}

function drawNotice(frame: Frame, { text, x, y, colour }: Effect, fraction: number): void {
  drawCaption(frame, text, x, y + 24 + 18 * frame.uiScale, colour, clamp((1 - fraction) * 6));
}

function drawPing(frame: Frame, { x, y, colour, seat, says }: Effect, fraction: number): void {
  const { renderer, art, reducedMotion, uiScale } = frame;
  const alpha = clamp((1 - fraction) * 6);
  const ripple = reducedMotion ? 0.5 : (fraction * 3) % 1;
  const lift = (24 + 12 * Math.sin(ripple * Math.PI)) * uiScale;
  renderer.top
    .put(art.markers.ring, x, y)
    .scaled((0.4 + (says ? 2.6 : 1.6) * easeOut(ripple)) * uiScale)
    .tinted(says ? PING_COLOURS[says] : colour)
    .faded(alpha * (1 - ripple));
  renderer.top
    .put(art.markers.arrow, x, y - lift)
    .scaled(uiScale)
    .tinted(colour)
    .faded(alpha);
  const top = y - lift - 32 * uiScale;
  if (!says) return drawSeatBadge(frame, seat, x, top, 1.15 * uiScale, alpha);
  renderer.top
    .put(art.markers[says], x, top - 4 * uiScale)
    .scaled(uiScale)
    .faded(alpha);
  drawSeatBadge(frame, seat, x + 18 * uiScale, top + 8 * uiScale, 0.75 * uiScale, alpha);
  drawCaption(frame, t(`field.ping.${says}`), x, top - 38 * uiScale, Colour.white, alpha);
}

const PAINTERS = {
  visual: drawVisual,
  wave: drawWave,
  sparks: drawSparks,
  number: drawNumber,
  area: drawLitArea,
  coins: drawCoins,
  label: drawLabel,
  notice: drawNotice,
  lightning: drawLightning,
  beam: drawBeam,
  skid: drawSkid,
  ping: drawPing,
};

export function drawEffect(frame: Frame, effect: Effect): void {
  const fraction = (frame.scene.clock.nowMs - effect.startMs) / effect.lengthMs;
  if (fraction >= 0) PAINTERS[effect.kind](frame, effect, fraction);
}

export function drawFlight(frame: Frame, { projectile, x, y, height, angle }: Flight): void {
  const { renderer, art, scene } = frame;
  const { sprite } = projectile;
  if (height < 0) return;
  renderer.ground.put(art.markers.shadow, x, y).sized(20, 8).tinted(Colour.black).faded(0.2);
  const region = loopRegion(frame, sprite, scene.clock.nowMs);
  if (!region) {
    // Its picture is on the way.
    if (art.effect(sprite)) return;
    renderer.top
      .put(art.markers.missile, x, y - height - BODY_HEIGHT)
      .rotated(angle)
      .tinted(Colour.gold);
    return;
  }
  // The sprite rotates about the centre of its cell, which its offsets place above the ground.
  const [pivotX, pivotY] = [sprite.offsetX + sprite.sizeX / 2, sprite.offsetY + sprite.sizeY / 2];
  renderer.top
    .put(region, x, y - height)
    .scaled(sprite.faceRight ? 1 : -1, 1)
    .rotated(angle, pivotX, pivotY);
}
