import type { Point } from '@holdline/shared/content/level';
import { distanceBetween } from '@holdline/shared/rules/geometry';
import { clamp } from '@holdline/shared/rules/numbers';
import { Colour, seatColour } from '../common/palette.ts';
import type { HeroActor } from '../scene/hero-actor.ts';
import { sway, type Frame } from './frame.ts';

/** In view pixels, since the pointer keeps its size at any zoom. */
const MARGIN = 44;
const RADIUS = 21;

function isInSight({ view, art }: Frame, { x, y, blueprint }: HeroActor): boolean {
  return x > view.x && x < view.x + view.width && y > view.y && y + art.figure(blueprint).head < view.y + view.height;
}

/** The place on the view's edge that is nearest the hero and clear of those that are `taken`. */
function placeFor({ view, zoom }: Frame, hero: Point, taken: readonly Point[]): Point {
  const [margin, spacing] = [MARGIN / zoom, (2.5 * RADIUS) / zoom];
  const x = clamp(hero.x, view.x + margin, view.x + view.width - margin);
  const y = clamp(hero.y, view.y + margin, view.y + view.height - margin);
  const isAtSide = Math.abs(hero.x - x) > Math.abs(hero.y - y);
  const step = spacing * ((isAtSide ? y < view.y + view.height / 2 : x < view.x + view.width / 2) ? 1 : -1);
  const place = { x, y };
  while (taken.some((other) => distanceBetween(other, place) < 0.9 * spacing)) place[isAtSide ? 'y' : 'x'] += step;
  return place;
}

function drawEdgePointer(frame: Frame, hero: HeroActor, { x, y }: Point): void {
  const { renderer, art, zoom } = frame;
  const { resting, head, facesRight } = art.figureOf(hero);
  const [radius, colour] = [RADIUS / zoom, seatColour(hero.owner)];
  const angle = Math.atan2(hero.y - y, hero.x - x);
  const reach = radius + (9 + 2 * sway(frame, 900)) / zoom;
  renderer.top
    .put(art.markers.pointer, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach)
    .scaled(0.8 / zoom)
    .rotated(angle - Math.PI / 2)
    .tinted(hero.fall ? Colour.danger : colour);
  for (const [share, tint] of [
    [1.1, Colour.ink],
    [1, colour],
    [0.84, Colour.ink],
  ] as const)
    renderer.top
      .put(art.markers.disc, x, y)
      .sized(2 * radius * share)
      .tinted(tint);
  const scale = (1.5 * radius) / -head;
  renderer.top.put(resting, x, y + 0.75 * radius).scaled(facesRight ? scale : -scale, scale);
  if (hero.fall) renderer.top.put(art.markers.help, x + 0.7 * radius, y + 0.7 * radius).scaled(0.55 / zoom);
}

/** For each of these heroes that is out of sight, draws its likeness and an arrow at the edge of the view. */
export function drawEdgePointers(frame: Frame, heroes: readonly HeroActor[]): void {
  const taken: Point[] = [];
  for (const hero of heroes) {
    if (isInSight(frame, hero)) continue;
    const place = placeFor(frame, hero, taken);
    taken.push(place);
    drawEdgePointer(frame, hero, place);
  }
}
