import { Colour } from '../common/palette.ts';
import { BAR } from '../render/health-bars.ts';
import type { Actor } from '../scene/actor.ts';
import type { Frame } from './frame.ts';

/** Draws health, and after it what shields hold. The two share the bar when they come to more than full health. */
export function drawHealthBar({ renderer, art, uiScale }: Frame, actor: Actor, y: number, alpha: number): void {
  const { x, health, healthTrail, shield, isBoss } = actor;
  const { bar, block, crown } = art.markers;
  const isSimple = actor.isEnemy && !isBoss && !actor.isInvulnerable && shield === 0 && healthTrail <= health + 0.01;
  if (isSimple) return void renderer.top.put(art.markers.enemyBar(health), x, y).scaled(uiScale).faded(alpha);
  const width = (isBoss ? 104 : BAR.width) * uiScale;
  const height = (isBoss ? 8 : BAR.height) * uiScale;
  const full = width / Math.max(health + shield, 1);
  const fill = (from: number, length: number, colour: number, thickness = height): void => {
    renderer.top
      .put(block, x - width / 2 + from + length / 2, y)
      .sized(length, thickness)
      .tinted(colour)
      .faded(alpha);
  };
  renderer.top
    .put(bar, x, y)
    .sized(width * 1.04 + 5 * uiScale, height + 4 * uiScale)
    .tinted(Colour.ink)
    .faded(alpha);
  if (healthTrail > health + 0.01) fill(0, healthTrail * full, Colour.white);
  fill(0, health * full, actor.isInvulnerable ? Colour.gold : actor.isEnemy ? Colour.danger : Colour.life);
  if (shield > 0) {
    // It stands proud of the bar, so that it differs from health in shape as well as colour.
    const [from, length, edge] = [health * full, Math.max(shield * full, 2), 1.5 * uiScale];
    fill(from - edge, length + 2 * edge, Colour.ink, height + 4 * edge);
    fill(from, length, Colour.shield, height + 2 * edge);
  }
  if (isBoss)
    renderer.top
      .put(crown, x - width / 2 - 8 * uiScale, y - 3)
      .scaled(uiScale)
      .faded(alpha);
}
