import type { Point } from '@holdline/shared/content/level';
import { clamp } from '@holdline/shared/rules/numbers';
import { t } from '../../strings/t.ts';
import { Colour } from '../common/palette.ts';
import type { Warning } from '../scene/signals.ts';
import { drawPlacard, drawText, sway, type Frame } from './frame.ts';

// A blow to dodge has a striped rim and arrows that point out. One to interrupt has a plain rim, and pips on its caster.

const SEGMENT_PIXELS = 20;
const MAX_SEGMENTS = 120;
/** Any more have only their circles, since their words would cover each other. */
const MAX_OUTLINED = 3;
const EXIT_ARROWS = 6;
const PIP_SPACING = 24;
/** More blows than this are shown as a number. */
const MAX_PIPS = 8;

/** A ring with a dark edge, which shows on any ground and over any crowd. Its segments take the colours in turn. */
function drawRim({ renderer, art, uiScale }: Frame, { x, y }: Point, radius: number, colours: number[]): void {
  const count = 2 * clamp(Math.round((Math.PI * radius) / (SEGMENT_PIXELS * uiScale)), 10, MAX_SEGMENTS / 2);
  const length = 2 * (radius + 2 * uiScale) * Math.tan(Math.PI / count) + 0.5;
  for (let index = 0; index < count; index++) {
    const angle = (index / count) * 2 * Math.PI;
    renderer.top
      .put(art.markers.tape, x + Math.sin(angle) * radius, y - Math.cos(angle) * radius)
      .sized(length, 11 * uiScale)
      .rotated(angle)
      .tinted(colours[index % colours.length] ?? Colour.white);
  }
}

/** The circle fills from its middle, and is full as the blow lands. */
function drawZone({ renderer, art, scene }: Frame, warning: Warning, colour: number): void {
  const { x, y, radius, startTick, landTick } = warning;
  const filled = clamp((scene.clock.tick - startTick) / Math.max(landTick - startTick, 1));
  renderer.ground
    .put(art.markers.zone, x, y)
    .sized(2 * radius)
    .tinted(Colour.ink)
    .faded(0.55);
  renderer.ground
    .put(art.markers.zone, x, y)
    .sized(2 * radius * filled)
    .tinted(colour);
}

function drawDodge(frame: Frame, warning: Warning): void {
  const { renderer, art, uiScale } = frame;
  const { x, y, radius } = warning;
  drawRim(frame, warning, radius, [Colour.danger, Colour.white]);
  const reach = radius + (17 + 3 * sway(frame, 500)) * uiScale;
  for (let index = 0; index < EXIT_ARROWS; index++) {
    const angle = (index / EXIT_ARROWS) * 2 * Math.PI;
    renderer.top
      .put(art.markers.chevron, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach)
      .scaled(uiScale)
      .rotated(angle);
  }
  renderer.top.put(art.markers.warning, x, y + radius).scaled(uiScale * (1 + 0.08 * sway(frame, 500)));
  drawPlacard(frame, t('field.signal.dodge'), x, y + radius + 36 * uiScale, Colour.white);
}

/** A sword for each blow that is still needed, and a dot for each that has been struck. */
function drawPips(frame: Frame, over: number, y: number, needed: number, struck: number): void {
  const { renderer, art, uiScale, view } = frame;
  const count = needed > MAX_PIPS ? 2 : needed;
  const margin = (count / 2) * PIP_SPACING * uiScale;
  const x = clamp(over, view.x + margin, view.x + view.width - margin);
  const xOf = (index: number): number => x + (index - (count - 1) / 2) * PIP_SPACING * uiScale;
  if (needed > MAX_PIPS) {
    renderer.top.put(art.markers.pip, xOf(0) - 4 * uiScale, y).scaled(uiScale);
    return drawText(frame, String(needed - struck), xOf(1) + 4 * uiScale, y, 24 * uiScale, Colour.gold);
  }
  for (let index = 0; index < count; index++)
    renderer.top.put(index < needed - struck ? art.markers.pip : art.markers.spentPip, xOf(index), y).scaled(uiScale);
}

function drawInterruptible(frame: Frame, warning: Warning, needed: number): void {
  const { art, uiScale, scene } = frame;
  const { caster } = warning;
  drawRim(frame, warning, warning.radius, [Colour.spell]);
  const above = caster.body.y + art.figureOf(caster).head - 20 - 44 * uiScale;
  // At the top of the map there is no room over its head.
  const y = above - 40 * uiScale > scene.level.bounds.y ? above : caster.y + 56 * uiScale;
  drawPips(frame, caster.x, y, needed, warning.blows);
  drawPlacard(frame, t('field.signal.interrupt'), caster.x, y - 28 * uiScale, Colour.gold);
}

/** Draws where each signalled action will land. */
export function drawSignals(frame: Frame): void {
  const soonestFirst = frame.scene.warnings.toSorted((a, b) => a.landTick - b.landTick);
  for (const [index, warning] of soonestFirst.entries()) {
    const { interrupt } = warning.ability;
    const { isEnemy } = warning.caster;
    drawZone(frame, warning, !isEnemy ? Colour.magic : interrupt ? Colour.spell : Colour.danger);
    if (!isEnemy || index >= MAX_OUTLINED) continue;
    if (interrupt) drawInterruptible(frame, warning, interrupt.blows);
    else drawDodge(frame, warning);
  }
}
