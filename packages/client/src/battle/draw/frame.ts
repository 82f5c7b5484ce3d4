import type { Point } from '@holdline/shared/content/level';
import { lookup } from '@holdline/shared/content/pack';
import type { Sprite } from '@holdline/shared/content/sprite';
import type { MatchState } from '@holdline/shared/state/match-state';
import type { Overlay } from '../battlefield.ts';
import { Colour } from '../palette.ts';
import { restingAnimation } from '../pictures/cells.ts';
import type { Art } from '../render/art.ts';
import type { Glyph } from '../render/atlas.ts';
import type { Stage } from '../render/stage.ts';
import type { Scene } from '../scene/scene.ts';

/** All that one frame is drawn from, and the stage that it is drawn on. */
export interface Frame {
  stage: Stage;
  art: Art;
  scene: Scene;
  state: MatchState;
  overlay: Overlay;
  /** Reduced motion: nothing shakes, flashes, bounces or drifts. */
  calm: boolean;
  /** How much bars and numbers are enlarged, to stay legible when the map is small. */
  markScale: number;
}

const DASH_SPACING = 19;
const CHARACTER_HEIGHT = 20;
const CHARACTER_WIDTH = 12;

/** Swings between -1 and 1, or stays at 0 under reduced motion. */
export function sway({ calm, scene }: Frame, periodMs: number): number {
  return calm ? 0 : Math.sin((scene.clock.nowMs / periodMs) * 2 * Math.PI);
}

/** Climbs from 0 to 1 over and over, or stays at 0 under reduced motion. */
export function cycle({ calm, scene }: Frame, periodMs: number): number {
  return calm ? 0 : (scene.clock.nowMs / periodMs) % 1;
}

/** The frame of a looping sprite, if it has a picture. */
export function loopGlyph({ art }: Frame, sprite: Sprite | undefined, timeMs: number): Glyph | undefined {
  const glyphs = art.effect(sprite);
  return sprite && glyphs?.[Math.floor(timeMs / restingAnimation(sprite).frameMs) % glyphs.length];
}

export function visualGlyph(frame: Frame, id: string | null, offsetMs = 0): Glyph | undefined {
  const { pack, clock } = frame.scene;
  return id === null ? undefined : loopGlyph(frame, lookup(pack.visuals, id), clock.nowMs + offsetMs);
}

/** Centred on x, y. */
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
    const glyph = frame.art.marks.characters[text.charAt(index)];
    const across = (index - (text.length - 1) / 2) * CHARACTER_WIDTH * scale;
    if (glyph)
      frame.stage.sky
        .put(glyph, x + across, y)
        .scaled(scale)
        .tinted(colour)
        .faded(alpha);
  }
}

/** A circle on the ground, shaded inside and dashed around. */
export function drawArea(frame: Frame, { x, y }: Point, radius: number, colour: number, strength = 1): void {
  const { stage, art, markScale } = frame;
  stage.ground
    .put(art.marks.area, x, y)
    .sized(radius * 2)
    .tinted(colour)
    .faded(0.4 * strength);
  const count = Math.min(Math.max(Math.round((2 * Math.PI * radius) / (DASH_SPACING * markScale)), 8), 200);
  for (let index = 0; index < count; index++) {
    const angle = ((index + cycle(frame, 1400)) / count) * 2 * Math.PI;
    stage.sky
      .put(art.marks.dash, x + Math.cos(angle) * radius, y + Math.sin(angle) * radius)
      .scaled(markScale * 0.85)
      .turned(angle + Math.PI / 2)
      .tinted(colour)
      .faded(0.9 * strength);
  }
}

/** A dial that fills clockwise from the top. */
export function drawDial({ art, stage }: Frame, { x, y }: Point, radius: number, share: number, colour: number): void {
  const count = Math.ceil(radius * 2);
  for (const [size, tint, dots] of [
    [1.25, Colour.ink, count],
    [0.8, colour, Math.round(count * share)],
  ] as const) {
    for (let index = 0; index < dots; index++) {
      const angle = (index / count) * 2 * Math.PI;
      stage.sky
        .put(art.marks.dot, x + Math.sin(angle) * radius, y - Math.cos(angle) * radius)
        .scaled(size)
        .tinted(tint);
    }
  }
}

export function drawSeatBadge(
  { stage, art }: Frame,
  seat: number,
  x: number,
  y: number,
  scale: number,
  alpha = 1,
): void {
  stage.sky
    .put(art.marks.seats[seat] ?? art.marks.dot, x, y)
    .scaled(scale)
    .faded(alpha);
}
