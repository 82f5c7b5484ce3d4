import type { Xy } from '../draw/geometry.ts';
import { cycle, type Sheet } from '../draw/sheet.ts';
import { at, part, type Svg } from '../draw/svg.ts';
import { bipedSheet, walkerSheet, type Biped, type BipedPose } from './biped.ts';

/** A biped with moves of its own in place of the shared ones. */
export interface Monster extends Biped {
  death?: BipedPose[];
  walk?: BipedPose[];
  /** A ranged attack, for one whose special is a spell. */
  shot?: BipedPose[];
}

/** Rows: idle, attack, damage, death, walk, then any special and any shot. */
export function monsterSheet(figure: Monster): Sheet {
  const { cell, rows } = walkerSheet(figure);
  for (const [row, poses] of [
    [3, figure.death],
    [4, figure.walk],
    [6, figure.shot],
  ] as const)
    if (poses) rows.splice(row, 1, ...bipedSheet(figure, [poses]).rows);
  return { cell, rows };
}

/** An `offWeapon` that stays at a point of the torso, so that it covers the top of the near arm. */
export function shoulderPiece([x, y]: Xy, restingHand: Xy, shape: Svg): (pose: BipedPose) => Svg {
  return ({ offHand = restingHand }) => at({ x: x - offHand[0], y: y - offHand[1] }, part(shape));
}

/** The death of a spirit, which thins away into whatever `remains` draws as its age runs from 0 to 1. */
export function dissolve(remains: (age: number) => Svg): BipedPose[] {
  return cycle((age) => ({
    mood: age < 0.3 ? 'hurt' : 'out',
    lean: -10,
    nod: -14,
    offHand: [-24, -40],
    stretch: 1 + age * 0.2,
    opacity: 1 - age * 1.05,
    phase: age,
    overlay: age ? remains(age) : '',
  }));
}
