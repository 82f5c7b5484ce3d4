import type { Point, Rectangle } from '@holdline/shared/content/level';
import { clamp } from '@holdline/shared/rules/numbers';

export type Size = Pick<Rectangle, 'width' | 'height'>;

/** Something worth seeing. One enemy in a fight weighs 2. */
export interface Interest extends Point {
  weight: number;
}

/** The middle of a picture, and its size in close-ups. */
export interface Shot extends Point {
  size: number;
}

interface RatedShot extends Shot {
  worth: number;
}

/** A shot lasts at least this long, unless it has emptied or something far weightier happens. */
export const HOLD_MS = 5000;
export const MIN_HOLD_MS = 1500;
/** A rival must be the better shot for this long without a break, so a lucky moment doesn't win. */
export const LEAD_MS = 1500;
/** After this long with nothing to see, the view widens to the whole map. */
export const QUIET_MS = 3000;
/** How many times the present shot's worth a rival needs: to be better, and to cut the hold short. */
const [BETTER, URGENT] = [1.3, 3];
const MIN_WORTH = 1;

const SIZES = [1, 1.4];
/** An interest counts in full up to this share of the way to a shot's edge, and for nothing at the edge. */
const CLEAR_SHARE = 0.75;
/** The picture holds still until its subject has moved this share of its size. */
const STEADY_SHARE = 0.12;
/** Interests are merged by the cells of a grid, and rivals are sought from the weightiest. That bounds a throng's cost. */
const [CELL_PX, MAX_SEEDS] = [128, 12];

/** Moves a shot onto the middle of what it shows. A larger picture shows each thing smaller, so it is worth less. */
function settle(shot: Shot, interests: readonly Interest[], closeUp: Size): RatedShot {
  const { size } = shot;
  const sum = { x: 0, y: 0, weight: 0 };
  for (const { x, y, weight } of interests) {
    const toEdge = (2 / size) * Math.max(Math.abs(x - shot.x) / closeUp.width, Math.abs(y - shot.y) / closeUp.height);
    const seen = weight * clamp((1 - toEdge) / (1 - CLEAR_SHARE));
    sum.x += x * seen;
    sum.y += y * seen;
    sum.weight += seen;
  }
  if (sum.weight === 0) return { ...shot, worth: 0 };
  return { x: sum.x / sum.weight, y: sum.y / sum.weight, size, worth: sum.weight / size };
}

/** Merges the interests in each cell into one. The weightiest come first. */
function gather(interests: readonly Interest[]): Interest[] {
  const cells = new Map<number, Interest>();
  for (const { x, y, weight } of interests) {
    if (weight <= 0) continue;
    const key = Math.floor(x / CELL_PX) * 2 ** 16 + Math.floor(y / CELL_PX);
    const cell = cells.get(key) ?? { x, y, weight: 0 };
    cell.weight += weight;
    cell.x += ((x - cell.x) * weight) / cell.weight;
    cell.y += ((y - cell.y) * weight) / cell.weight;
    cells.set(key, cell);
  }
  return [...cells.values()].sort((a, b) => b.weight - a.weight);
}

function bestShot(interests: readonly Interest[], closeUp: Size): RatedShot | null {
  let best: RatedShot | null = null;
  for (const { x, y } of interests.slice(0, MAX_SEEDS)) {
    for (const size of SIZES) {
      // A first look twice as far finds the point between two fights that one picture can hold.
      const start = size > 1 ? settle({ x, y, size: 2 * size }, interests, closeUp) : { x, y };
      const shot = settle(settle({ ...start, size }, interests, closeUp), interests, closeUp);
      if (shot.worth >= MIN_WORTH && shot.worth > (best?.worth ?? 0)) best = shot;
    }
  }
  return best;
}

/** Chooses what a spectator sees. It knows nothing of the match or the screen, and has no clock of its own. */
export class Director {
  private subject: Shot | null = null;
  private aim: Shot | null = null;
  private cutMs = 0;
  /** The last times that the subject was worth seeing, and that it had no better rival. */
  private livelyMs = 0;
  private unrivalledMs = 0;

  /** Call it a few times a second. `closeUp` is in map pixels. Returns null for the whole map. */
  look(found: readonly Interest[], closeUp: Size, nowMs: number): Shot | null {
    const interests = gather(found);
    const best = bestShot(interests, closeUp);
    if (!this.subject || !this.aim) return this.cutTo(best, nowMs);

    const subject = (this.subject = settle(this.subject, interests, closeUp));
    const isLively = subject.worth >= MIN_WORTH;
    const lead = best ? best.worth / subject.worth : 0;
    if (isLively) this.livelyMs = nowMs;
    if (lead < BETTER) this.unrivalledMs = nowMs;

    const heldMs = nowMs - this.cutMs;
    const isOutdone = heldMs >= HOLD_MS && nowMs - this.unrivalledMs >= LEAD_MS;
    if (isOutdone || (heldMs >= MIN_HOLD_MS && lead >= URGENT)) return this.cutTo(best, nowMs);
    if (!isLively && nowMs - this.livelyMs >= QUIET_MS) return this.cutTo(best, nowMs);

    const drift = Math.max(
      Math.abs(subject.x - this.aim.x) / closeUp.width,
      Math.abs(subject.y - this.aim.y) / closeUp.height,
    );
    if (drift > STEADY_SHARE * subject.size) this.aim = subject;
    return this.aim;
  }

  private cutTo(shot: Shot | null, nowMs: number): Shot | null {
    this.cutMs = this.livelyMs = this.unrivalledMs = nowMs;
    return (this.subject = this.aim = shot);
  }
}
