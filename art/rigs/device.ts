import { cycle, type Cell, type Sheet } from '../draw/sheet.ts';
import { at, type Svg } from '../draw/svg.ts';
import { dust, posed, type Pose } from './pose.ts';

export interface DevicePose extends Pose {
  /** How far the mechanism has sprung, from 0 (set) to 1. */
  sprung?: number;
}

const SCALE = 1.15;
const CELL: Cell = { width: 128, height: 104, originY: 84 };

const RATTLE: DevicePose[] = [{ x: -3, topple: -6 }, { x: 2, topple: 4 }, { x: -1 }];

/** A machine that stands where it is put. Rows: idle, attack, damage, death. */
export function deviceSheet(
  draw: (pose: DevicePose) => Svg,
  attack: DevicePose[],
  wreck: (age: number) => DevicePose,
): Sheet {
  const death = cycle((age) => ({
    opacity: Math.min(1, 2.2 - age * 2.3),
    overlay: age < 0.7 ? dust(age * 1.5) : '',
    ...wreck(age),
  }));
  const rows: DevicePose[][] = [cycle((phase) => ({ phase })), attack, RATTLE, death];
  return { cell: CELL, rows: rows.map((row) => row.map((pose) => at({ scale: SCALE }, posed(pose, draw(pose))))) };
}
