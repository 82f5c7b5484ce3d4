import { CURSE, darker, IRON, LEATHER, ORANGE, SPARK, WHITE } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { glow, sparkle } from '../draw/motifs.ts';
import { oval, star } from '../draw/paths.ts';
import type { Sheet } from '../draw/sheet.ts';
import { at, flat, inkWidth, line, outlinedLine, part, radialGradient, shaded } from '../draw/svg.ts';
import { ICE, ICICLE } from '../heroes/motifs.ts';
import { brokenShield, JAVELIN, ROPE } from './arms.ts';
import { aura } from './auras.ts';
import { WARD } from './emblems.ts';
import { rise } from './particles.ts';
import { SKULL_WISP } from './spells.ts';

const BLOCK = 'M-30 2L-32-48L-16-66L18-68L32-50L30 2L6 10Z';
const ICE_BLOCK = part(
  flat(BLOCK, SPARK, 0.4),
  flat('M-32-48L-16-66L18-68L32-50L8-44Z', WHITE, 0.45),
  flat('M8-44L32-50L30 2L6 10Z', '#2a68b0', 0.22),
  line(BLOCK, '#2a68b0', 2),
  line('M-30-48L8-44L30-50M8-44L6 8', ICE, 1.5),
  line('M-25-26l11-12M-25-17l6-6', WHITE, 2.6),
  at({ x: -28, y: 5, turn: -22, scale: 0.7 }, ICICLE),
  at({ x: 27, y: 6, turn: 24, scale: 0.6 }, ICICLE),
);

const MESH =
  'M-31 2C-34-70 34-70 31 2Q0 12-31 2M-29-18Q-20-4-8 7M-22-39Q-6-10 16 5M-6-51Q14-30 30-10M29-18Q20-4 8 7M22-39Q6-10-16 5M6-51Q-14-30-30-10';
const DRAPED_NET = part(
  line(MESH, darker(LEATHER, 0.4), 3.2),
  line(MESH, ROPE, 1.6),
  inkWidth(1.2, ...[-31, -12, 12, 31].map((x) => shaded(oval(x, 8 - Math.abs(x) / 6, 3.4), IRON))),
);

/** It hangs below a flyer, so it needs no ground to stand on. */
const ANCHOR = part(outlinedLine('M0 0v17M-5 4H5M-10 10q1 7 10 7t10-7', IRON, 2.8, 1.4));

const SHELL = star(0, 0, 3, 42, 42);
const BUBBLE = part(
  flat(SHELL, radialGradient([0.55, WARD, 0.04], [1, WARD, 0.5])),
  line(SHELL, darker(WARD, 0.35), 3.4, 0.7),
  line(SHELL, SPARK, 1.8),
  line('M-29-6v-11l12-7', WHITE, 2.6),
);

/** Looped on the carriers of the statuses that defenders and enemies give. */
export const MARKS: Record<string, Sheet> = {
  harpooned: aura((phase) => [
    at({ x: -22, y: -36, turn: 4 + wave(phase) * 7 }, outlinedLine('M0 0v37', ROPE, 1.8, 1.1), at({ y: 36 }, ANCHOR)),
    at({ x: -14, y: -32, turn: 25, scale: 0.7 }, JAVELIN),
  ]),
  cursed: aura((phase) => [
    rise(part(flat('M2-12Q0-5 4 0A4 4 0 1 1-4 1Q-5-6 2-12Z', CURSE, 0.85)), 3, phase, 52),
    at({ x: -22, y: -58 + wave(phase) * 3, turn: wave(phase + 0.25) * 8, scale: 0.8 }, SKULL_WISP),
  ]),
  cracked: aura((phase) => [
    at({ x: 22, y: -62 + wave(phase) * 2, scale: 0.62 }, glow(0, 0, 28, ORANGE), brokenShield(3.4 + wave(phase))),
  ]),
  frozen: aura((phase) => [
    at({ scale: 1.08 }, ICE_BLOCK),
    sparkle(18, -68, 5 + wave(phase) * 4),
    sparkle(-20, -6, 4 - wave(phase) * 3),
  ]),
  netted: aura((phase) => [
    at({ scale: 1 + wave(phase * 2) * 0.03, scaleY: 1.15 - wave(phase * 2) * 0.05 }, DRAPED_NET),
  ]),
  ward: aura((phase) => [at({ y: -30, scale: 1 + wave(phase) * 0.025, opacity: 0.8 + wave(phase) * 0.15 }, BUBBLE)]),
};
