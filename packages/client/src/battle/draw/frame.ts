import type { Point, Rectangle } from '@holdline/shared/content/level';
import { lookup } from '@holdline/shared/content/pack';
import type { Sprite } from '@holdline/shared/content/sprite';
import { loopFrameAtMs } from '@holdline/shared/rules/animation';
import { clamp } from '@holdline/shared/rules/numbers';
import type { MatchState } from '@holdline/shared/state/match-state';
import { Colour } from '../common/palette.ts';
import { restingAnimation } from '../pictures/cells.ts';
import type { Art } from '../render/art.ts';
import type { AtlasRegion } from '../render/atlas.ts';
import type { Renderer } from '../render/renderer.ts';
import type { Actor } from '../scene/actor.ts';
import type { Scene } from '../scene/scene.ts';
import type { Overlay } from './overlay.ts';

/** Everything that the draw functions need for one frame. */
export interface Frame {
  renderer: Renderer;
  art: Art;
  scene: Scene;
  state: MatchState;
  overlay: Overlay;
  /** When true, nothing shakes, flashes, bounces or drifts. */
  reducedMotion: boolean;
  /** How much bars and numbers are enlarged, to stay legible when the map is small. */
  uiScale: number;
  /** The part of the map that is in sight and clear of the HUD, and the view pixels to each of its pixels. */
  view: Rectangle;
  zoom: number;
  /** The status badges drawn so far in this frame. */
  shownBadges: (Point & { region: AtlasRegion; actor: Actor })[];
}

const DASH_SPACING = 19;
const CHARACTER_HEIGHT = 20;
const CHARACTER_WIDTH = 12;
const MIN_CAPTION_PIXELS = 11;

export function isPicked({ overlay }: Frame, { id }: Actor): boolean {
  return id === overlay.selected || id === overlay.hovered;
}

export function isDetailed(frame: Frame, actor: Actor): boolean {
  return !actor.isPlain || isPicked(frame, actor);
}

/** A sine wave from -1 to 1. It is 0 under reduced motion. */
export function sway({ reducedMotion, scene }: Frame, periodMs: number, phase = 0): number {
  return reducedMotion ? 0 : Math.sin((scene.clock.nowMs / periodMs) * 2 * Math.PI + phase);
}

/** A sawtooth wave from 0 to 1. It is 0 under reduced motion. */
export function cycle({ reducedMotion, scene }: Frame, periodMs: number): number {
  return reducedMotion ? 0 : (scene.clock.nowMs / periodMs) % 1;
}

/** The frame of a looping sprite, if it has a picture. */
export function loopRegion({ art }: Frame, sprite: Sprite | undefined, timeMs: number): AtlasRegion | undefined {
  const regions = art.effect(sprite);
  return sprite && regions?.[loopFrameAtMs(restingAnimation(sprite), timeMs)];
}

export function visualRegion(frame: Frame, id: string | null, offsetMs = 0): AtlasRegion | undefined {
  const { pack, clock } = frame.scene;
  return id === null ? undefined : loopRegion(frame, lookup(pack.visuals, id), clock.nowMs + offsetMs);
}

/** Draws text centred on x, y. */
export function drawText(
  frame: Frame,
  text: string,
  x: number,
  y: number,
  height: number,
  colour: number,
  alpha = 1,
): void {
  const scale = height / CHARACTER_HEIGHT;
  for (let index = 0; index < text.length; index++) {
    const region = frame.art.markers.characters[text.charAt(index)];
    const across = (index - (text.length - 1) / 2) * CHARACTER_WIDTH * scale;
    if (region)
      frame.renderer.top
        .put(region, x + across, y)
        .scaled(scale)
        .tinted(colour)
        .faded(alpha);
  }
}

/** Draws a few words centred on x, y, or as near as keeps them on the map. They stay legible however small the map is. */
export function drawCaption(
  frame: Frame,
  text: string,
  x: number,
  y: number,
  colour: number,
  alpha = 1,
  backing = 0,
): void {
  const { renderer, art, scene, uiScale, zoom } = frame;
  const { bounds } = scene.level;
  const region = art.markers.label(text);
  const scale = Math.max(0.85 * uiScale, MIN_CAPTION_PIXELS / CHARACTER_HEIGHT / zoom);
  const [half, rise] = [(region.width * scale) / 2, (CHARACTER_HEIGHT * (scale - 0.85 * uiScale)) / 2];
  const height = CHARACTER_HEIGHT * scale;
  const across = clamp(x, bounds.x + half, bounds.x + bounds.width - half);
  const down = clamp(y - rise, bounds.y + height, bounds.y + bounds.height - height / 2);
  if (backing > 0)
    renderer.top
      .put(art.markers.block, across, down)
      .sized(2 * half + height / 2, 1.35 * height)
      .tinted(Colour.ink)
      .faded(backing);
  renderer.top.put(region, across, down).scaled(scale).tinted(colour).faded(alpha);
}

/** A caption on a dark strip, which can be read over a crowd. */
export function drawPlacard(frame: Frame, text: string, x: number, y: number, colour: number): void {
  drawCaption(frame, text, x, y, colour, 1, 0.85);
}

/** A circle on the ground, shaded inside and dashed around. */
export function drawArea(frame: Frame, { x, y }: Point, radius: number, colour: number, strength = 1): void {
  const { renderer, art, uiScale } = frame;
  renderer.ground
    .put(art.markers.area, x, y)
    .sized(radius * 2)
    .tinted(colour)
    .faded(0.4 * strength);
  const count = clamp(Math.round((2 * Math.PI * radius) / (DASH_SPACING * uiScale)), 8, 200);
  for (let index = 0; index < count; index++) {
    const angle = ((index + cycle(frame, 1400)) / count) * 2 * Math.PI;
    renderer.top
      .put(art.markers.dash, x + Math.cos(angle) * radius, y + Math.sin(angle) * radius)
      .scaled(uiScale * 0.85)
      .rotated(angle + Math.PI / 2)
      .tinted(colour)
      .faded(0.9 * strength);
  }
}

/** A dial that fills clockwise from the top. */
export function drawDial(
  { art, renderer }: Frame,
  { x, y }: Point,
  radius: number,
  fraction: number,
  colour: number,
): void {
  const count = Math.ceil(radius * 2);
  for (const [size, tint, dots] of [
    [1.25, Colour.ink, count],
    [0.8, colour, Math.round(count * fraction)],
  ] as const) {
    for (let index = 0; index < dots; index++) {
      const angle = (index / count) * 2 * Math.PI;
      renderer.top
        .put(art.markers.dot, x + Math.sin(angle) * radius, y - Math.cos(angle) * radius)
        .scaled(size)
        .tinted(tint);
    }
  }
}

export function drawSeatBadge(
  { renderer, art }: Frame,
  seat: number,
  x: number,
  y: number,
  scale: number,
  alpha = 1,
): void {
  renderer.top
    .put(art.markers.seats[seat] ?? art.markers.dot, x, y)
    .scaled(scale)
    .faded(alpha);
}
