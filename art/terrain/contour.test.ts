import { describe, expect, it } from 'vitest';
import { contour, TILE } from './contour.ts';
import { bendField, cornerField, lower, roughen } from './fields.ts';

function loops(path) {
  return [...path.matchAll(/M([^Z]+)Z/g)].map(([, numbers]) =>
    [...numbers.matchAll(/(\S+) (\S+)/g)].map(([, x, y]) => [Number(x), Number(y)]),
  );
}

describe('contour', () => {
  it('traces a circle', () => {
    const traced = loops(contour((x, y) => Math.hypot(x - 32, y - 32) - 20));
    expect(traced).toHaveLength(1);
    expect(traced[0].length).toBeGreaterThan(12);
    for (const [x, y] of traced[0]) expect(Math.hypot(x - 32, y - 32)).toBeCloseTo(20, 0);
  });

  it('covers a full tile and its bleed, and leaves an empty one bare', () => {
    expect(
      loops(contour(() => -1))[0]
        .map(String)
        .sort(),
    ).toEqual(['-2,-2', '-2,66', '66,-2', '66,66']);
    expect(contour(() => 1)).toBe('');
  });
});

describe('tiles that meet', () => {
  const masks = Array.from({ length: 15 }, (_, index) => index + 1);
  const steps = [0, 9, 21, 32, 47, TILE];
  const bit = (mask, corner) => (mask >> corner) & 1;
  const drawn = (mask) => lower(roughen(cornerField(mask, 1.5), mask, 5, 4), 16);
  // Distances are capped, because nothing is painted a whole tile away from a filled corner.
  const expectSame = (a, b) => expect(Math.min(a, TILE)).toBeCloseTo(Math.min(b, TILE), 4);

  it('agree along the edge between them, whatever their other corners and roughness', () => {
    for (const first of masks) {
      for (const second of masks) {
        const isBeside = bit(first, 0) === bit(second, 3) && bit(first, 1) === bit(second, 2);
        const isAbove = bit(first, 2) === bit(second, 3) && bit(first, 1) === bit(second, 0);
        for (const step of steps) {
          if (isBeside) expectSame(drawn(first)(TILE, step), drawn(second)(0, step));
          if (isAbove) expectSame(drawn(first)(step, TILE), drawn(second)(step, 0));
        }
      }
    }
  });

  it.each([1, 2])('join a straight road to a bend of radius %i', (radius) => {
    const roadDownTheLeft = cornerField(0b1100, 2);
    for (const step of steps) expectSame(bendField(radius, radius, 0)(step, 0), roadDownTheLeft(step, TILE));
  });
});
