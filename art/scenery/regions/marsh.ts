import { CREAM, darker, LEATHER, lighter, YELLOW } from '../../draw/colour.ts';
import { wave } from '../../draw/geometry.ts';
import { glow, groundShadow } from '../../draw/motifs.ts';
import { box, oval } from '../../draw/paths.ts';
import { cycle } from '../../draw/sheet.ts';
import { at, flat, inked, line, outlinedLine, shaded, type Svg } from '../../draw/svg.ts';
import { arch } from '../buildings.ts';
import { deadTree, reeds, soft, willow } from '../plants.ts';

const TIMBER = '#77605a';
const MOSS = '#7fa688';
const LAMPLIGHT = '#ffc45c';

function snag(): Svg {
  const strands = 'M-28-57v17M-22-49v21M-16-43v11M21-52v19M27-59v13M-5-78v13';
  return deadTree('#4d4058') + line(strands, darker(MOSS, 0.5), 5.5) + line(strands, MOSS, 3);
}

export function glowcaps(colour: string): Svg {
  const one = (x: number, y: number, scale: number, turn: number): Svg =>
    at(
      { x, y, scale, turn },
      shaded('M-6 0q3-14 1-30h10q-2 16 2 30q-7 3-13 0Z', '#cfd2dc'),
      shaded('M-22-28q2-22 22-22t22 22q-22 7-44 0Z', colour),
      flat(oval(-9, -38, 4, 3) + oval(6, -43, 3, 2) + oval(12, -33, 3, 2.4), lighter(colour, 0.75)),
    );
  return soft(colour, glow(0, -26, 48, colour, 0.45), one(-3, -2, 1, -5), one(21, 4, 0.55, 12), one(-22, 5, 0.42, -14));
}

function lantern(): Svg {
  return soft(
    TIMBER,
    at({ x: 8, scaleY: 0.34 }, glow(0, 0, 58, LAMPLIGHT, 0.6)),
    outlinedLine('M-6 0q4-34-1-68q12-8 22-2v6', TIMBER, 4),
    glow(15, -52, 40, LAMPLIGHT, 0.8),
    inked(box(8, -62, 14, 18, 3), YELLOW),
    inked('M6-61l9-7 9 7Z', LEATHER),
  );
}

function wisp(phase: number): Svg {
  const [x, y] = [wave(phase + 0.25) * 3, -34 + wave(phase) * 4];
  const body = `M${x - 6} ${y}a6 6 0 0 0 12 0q0-7${-6 - x}-15q-1 8${x - 6} 15Z`;
  return glow(x, y, 28, '#7df0d0', 0.8) + flat(body, '#d8fff0');
}

export function stiltHut(): Svg {
  return soft(
    TIMBER,
    line(oval(0, -2, 66, 14), '#b8b8e0', 1.6, 0.5),
    outlinedLine('M-42 0l4-42M42 0l-4-42M-13 5v-44M16 4v-44M-40-10l26-22M41-10l-24-22', darker(TIMBER), 4.5),
    shaded(box(-58, -46, 116, 11, 2), lighter(TIMBER, 0.15)),
    shaded('M-40-46l-3-52h84l-3 52Z', TIMBER),
    line('M-28-90v43M2-90v43M32-90v43', darker(TIMBER, 0.4), 1.4),
    glow(17, -68, 40, LAMPLIGHT, 0.7),
    inked(arch(-15, -46, 20, 34), '#2f2438'),
    inked(oval(18, -68, 9), YELLOW),
    line('M18-77v18M9-68h18', LEATHER, 1.6),
    outlinedLine('M24-104l3-30', '#8a8496', 9),
    shaded('M-60-84Q-26-108-14-150l16-8-3 10Q20-108 58-86l-13 4-7-4-12 6-10-5-14 6-12-6-14 5-10-5Z', '#8c8a58'),
    line('M-18-124l-14 28M-6-126v30M8-116l16 22', darker('#8c8a58', 0.4), 1.5),
    outlinedLine('M-24-38l-7 44M-8-38l-5 44M-26-26h16M-28-14h16M-30-2h17', lighter(TIMBER, 0.25), 2.2, 1.3),
  );
}

function hollowLog(): Svg {
  return soft(
    TIMBER,
    groundShadow(42, 11),
    shaded('M-32-22l60-5q11 11 2 24l-62 4Z', TIMBER),
    flat('M-16-22l34-3q2 9-8 8q-5 7-12 2q-10 4-14-7Z', MOSS),
    shaded(oval(-32, -10, 8, 12), darker(CREAM, 0.4)),
    flat(oval(-32, -10, 4, 7.5), '#2f2438'),
  );
}

export const MARSH_PROPS = {
  duskWillow: willow('#3f7a6c'),
  nightWillow: willow('#4a5f86'),
  snag: snag(),
  glowcaps: glowcaps('#5fd8d0'),
  violetCaps: glowcaps('#b884f0'),
  bulrushes: reeds('#6f9a6c'),
  lantern: lantern(),
  hollowLog: hollowLog(),
  wisp: cycle(wisp, 8),
};

export const MARSH_SIGHTS = { stiltHut: stiltHut() };
