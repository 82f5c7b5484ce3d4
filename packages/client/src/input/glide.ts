import type { Point } from '@holdline/shared/content/level';
import { decay } from '../battle/common/easing.ts';
import type { Framing } from '../battle/render/camera.ts';

const EASE_MS = 260;
/** Nearer than this in map pixels, and a thousandth of it in span, a glide has arrived. */
const ARRIVED_PX = 0.25;

function gapBetween(a: Framing, b: Framing): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y), 1000 * Math.abs(a.span - b.span));
}

function ease(from: Framing, to: Framing, elapsedMs: number): Framing {
  const left = decay(elapsedMs, EASE_MS);
  const between = (key: keyof Point | 'span'): number => to[key] + (from[key] - to[key]) * left;
  return gapBetween(from, to) < ARRIVED_PX ? to : { x: between('x'), y: between('y'), span: between('span') };
}

/** Moves a view toward a goal. It chases a lead that chases the goal, so it starts as gently as it stops. */
export class Glide {
  private lead: Framing;

  constructor(public at: Framing) {
    this.lead = at;
  }

  toward(goal: Framing, elapsedMs: number): void {
    this.lead = ease(this.lead, goal, elapsedMs);
    this.at = ease(this.at, this.lead, elapsedMs);
  }
}
