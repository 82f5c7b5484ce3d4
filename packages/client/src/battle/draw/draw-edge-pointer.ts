import { clamp } from '../common/easing.ts';
import { Colour, seatColour } from '../common/palette.ts';
import type { HeroActor } from '../scene/hero-actor.ts';
import { sway, type Frame } from './frame.ts';

/** In view pixels, since the pointer keeps its size at any zoom. */
const MARGIN = 44;
const RADIUS = 21;

/** If a hero is out of sight, draws its likeness and an arrow at the edge of the view, and returns true. */
export function drawEdgePointer(frame: Frame, hero: HeroActor): boolean {
  const { renderer, art, view, zoom } = frame;
  const { resting, head, facesRight } = art.figure(hero.blueprint);
  const isInSight =
    hero.x > view.x && hero.x < view.x + view.width && hero.y > view.y && hero.y + head < view.y + view.height;
  if (isInSight) return false;
  const [margin, radius, colour] = [MARGIN / zoom, RADIUS / zoom, seatColour(hero.owner)];
  const x = clamp(hero.x, view.x + margin, view.x + view.width - margin);
  const y = clamp(hero.y, view.y + margin, view.y + view.height - margin);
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
  return true;
}
