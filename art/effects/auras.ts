import { CURSE, darker, GOLD, LIFE, lighter, ORANGE, RED, SPARK, STEEL, WHITE, YELLOW } from '../draw/colour.ts';
import { polar, times, wave } from '../draw/geometry.ts';
import { flame, glow, puff, sparkle } from '../draw/motifs.ts';
import { oval, star } from '../draw/paths.ts';
import { strip, type Sheet } from '../draw/sheet.ts';
import { at, flat, shaded, inkWidth, line, radialGradient, part, type Svg } from '../draw/svg.ts';
import { CRESCENT } from '../classes/witch.ts';
import { chevron, orbit, ringOnGround, rise } from './particles.ts';

const BRAMBLE = '#6f9a3a';

export function aura(draw: (phase: number) => Svg[]): Sheet {
  return strip({ width: 112, height: 128, originY: 104 }, draw);
}

/** An aura is drawn over its unit, so only the near half of a ring at its feet is drawn. */
export function pulse(colour: string, phase: number): Svg {
  const radius = 31 + wave(phase) * 2;
  return (
    at({ scale: 1, scaleY: 0.42 }, glow(0, 0, 42, colour, 0.4)) +
    line(`M${-radius + 6} -7A${radius} 13 0 1 0 ${radius - 6} -7`, lighter(colour), 2.5, 0.85)
  );
}

/** The effect is symmetrical, because the unit may face either way. */
function haste(colour: string, phase: number): Svg {
  const streaks = times(4, (index) => {
    const reach = 22 + ((phase * 2 + index * 0.37) % 1) * 16;
    return line(`M${reach} ${-12 - index * 11}h12M${-reach} ${-17 - index * 11}h-12`, colour, 2.4, 0.85);
  });
  const age = (phase * 2) % 1;
  return (
    streaks.join('') +
    [-1, 1].map((side) => puff(side * (16 + age * 22), -2 - age * 8, 8 - age * 4, 1 - age * 0.7)).join('')
  );
}

function brambles(phase: number): Svg {
  const thorn = part(inkWidth(1.2, shaded('M-3 0L0-10L3 0Z', lighter(BRAMBLE, 0.4))));
  const thorns = times(7, (index) => {
    const [x, y] = polar(index / 10 - 0.05, 29);
    return at({ x, y: y * 0.4, turn: x * 1.2, scale: 0.9 + wave(phase + index / 7) * 0.15 }, thorn);
  });
  const vine = 'M-27-4A29 11.5 0 1 0 27-4';
  return thorns.join('') + line(vine, darker(BRAMBLE, 0.6), 4.5) + line(vine, BRAMBLE, 2.2);
}

function badge(draw: (phase: number) => Svg[]): Sheet {
  return strip({ width: 40, height: 40, originY: 20 }, draw);
}

export const LIGHTNING = 'M3-11L-7 2h6l-2 9L7-3H1Z';

export const AURAS: Record<string, Sheet> = {
  burning: aura((phase) => [
    glow(0, -22, 28, ORANGE, 0.4),
    flame(-13, -10, 21, phase),
    flame(12, -4, 17, phase + 0.4),
    flame(-1, -30, 15, phase + 0.7),
    rise(sparkle(0, 0, 3.5, YELLOW), 4, phase),
  ]),
  stun: aura((phase) => [
    at({ y: -62, opacity: 0.6 }, ringOnGround(19, YELLOW, 2)),
    orbit(part(inkWidth(1.4, shaded(star(0, 0, 5, 7.5, 3.8), YELLOW))), 3, phase, 20, -63),
  ]),
  slow: aura((phase) => [
    pulse(CURSE, phase),
    at({ y: -62, scale: 1, scaleY: -1 }, rise(chevron(CURSE), 3, phase, 52)),
  ]),
  thorns: aura((phase) => [brambles(phase)]),
  rally: aura((phase) => [pulse(GOLD, phase), rise(chevron(GOLD), 4, phase)]),
  sprint: aura((phase) => [haste(WHITE, phase)]),
  dash: aura((phase) => [glow(0, -26, 44, RED, 0.4), haste(YELLOW, phase)]),
  battle_fury: aura((phase) => [
    glow(0, -34, 46, RED, 0.3),
    pulse(RED, phase),
    rise(part(flat('M0-14Q6 4 0 7Q-6 4 0-14Z', '#ff6a4a')), 7, phase, 74),
  ]),
  rapid_fire: aura((phase) => [pulse(SPARK, phase), rise(chevron(SPARK), 4, (phase * 2) % 1)]),
  moon_blessing: aura((phase) => [
    pulse(LIFE, phase),
    rise(sparkle(0, 0, 6, lighter(LIFE)), 4, phase),
    orbit(part(at({ scale: 0.55 }, shaded(CRESCENT, YELLOW))), 2, phase, 32, -18),
  ]),
  inferno: aura((phase) => [
    pulse(ORANGE, phase),
    orbit(flame(0, 0, 16, phase), 4, phase, 33, 0),
    rise(sparkle(0, 0, 4, YELLOW), 4, phase),
  ]),
  bulwark: aura((phase) => [
    at(
      { opacity: 0.8 + wave(phase) * 0.2 },
      flat(oval(0, -38, 44, 50), radialGradient([0.6, SPARK, 0.05], [1, SPARK, 0.6])),
      line(oval(0, -38, 44, 50), STEEL, 1.8),
      line('M-32-56q6-18 22-23', WHITE, 3.5),
    ),
    sparkle(30, -72, 5 + wave(phase) * 3),
  ]),
  skill_ready: badge((phase) => [
    at(
      { y: wave(phase) * 2 },
      glow(0, 0, 18, YELLOW),
      shaded(oval(0, 0, 11.5), GOLD),
      at({ scale: 0.8 }, inkWidth(1.4, shaded(LIGHTNING, WHITE))),
    ),
  ]),
  skill_active: badge((phase) => [
    glow(0, 0, 18, ORANGE),
    at({ turn: phase * 45 }, inkWidth(1.5, shaded(star(0, 0, 8, 14, 9.5), ORANGE))),
    at({ scale: 0.7 }, flat(LIGHTNING, WHITE)),
  ]),
};
