import { clamp } from '@holdline/shared/rules/numbers';
import { INK, shape } from '../pictures/canvas.ts';
import { paintBitmap } from '../pictures/cells.ts';
import type { Atlas, AtlasRegion } from './atlas.ts';

/** The size of an ordinary figure's bar, inside its edge. */
export const BAR = { width: 36, height: 4.5 };
const STEPS = 24;

/** Paints an enemy's bar at each length, because one picture for each is far cheaper in a crowd than an edge and a fill. */
export function paintEnemyBars(atlas: Atlas, scale: number): (health: number) => AtlasRegion {
  const { width, height } = BAR;
  const bars = Array.from({ length: STEPS }, (_, step) =>
    atlas.add(
      paintBitmap({ x: -22, y: -5, width: 44, height: 10 }, scale, (ctx) => {
        shape(ctx, `M${1 - width / 2} 0H${width / 2 - 1}`, null, height + 4, INK);
        ctx.fillStyle = '#ff5547';
        ctx.fillRect(-width / 2, -height / 2, (width * (step + 1)) / STEPS, height);
      }),
    ),
  );
  return (health) => bars[clamp(Math.round(health * STEPS), 1, STEPS) - 1] as AtlasRegion;
}
