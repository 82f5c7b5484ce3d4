import type { Cell, Sheet } from '../draw/sheet.ts';
import { at, type Svg } from '../draw/svg.ts';
import { bipedSheet, BREATHE, walk, type Biped, type BipedPose } from './biped.ts';
import { dust, FLINCH } from './pose.ts';

export interface Hero extends Omit<Biped, 'special' | 'scale' | 'cell'> {
  /** The gesture for a power. */
  cast: BipedPose[];
  /** Changes to each frame of the common walk. */
  gait?: (phase: number) => BipedPose;
  /** The hero's gear, as it lies on the ground after a fall. */
  dropped: Svg;
}

const SCALE = 1.18;
const CELL: Cell = { width: 224, height: 172, originY: 146 };

/** The last frame stays for as long as the hero is down, so it ends awake and reaching for help. */
function collapse(dropped: Svg): BipedPose[] {
  const down: BipedPose = { x: 10, y: 6, seated: true, disarmed: true, mood: 'hurt', offHand: [-18, -24] };
  const gear = (y: number): Svg => at({ y: y + 3 }, dropped);
  return [
    { x: -2, lean: -12, nod: -12, mood: 'hurt', stretch: 1.06, offHand: [-22, -34] },
    { x: 2, y: -6, topple: -20, mood: 'hurt', offHand: [-22, -38], offTilt: 14, tilt: 60, knee: 6 },
    { ...down, y: -5, lean: -44, knee: 8, hand: [26, -30], overlay: gear(-14) },
    { ...down, lean: -74, knee: 6, hand: [20, -18], tilt: 120, overlay: gear(0) + dust(0) },
    { ...down, y: 3, lean: -70, hand: [18, -16], tilt: 130, overlay: gear(-3) + dust(0.5) },
    { ...down, lean: -66, nod: 12, hand: [24, -20], tilt: 100, overlay: gear(0) + dust(1) },
    { ...down, lean: -58, nod: 22, hand: [33, -26], tilt: 84, overlay: gear(0) },
    { ...down, lean: -52, nod: 24, hand: [41, -30], tilt: 72, overlay: gear(0) },
  ];
}

/** Rows: idle, attack, damage, death, walk, cast. */
export function heroSheet(hero: Hero): Sheet {
  const stride = walk(hero).map((pose) => ({ ...pose, ...hero.gait?.(pose.phase ?? 0) }));
  const rows = [BREATHE, hero.attack, FLINCH, collapse(hero.dropped), stride, hero.cast];
  return bipedSheet({ ...hero, scale: SCALE, cell: CELL }, rows);
}
