import { darker } from '../draw/colour.ts';
import { polar, times } from '../draw/geometry.ts';
import { oval } from '../draw/paths.ts';
import { strip, type Sheet } from '../draw/sheet.ts';
import { at, flat, line, part, radialGradient, type Svg } from '../draw/svg.ts';
import { easeOut, fadeOut, ring } from './particles.ts';

/** How far each visual's ability reaches in the pack's data. A visual is drawn at its true size, and never scaled. */
export const AREA_RADII = {
  blood_storm: 120,
  lunge: 95,
  banner_wave: 170,
  shield_bash: 70,
  earthshaker: 95,
  dragnet: 190,
  drum_beat: 130,
  moon_burst: 190,
  sanctuary: 190,
  consecrate: 130,
  great_hex: 200,
  hex: 70,
  ward_pulse: 110,
  ice_nova: 160,
  blizzard: 210,
  ice_tomb: 90,
  bomb_blast: 70,
  shell_blast: 95,
  meteor_blast: 90,
  keg_blast: 100,
  boulder_crash: 80,
  firestorm: 190,
  fire_breath: 110,
};

export type AreaId = keyof typeof AREA_RADII;

export interface Area {
  colour: string;
  /** Below 1 for a visual that plays often, whose rim and wash must not tire the eye. */
  weight?: number;
  /** `reach` is how far the wave has spread, on its way to `radius`. */
  draw: (age: number, reach: number, radius: number) => Svg[];
}

function areaSheet(radius: number, { colour, weight = 1, draw }: Area): Sheet {
  const side = radius * 2 + 32;
  const wash = part(flat(oval(0, 0, radius), radialGradient([0.5, colour, 0.03], [1, colour, 0.36 * weight])));
  return strip({ width: side, height: side, originY: side / 2 }, (age) => {
    const spread = easeOut(age * 1.3 + 0.12);
    const [edge, width] = [radius * spread - 2, (8 - age * 6) * weight];
    // The dark edge keeps a pale rim in sight on snow and sand.
    const rim = line(oval(0, 0, edge), darker(colour, 0.5), width + 2, 0.35) + ring(edge, colour, width);
    return [at({ opacity: fadeOut(age) }, at({ scale: spread }, wash), rim, ...draw(age, radius * spread, radius))];
  });
}

export function areaSheets(areas: Partial<Record<AreaId, Area>>): Record<string, Sheet> {
  return Object.fromEntries(Object.entries(areas).map(([id, area]) => [id, areaSheet(AREA_RADII[id as AreaId], area)]));
}

/** Evenly turned copies of a piece. They are stored once, so a frame that only scales or turns them costs little. */
export function wheel(count: number, piece: Svg): Svg {
  return part(...times(count, (index) => at({ turn: (index * 360) / count }, piece)));
}

/** Upright copies of a piece on a circle, the far ones first. */
export function encircle(count: number, radius: number, draw: (index: number) => Svg, turns = 0): Svg {
  return times(count, (index) => ({ index, point: polar(index / count + turns, radius) }))
    .sort((a, b) => a.point[1] - b.point[1])
    .map(({ index, point: [x, y] }) => at({ x, y }, draw(index)))
    .join('');
}
