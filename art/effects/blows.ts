import { KITE_SHIELD } from '../classes/knight.ts';
import { CREAM, darker, GOLD, RED, STEEL, WHITE } from '../draw/colour.ts';
import { wave } from '../draw/geometry.ts';
import { puff } from '../draw/motifs.ts';
import { star } from '../draw/paths.ts';
import { at, flat, inkWidth, line, outlined, part, shaded } from '../draw/svg.ts';
import { areaSheets, encircle, wheel } from './area.ts';
import { AXE, net, PENNANT, PIKE, ROPE } from './arms.ts';
import { FISSURE } from './blasts.ts';
import { STAR } from './emblems.ts';
import { chevron, easeOut, ring } from './particles.ts';

const DUST = '#e8b878';

/** A blade's trail, which ends at three o'clock, 100 from the origin. */
const TRAIL = 'M-50-84A98 98 0 0 1 98 0H66Q60-84-50-84Z';
const AXES = wheel(
  2,
  part(flat(TRAIL, RED, 0.75), line('M10-94A95 95 0 0 1 94-8', WHITE, 3), at({ x: 74, turn: 90, scale: 1.15 }, AXE)),
);
const PIKES = wheel(8, part(flat('M22-5L90-9L100 0L90 9L22 5Z', WHITE, 0.4), at({ x: 98 }, PIKE)));
const DUST_RING = wheel(8, at({ turn: 22.5, opacity: 0.8 }, puff(78, 5, 7) + puff(86, -4, 11) + puff(91, 8, 6)));
const SLAB = part(
  outlined(darker(DUST, 0.7), 1.5, shaded('M-10 0L-8-15L1-24L9-12L11 0Q0 4-10 0Z', '#b08a64')),
  flat('M1-22L8-12L10 0L2 1Z', '#6e4c3c', 0.5),
);
const BEATS = wheel(8, line('M88-16A90 90 0 0 1 88 16M77-10A78 78 0 0 1 77 10', RED, 3.5));

/** Played once, where a weapon, a banner or a drum reaches everybody nearby. */
export const BLOWS = areaSheets({
  blood_storm: {
    colour: RED,
    weight: 0.7,
    draw: (age, reach) => [
      at({ turn: age * 520 - 50, scale: reach / 150, opacity: 0.3 }, wheel(2, flat(TRAIL, RED))),
      at({ turn: age * 520, scale: reach / 102 }, AXES),
    ],
  },
  lunge: {
    colour: CREAM,
    weight: 0.5,
    draw: (age, reach) => [
      age > 0.2 ? at({ scale: reach / 100, opacity: 0.85 }, DUST_RING) : '',
      at({ scale: (reach / 100) * Math.min(1, 1.2 - age * 0.45) }, PIKES),
    ],
  },
  banner_wave: {
    colour: GOLD,
    draw: (age, reach) => [
      ring(reach - 10, RED, 5 - age * 3),
      encircle(6, reach * 0.5, () => at({ y: -age * 24, scale: 1.3 }, chevron(GOLD)), 0.08),
      encircle(10, reach - 16, (index) =>
        at({ y: 12, turn: wave(age * 2 + index / 3) * 8, scale: 0.6 + easeOut(age) * 0.6 }, PENNANT),
      ),
    ],
  },
  shield_bash: {
    colour: STEEL,
    draw: (age, reach) => [
      age < 0.4 ? at({ y: -12, opacity: 0.8 - age }, flat(star(0, 0, 10, 40 + age * 70, 22), WHITE)) : '',
      at({ y: -24, scale: 1 + easeOut(age * 2) * 0.9, opacity: 1 - age * 1.5 }, part(inkWidth(1.4, KITE_SHIELD))),
      encircle(6, reach - 6, () => at({ turn: age * 160, scale: 1.3 - age * 0.4 }, STAR), age * 0.12),
    ],
  },
  earthshaker: {
    colour: DUST,
    draw: (age, reach) => [
      at({ scale: reach / 100 }, wheel(7, at({ x: 48 }, FISSURE)), DUST_RING),
      encircle(9, reach * 0.76, (index) =>
        at({ y: 8, scale: (index % 2 ? 0.9 : 1.15) * (0.4 + wave(age / 2) * 0.7) }, SLAB),
      ),
    ],
  },
  dragnet: {
    colour: ROPE,
    weight: 0.3,
    draw: (age, reach, radius) => [
      at(
        { y: -wave(Math.min(0.5, age)) * 30, turn: 20 + easeOut(age * 1.4) * 25, scale: reach / radius },
        net(radius - 6, 7, 3),
      ),
    ],
  },
  drum_beat: {
    colour: RED,
    weight: 0.5,
    draw: (age, reach) => [
      at({ scale: reach / 100, opacity: 0.85 }, BEATS),
      ring(reach * (0.25 + age * 0.4), RED, 3.5 - age * 2),
    ],
  },
});
