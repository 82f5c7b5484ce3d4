import { darker, INK, lighter, mix } from '../draw/colour.ts';
import { seededRandom, atWrapped, times, wave } from '../draw/geometry.ts';
import { box, oval } from '../draw/paths.ts';
import { at, flat, line, part, type Svg } from '../draw/svg.ts';
import { BLEED, contour, TILE, type Field } from './contour.ts';
import { lower, roughen } from './fields.ts';
import type { Theme } from './themes.ts';

/** Draws one tile of a material from the distance to its middle. */
type Painter = (theme: Theme, field: Field, seed: number) => Svg;

function band(field: Field, reach: number, colour: string): Svg {
  const path = contour((x, y) => field(x, y) - reach);
  return path && flat(path, colour);
}

/** Draws marks at random, clear of the tile's edges and within `reach` of the material's middle. */
function scatterMarks(field: Field, reach: number, seed: number, marks: Svg[]): Svg {
  return marks
    .map((mark, index) => {
      const [x, y] = [
        Math.round(10 + seededRandom(seed, index, 1) * 44),
        Math.round(10 + seededRandom(seed, index, 2) * 44),
      ];
      return field(x, y) < reach ? at({ x, y }, part(mark)) : '';
    })
    .join('');
}

export function groundTile(theme: Theme): Svg {
  return flat(box(-BLEED, -BLEED, TILE + BLEED * 2, TILE + BLEED * 2), theme.ground);
}

export function coverTile(theme: Theme, seed: number): Svg {
  const strokes = {
    grass: ['M-4 2l-2-5M0 2v-7M4 2l2-5', 'M-2 2l-1-4M2 2l1-5'],
    cracks: ['M-8 0l5-2 4 3 7-2M1 1l-1 4', 'M-4 0q4-2 8 0'],
    drifts: ['M-8 1q6-5 11-1q3-2 5 0', 'M-4 0q4-2 8 0'],
    swept: ['M-5 2q1-5 7-6M0 2q2-5 9-5M5 2q2-3 6-3', 'M-2 2q1-4 6-4M2 2q2-2 5-2'],
  }[theme.cover];
  const fleck = flat(oval(0, 0, 2.6, 1.4) + oval(5, 3, 1.5, 1), lighter(theme.patch, 0.25));
  return scatterMarks(() => 0, 1, seed, [line(atWrapped(strokes, seed), theme.tuft, 1.7, 0.8), fleck]);
}

export const patchTile: Painter = (theme, field, seed) => band(roughen(field, seed, 9, 5), 32, theme.patch);

function flagstones(theme: Theme, field: Field, seed: number): Svg {
  const slab = part(
    flat(box(-7, -5, 14, 12, 3), darker(theme.road, 0.16)),
    flat(box(-7, -6, 14, 11, 3), lighter(theme.road, 0.3)),
  );
  return times(16, (index) => {
    const [x, y] = [8 + (index % 4) * 16, 8 + Math.floor(index / 4) * 16];
    return field(x, y) < 26 && seededRandom(seed, index) < 0.55 ? at({ x, y }, slab) : '';
  }).join('');
}

export const roadTile: Painter = (theme, field, seed) => {
  const edge = roughen(field, seed, 3, -3.2);
  const worn = darker(theme.road, 0.13);
  const pebble =
    flat(oval(0.5, 1, 4, 2.6), darker(theme.road, 0.3)) + flat(oval(0, 0, 3.4, 2.2), lighter(theme.road, 0.5));
  return [
    band(roughen(field, seed + 50, 3, 4), 47, theme.verge),
    band(edge, 39, mix(darker(theme.verge, 0.4), darker(theme.road, 0.55), 0.6)),
    band(edge, 37, worn),
    band(roughen(field, seed, 3, 0), 31, theme.road),
    band(roughen(field, seed + 90, 7, 2), 17, lighter(theme.road, 0.16)),
    theme.isPaved ? flagstones(theme, field, seed) : '',
    scatterMarks(field, 29, seed, [
      pebble,
      flat(oval(0, 0, 2.4, 1.4) + oval(5, 2, 1.3, 0.9), worn),
      flat(oval(0, 0, 1.8, 1.2), worn),
    ]),
  ].join('');
};

export const waterTile: Painter = (theme, field, seed) => {
  const edge = roughen(field, seed, 5, 1.5);
  const surface: Field = (x, y) => Math.max(edge(x, y), lower(edge, theme.bank ?? 9)(x, y));
  return [
    band(roughen(field, seed, 5, 4), 47, theme.shore),
    band(edge, 38, mix(INK, theme.rock, 0.3)),
    band(edge, 36, darker(mix(theme.rock, theme.shore, 0.3), 0.12)),
    band(surface, 36, theme.foam),
    band(surface, 32.5, theme.water),
    band(roughen(field, seed + 20, 5, 2), 14, theme.deep),
  ].join('');
};

export const cliffTile: Painter = (theme, field, seed) => {
  const edge = roughen(field, seed, 4, -4);
  const [top, foot] = [lower(edge, -16), lower(edge, 16)];
  const body: Field = (x, y) => Math.min(top(x, y), edge(x, y), foot(x, y));
  const ledge = roughen(edge, seed + 7, 5, 6);
  const clefts = times(3, (index) => {
    const x = Math.round(7 + index * 20 + seededRandom(seed, index) * 9);
    const face = times(TILE, (y) => y).filter((y) => top(x, y) > 30 && body(x, y) < 40);
    if (face.length < 12 || atWrapped(face, -1) - atWrapped(face, 0) > face.length) return '';
    const lean = index % 2 ? 3 : -3;
    const cleft = `M${x} ${atWrapped(face, 0)}l${lean} ${face.length * 0.35} ${-lean} ${face.length * (0.25 + seededRandom(seed, x) * 0.35)}`;
    return at({ x: 3 }, line(cleft, lighter(theme.rock, 0.25), 3.5)) + line(cleft, darker(theme.rock, 0.55), 2);
  });
  return [
    band(body, 53, darker(theme.ground, 0.2)),
    band(body, 43, darker(theme.rock, 0.75)),
    band(body, 41, darker(theme.rock, 0.26)),
    band((x, y) => Math.min(top(x, y) - 4, ledge(x, y)), 36, theme.rock),
    band(top, 34, darker(theme.rock, 0.3)),
    ...clefts,
    band(top, 30, darker(theme.rock, 0.7)),
    band(top, 28, lighter(theme.plateau, 0.35)),
    band(top, 24, theme.plateau),
  ].join('');
};

export function rippleTile(theme: Theme, phase: number): Svg {
  const ripple = (x: number, y: number, lag: number): Svg =>
    at(
      { x: x + wave(phase + lag) * 3, y, opacity: 0.5 + wave(phase + lag + 0.25) * 0.35 },
      line('M-8 0q4 3 8 0q4 3 8 0', lighter(theme.deep, 0.75), 2),
    );
  return ripple(24, 26, 0) + ripple(38, 42, 0.4);
}
