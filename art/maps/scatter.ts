import { seededRandom, distance, pick, times, type Xy } from '../draw/geometry.ts';
import type { PropName } from '../scenery/catalogue.ts';
import { landAt, sizeOf, type Landmark, type LevelPlan, type RangedSpot } from './plan.ts';
import { distanceToRoad, gateOf, legsOf } from './routes.ts';

/** A prop standing at a point, in tiles. */
export interface Placed {
  prop: PropName;
  point: Xy;
  scale?: number;
}

export function placeLandmark([prop, x, y, scale = 1]: Landmark): Placed {
  return { prop, point: [x, y], scale };
}

/** Points about `pitch` apart, in staggered rows over the whole map. */
function lattice(plan: LevelPlan, pitch: number): Xy[] {
  const size = sizeOf(plan);
  const [columns, rows] = [Math.ceil(size.columns / pitch) + 1, Math.ceil(size.rows / pitch / 0.8) + 2];
  return times(columns * rows, (index): Xy => {
    const row = Math.floor(index / columns);
    const jitter = (axis: number): number => (seededRandom(index, pitch, axis) - 0.5) * 0.55;
    return [((index % columns) + (row % 2) / 2 + jitter(0)) * pitch, (row + jitter(1)) * pitch * 0.8];
  });
}

function vary(props: PropName[], point: Xy): Placed {
  return { prop: pick(props, ...point), point, scale: 0.85 + seededRandom(...point, 1) * 0.2 };
}

/** How tall the props of each kind are, in tiles. */
export const HEIGHTS = { woods: 1.7, strays: 1.3, details: 0.3 };

function girthOf(height: number): number {
  return 0.15 + height * 0.25;
}

/** Whether a prop `height` tiles tall leaves these spots in full view. */
export function sparesSpots(spots: RangedSpot[], [x, y]: Xy, height: number): boolean {
  return spots.every(([spotX, spotY]) =>
    [y, y - height * 0.7].every((partY) => distance([spotX, spotY], [x, partY]) > 0.6 + girthOf(height) * 1.5),
  );
}

/** Returns a test of whether a prop `height` tiles tall has flat ground at a point, and hides nothing important. */
function clearanceTest(plan: LevelPlan): (point: Xy, height: number) => boolean {
  const legs = legsOf(plan);
  const [gateX, gateY] = gateOf(plan);
  const landmarks = [...plan.landmarks, ...plan.floors].map(([, x, y]): Xy => [x, y - 0.4]);
  const levelAt = (x: number, y: number): string => landAt(plan, x, y).replace('T', '.').replace('^', '#');
  return ([x, y], height) => {
    const girth = girthOf(height);
    const isLevel = [-0.5, 0.5].every((dx) => [-0.75, 0.55].every((dy) => levelAt(x + dx, y + dy) === levelAt(x, y)));
    const isClear = (point: Xy): boolean =>
      distanceToRoad(legs, point) > 0.7 + girth &&
      landmarks.every((landmark) => distance(landmark, point) > 0.85 + girth) &&
      (Math.abs(point[0] - gateX) > 1.9 + girth || Math.abs(point[1] - gateY + 1) > 1.5);
    return (
      isLevel &&
      levelAt(x, y) !== '~' &&
      sparesSpots(plan.ranged, [x, y], height) &&
      isClear([x, y]) &&
      isClear([x, y - height * 0.7])
    );
  };
}

function isOnMap(plan: LevelPlan, [x, y]: Xy, inset: number): boolean {
  const { columns, rows } = sizeOf(plan);
  return Math.min(x, y, columns - x, rows - y) > inset;
}

function washAt(plan: LevelPlan, [x, y]: Xy): PropName {
  const [open, margin, shore] = plan.light;
  if ([-1.3, 0, 1.3].some((dx) => landAt(plan, x + dx, y) === '~')) return shore;
  return isOnMap(plan, [x, y], 2.5) ? pick([open, open, margin], x, y) : margin;
}

export function scatter(plan: LevelPlan): { washes: Placed[]; details: Placed[]; scenery: Placed[] } {
  const hasRoom = clearanceTest(plan);
  const woods = lattice(plan, 0.95).filter(
    (point) => isOnMap(plan, point, -0.7) && 'T^'.includes(landAt(plan, ...point)) && hasRoom(point, HEIGHTS.woods),
  );
  const isApart = (others: Xy[], point: Xy, gap: number): boolean =>
    others.every((other) => distance(other, point) > gap);
  const strays = lattice(plan, 1.9).filter(
    (point) => isOnMap(plan, point, 0.5) && hasRoom(point, HEIGHTS.strays) && isApart(woods, point, 1.1),
  );
  const details = lattice(plan, 0.9).filter(
    (point) =>
      isOnMap(plan, point, 0.3) &&
      seededRandom(...point, 5) < 0.55 &&
      hasRoom(point, HEIGHTS.details) &&
      isApart([...woods, ...strays], point, 0.65),
  );
  const washes = lattice(plan, 3.4).filter((point) => isOnMap(plan, point, 0));
  return {
    washes: washes.map((point) => ({ prop: washAt(plan, point), point: [point[0], point[1] + 1.5], scale: 5 })),
    details: details.map((point) => vary(plan.details, point)),
    scenery: [...woods.map((point) => vary(plan.woods, point)), ...strays.map((point) => vary(plan.strays, point))],
  };
}
