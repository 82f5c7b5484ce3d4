import { lookup } from '@holdline/shared/content/pack';
import { clamp } from '@holdline/shared/rules/numbers';
import { Colour, seatColour } from '../common/palette.ts';
import { keepPosition } from '../placeholders/terrain.ts';
import { KEEP_VISUALS } from '../pictures/uses.ts';
import { drawDial, drawSeatBadge, loopRegion, sway, type Frame } from './frame.ts';

const KEEP_FLASH_MS = 350;

/** 0 for a whole keep, 1 for a damaged one and 2 for a ruin. */
function keepDamage(homeHp: number, homeHpMax: number): number {
  return homeHp * 3 > homeHpMax * 2 || homeHpMax === 0 ? 0 : homeHp * 3 > homeHpMax ? 1 : 2;
}

export function drawKeep(frame: Frame): void {
  const { renderer, art, scene, state, reducedMotion } = frame;
  const { level, pack, clock } = scene;
  const { x, y } = keepPosition(level);
  if (level.keep || art.map.usesPlaceholders) {
    const damage = keepDamage(state.homeHp, state.homeHpMax);
    const sprite = KEEP_VISUALS.slice(0, damage + 1)
      .map((id) => lookup(pack.visuals, id))
      .findLast((visual) => visual?.image);
    const region = loopRegion(frame, sprite, reducedMotion ? 0 : clock.nowMs) ?? art.placeholderKeep(damage);
    const flash = reducedMotion ? 0 : clamp(1 - (clock.nowMs - scene.keepHitMs) / KEEP_FLASH_MS);
    renderer.sorted.put(region, x + 5 * flash * sway(frame, 70), y).flashed(flash * 0.5);
  }
  // A commander has no position on the map, so a teammate's charge is drawn at the keep.
  let at = { x, y: y - 90 };
  for (const [seat, { startTick, fullTicks }] of scene.charges) {
    if (seat === frame.overlay.seat) continue;
    renderer.top.put(art.markers.glow, at.x, at.y).sized(130).tinted(Colour.fire);
    drawDial(frame, at, 28, clamp((clock.tick - startTick) / Math.max(fullTicks, 1)), seatColour(seat));
    drawSeatBadge(frame, seat, at.x, at.y, 1.3);
    at = { x, y: at.y + 70 };
  }
}
