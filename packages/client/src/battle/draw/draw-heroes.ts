import type { Point } from '@holdline/shared/content/level';
import { clamp } from '@holdline/shared/rules/numbers';
import { toSeconds } from '@holdline/shared/rules/time';
import { rescueFraction } from '../../prediction/rescue.ts';
import { t } from '../../strings/t.ts';
import { Colour, seatColour } from '../common/palette.ts';
import type { Figure } from '../render/art.ts';
import { TRAIL_TICKS, type Fall, type HeroActor } from '../scene/hero-actor.ts';
import { drawEdgePointers } from './draw-edge-pointers.ts';
import { drawArea, drawCaption, drawDial, drawText, sway, visualRegion, type Frame } from './frame.ts';

const GHOST_SPACING = 30;
const PUFF_SPACING = 15;
const DIAL_RADIUS = 17;

/** Afterimages behind a dash, and dust behind a sprint. */
function drawTrail(frame: Frame, hero: HeroActor, figure: Figure): void {
  const { renderer, art, scene } = frame;
  const facing = hero.facingRight === figure.facesRight ? 1 : -1;
  let last: Point | undefined;
  for (const point of hero.trail) {
    const { x, y, tick, isDash } = point;
    if (last && Math.hypot(x - last.x, y - last.y) < (isDash ? GHOST_SPACING : PUFF_SPACING)) continue;
    last = point;
    const age = clamp((scene.clock.tick - tick) / TRAIL_TICKS);
    if (isDash)
      renderer.sorted
        .put(figure.clips.get(hero.animation)?.[hero.frame] ?? figure.resting, x, y, Math.min(y, hero.y) - 1)
        .scaled(facing, 1)
        .flashed(0.6)
        .faded(0.65 * (1 - age));
    else
      renderer.ground
        .put(art.markers.shadow, x, y - 8 * age)
        .sized(14 + 18 * age)
        .tinted(Colour.white)
        .faded(0.7 * (1 - age));
  }
}

/** What is drawn under a hero: its ring, and the signs of its speed. */
export function drawHeroGround(frame: Frame, hero: HeroActor, figure: Figure, depth: number): void {
  const { renderer, art, overlay, reducedMotion } = frame;
  const { x, y, owner, walk } = hero;
  if (hero.fall) return;
  const isOwn = owner === overlay.seat;
  if (isOwn) renderer.ground.put(art.markers.glow, x, y).sized(150, 90).tinted(seatColour(owner)).faded(0.8);
  renderer.sorted
    .put(art.markers.heroRing, x, y, depth)
    .scaled(isOwn ? 1 : 0.75)
    .tinted(seatColour(owner))
    .faded(isOwn ? 1 : 0.8);
  if (!reducedMotion) drawTrail(frame, hero, figure);
  if (!hero.isWalking || !(walk.isDashing || walk.isSprinting)) return;
  renderer.sorted
    .put(visualRegion(frame, walk.isDashing ? 'dash' : 'sprint') ?? art.markers.streaks, x, y, depth)
    .scaled(hero.facingRight ? 1 : -1, 1);
}

/** The circle to stand in, and a dial: the time until it returns, or how far a rescue has come. */
function drawFallen(frame: Frame, hero: HeroActor, { downTick, returnTick, raisedTick }: Fall): void {
  const { renderer, art, scene, overlay, uiScale } = frame;
  const { rescueRadius } = scene.pack.rules.hero;
  const { tick } = scene.clock;
  const colour = raisedTick === undefined ? seatColour(hero.owner) : Colour.life;
  const centre = hero.walk.goal;
  if (scene.heroes.size > 1) drawArea(frame, centre, rescueRadius, colour);

  const dial = { x: hero.x, y: hero.y - 62 - 22 * uiScale };
  const captionY = dial.y - (DIAL_RADIUS + 18) * uiScale;
  renderer.top
    .put(art.markers.disc, dial.x, dial.y)
    .sized(2 * (DIAL_RADIUS + 2) * uiScale)
    .tinted(Colour.ink);
  if (raisedTick !== undefined) {
    const done = rescueFraction(scene.pack.rules.hero, raisedTick, tick);
    renderer.ground
      .put(art.markers.area, centre.x, centre.y)
      .sized(2 * rescueRadius * done)
      .tinted(colour);
    drawDial(frame, dial, DIAL_RADIUS * uiScale, done, colour);
    renderer.top.put(art.markers.plus, dial.x, dial.y).scaled(uiScale).tinted(colour);
    return drawCaption(frame, t('field.raising'), dial.x, captionY, Colour.heal);
  }
  drawDial(frame, dial, DIAL_RADIUS * uiScale, clamp((returnTick - tick) / (returnTick - downTick)), colour);
  const seconds = Math.max(Math.ceil(toSeconds(returnTick - tick)), 0);
  drawText(frame, String(seconds), dial.x, dial.y, 17 * uiScale, Colour.white);
  if (scene.heroes.get(overlay.seat ?? NaN)?.fall === null)
    drawCaption(frame, t('field.standHere'), dial.x, captionY, Colour.white);
}

function drawMarker(frame: Frame, hero: HeroActor): void {
  const { renderer, art, overlay, uiScale, view } = frame;
  const isOwn = hero.owner === overlay.seat;
  // It clears the health bar, and the row of badges if there is one.
  const hasBadges = frame.shownBadges.some(({ actor }) => actor === hero);
  const rise = 14 + ((isOwn ? 22 : 17) + (hasBadges ? 24 : 0)) * uiScale;
  // On a road along the top of the view, it comes down over the head to stay in sight.
  const y = Math.max(hero.body.y + art.figureOf(hero).head - rise, Math.min(view.y + 16 * uiScale, hero.y - 40));
  if (isOwn)
    renderer.top
      .put(art.markers.pointer, hero.x, y + 3 * sway(frame, 1100))
      .scaled(uiScale)
      .tinted(seatColour(hero.owner));
  else renderer.top.put(art.markers.seats[hero.owner] ?? art.markers.dot, hero.x, y).scaled(0.85 * uiScale);
}

/** Draws what says where the heroes are. Call it last, so that no crowd or number hides it. */
export function drawHeroMarks(frame: Frame): void {
  const { scene, overlay } = frame;
  const heroes = [...scene.heroes.values()];
  const own = scene.heroes.get(overlay.seat ?? NaN);
  const fallenFriends = heroes.filter((hero) => hero !== own && hero.fall);
  for (const hero of heroes) if (hero !== own && !hero.fall) drawMarker(frame, hero);
  for (const hero of heroes) if (hero.fall) drawFallen(frame, hero, hero.fall);
  if (!own) return;
  if (!own.fall) drawMarker(frame, own);
  drawEdgePointers(frame, [own, ...fallenFriends]);
}
