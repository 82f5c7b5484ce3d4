import { BONE, darker, INK, lighter, ORANGE, WHITE } from '../draw/colour.ts';
import { glow, groundShadow } from '../draw/motifs.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, shaded, inked, line, outlinedLine, type Svg } from '../draw/svg.ts';
import { soft } from './plants.ts';

function stone(colour: string, cap = lighter(colour, 0.28)): Svg {
  return (
    shaded('M-27-2l3-21 13-15 20-2 14 14 5 23Q2 7-27-2Z', colour) +
    flat('M-22.5-22.5l12-14 19-2 9 9-12 8-14-2-6 4Z', cap) +
    line('M6-20l3 12-4 7', darker(colour, 0.45), 1.5)
  );
}

export function boulders(colour: string, cap?: string): Svg {
  return soft(
    colour,
    groundShadow(42),
    at({ x: -5, y: -2 }, stone(colour, cap)),
    at({ x: 22, y: 4, scale: 0.55 }, stone(colour, cap)),
  );
}

export function pebbles(colour: string): Svg {
  const one = shaded('M-9 0l2-7 7-3 7 3 3 7q-10 3-19 0Z', colour);
  return soft(lighter(colour, 0.4), groundShadow(18), at({ x: -5 }, one), at({ x: 10, y: 3, scale: 0.6 }, one));
}

/** A tall stack of layered rock. */
export function butte(colour: string, top: string): Svg {
  const column = [
    shaded('M-27 0l3-30-4-5 3-30 5-4-1-19 37-3 4 23 5 6-2 25 5 36L3 7Z', colour),
    flat('M4-82l11-8 4 22 5 6-2 25 5 35L4 5l3-38-4-22Z', darker(colour, 0.5), 0.35),
    line('M-23-30l28 5 17-7M-20-67l24 4 14-6M-9-62l-2 16 3 8M-12-24l2 14', darker(colour, 0.45), 1.6),
    line('M-22-26l26 5M-20-63l22 4', lighter(colour, 0.3), 2.4),
    shaded('M-21-88l9-8 20-1 8 6-12 9Z', top),
  ].join('');
  const stub = at({ x: -30, y: 3, scale: 0.72, scaleY: 0.52 }, column);
  return soft(
    colour,
    groundShadow(54),
    at({ x: 6, y: -2 }, column),
    stub,
    at({ x: 33, y: 7, scale: 0.55 }, stone(colour, top)),
  );
}

export function spire(colour: string): Svg {
  const shard =
    shaded('M-20 0l6-38 7-6 6-44 13 36 2 22 7 30Q0 8-20 0Z', colour) +
    flat('M-1-84l-5 41-7 6-5 36 9 2 7-40Z', lighter(colour, 0.16));
  return soft(
    colour,
    groundShadow(42),
    at({ x: 21, y: -3, scale: 0.6 }, shard),
    at({ x: -4 }, shard, line('M4-40l-3 13 5 8-3 17', ORANGE, 2)),
    at({ x: -25, y: 4, scale: 0.38 }, shard),
  );
}

export function crystals(colour: string): Svg {
  const one = (x: number, turn: number, scale: number): Svg =>
    at(
      { x, turn, scale },
      inked('M-7 0l-3-34L0-50l10 16L7 0Z', colour),
      flat('M0-48l-9 14 3 33h5Z', lighter(colour, 0.5)),
    );
  return soft(
    colour,
    groundShadow(28),
    glow(0, -18, 34, colour, 0.5),
    one(-9, -28, 0.62),
    one(10, 26, 0.72),
    one(0, -3, 1),
  );
}

export function skull(): Svg {
  return soft(
    BONE,
    groundShadow(18),
    shaded('M-7-14q-14 0-15-11q6 6 16 5ZM7-14q14 0 15-11q-6 6-16 5Z', BONE),
    shaded('M-9-18q9-6 18 0q1 8-4 12v7H-5v-7q-5-4-4-12Z', BONE),
    flat(oval(-4, -12, 2.2) + oval(4, -12, 2.2), INK),
  );
}

export function ribs(): Svg {
  const rib = (x: number, scale: number): Svg =>
    at({ x, y: x * 0.1, scale }, shaded('M-4 0Q-14-34 14-50Q-3-28 5 1Z', BONE));
  return soft(
    BONE,
    groundShadow(46, 13),
    outlinedLine('M-42-5L42 4', BONE, 4),
    rib(-30, 0.7),
    rib(-11, 1),
    rib(9, 0.9),
    rib(28, 0.62),
  );
}

export function emberCrack(): Svg {
  const crack = 'M-22-6l10-4 8 6 11-5 13 4M-4-4l-2 7M7-9l3-8';
  return glow(0, -8, 20, ORANGE, 0.35) + line(crack, '#a82c18', 4) + line(crack, '#ffb43c', 1.6);
}

export function snowman(): Svg {
  return soft(
    '#8fa8cc',
    groundShadow(24),
    line('M-12-28l-15-9M12-28l14-11', '#7a4e34', 2.5),
    shaded(oval(0, -14, 18, 16), WHITE),
    shaded(oval(0, -38, 12, 11), WHITE),
    outlinedLine('M-9-28q9 4 18 0M-6-27l-2 10', '#dc4437', 3.5, 1),
    flat(oval(-3, -40, 1.5) + oval(5, -40, 1.5) + oval(2, -16, 1.6) + oval(2, -9, 1.6), INK),
    flat('M1-38l12 3-12 2Z', ORANGE),
    shaded('M-9-46l2-13h13l3 13Z', '#7c8697'),
  );
}

export function dolmen(colour: string): Svg {
  const upright =
    shaded('M-12 0l2-56h19l4 56q-12 5-25 0Z', colour) + line('M-3-40l6 6-6 6 6 6', darker(colour, 0.45), 1.6);
  const lintel = shaded('M-42-52l2-17 36-5 42 4 4 18Q0-47-42-52Z', lighter(colour, 0.12));
  const moss = flat('M-38-68l34-4.5 14 1.5q-2 8-11 6q-5 7-13 2q-9 6-24-5Z', '#78b45a');
  return soft(colour, groundShadow(50), at({ x: -23 }, upright), at({ x: 23 }, upright), lintel, moss);
}

/** A pointed crag with a lesser one at its side. */
export function peak(colour: string, cap: string): Svg {
  const one = [
    shaded('M-38 0l12-38 8-5L-2-96l14 26 6 3 8 34L40 0Q0 10-38 0Z', colour),
    flat('M-2-94l13 25 6 3 8 34 13 31-30 5-8-34 5-18Z', darker(colour, 0.6), 0.4),
    flat('M-2-93l-9 30 7-5 5 8 4-10 6 2Z', cap),
    line('M-18-40l6 12-4 14', darker(colour, 0.5), 1.5),
  ].join('');
  return soft(colour, at({ x: -8, y: -2 }, one), at({ x: 28, y: 5, scale: 0.55 }, one));
}

export function eggs(colour: string): Svg {
  const one = (x: number, y: number, turn: number): Svg =>
    at(
      { x, y, turn },
      shaded('M0 0C-18 0-12-31 0-31S18 0 0 0Z', colour),
      flat(oval(-4, -19, 2.4) + oval(4, -12, 3) + oval(-4, -7, 1.8), darker(colour, 0.35)),
    );
  return soft(colour, one(0, -7, 0), one(-14, 1, -16), one(14, 2, 14));
}
