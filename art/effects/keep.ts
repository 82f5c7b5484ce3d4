import { BLUE, darker, GOLD, INK, IRON, LEATHER, lighter, ORANGE, WOOD, YELLOW } from '../draw/colour.ts';
import { seededRandom, times, wave } from '../draw/geometry.ts';
import { flame, glow, groundShadow, puff } from '../draw/motifs.ts';
import { box, oval, star } from '../draw/paths.ts';
import { strip, type Sheet } from '../draw/sheet.ts';
import { at, flat, shaded, inked, inkWidth, line, part, outlinedLine, type Svg } from '../draw/svg.ts';
import { arch } from '../scenery/buildings.ts';
import { pebbles } from '../scenery/stones.ts';

const STONE = '#dcd2c0';
const GLOOM = '#3a2735';

type Damage = 'none' | 'some' | 'ruin';

function bricks(x: number, y: number, width: number, height: number): Svg {
  const courses = times(Math.floor(height / 11), (row) =>
    box(x + seededRandom(row, x, y) * (width - 14), y + row * 11, 14, 7, 2),
  );
  return flat(courses.join(''), darker(STONE, 0.5), 0.25);
}

/** A wall with battlements, standing on y. */
function parapet(width: number, y: number, merlons: number): Svg {
  const step = width / (merlons * 2 - 1);
  const teeth = times(merlons, () => `h${step}`).join(`v9h${step}v-9`);
  return shaded(`M${-width / 2} ${y - 5}v-19${teeth}v19l-4 5h${8 - width}Z`, lighter(STONE, 0.25));
}

function roof(y: number, scale: number, isHoled: boolean): Svg {
  return at(
    { y, scale },
    shaded('M-33 0Q-13-22 0-56Q13-22 33 0Q0 13-33 0Z', BLUE),
    line('M-19-14q19 7 38 0M-10-30q10 4 20 0M-8-9v9M9-9v9M1-26v11', darker(BLUE, 0.35), 1.4),
    isHoled ? inked('M-12-9l3-13 7 3 7-6 3 10 7 5-9 7-7-4Z', GLOOM) + line('M-6-19l-2 10M4-20l2 14', WOOD, 2) : '',
    shaded(oval(0, -56, 3.4), GOLD),
  );
}

function tower(damage: Damage): Svg {
  const plinth = shaded('M-29 2v-14q29 10 58 0V2Q0 16-29 2Z', darker(STONE, 0.2));
  if (damage === 'ruin') {
    const hollow = shaded('M-24-56l3-26 12 7 8-14 10 16 15-5v26Z', darker(STONE, 0.55));
    return hollow + shaded('M-26 0l2-72 11 10 4 12 12-5 8 9 13-14L26 0Z', STONE) + bricks(-22, -38, 44, 33) + plinth;
  }
  return [
    shaded('M-26 0l2-86h48L26 0Z', STONE),
    bricks(-22, -68, 44, 60),
    plinth,
    inked(arch(0, -38, 11, 22), damage === 'none' ? YELLOW : GLOOM),
    shaded('M-29-92h58v14Q0-68-29-78Z', lighter(STONE, 0.25)),
    roof(-92, 1, damage === 'some'),
  ].join('');
}

function donjon(damage: Damage): Svg {
  if (damage === 'ruin') {
    return (
      outlinedLine('M-22-130l14-38M10-120l16-30', LEATHER, 5) +
      shaded('M-42-50l2-106 16 4 4 18 18 6 6-10 14 20 10-14 12 6 2 76Z', darker(STONE, 0.16)) +
      inked(arch(-17, -98, 13, 24), ORANGE)
    );
  }
  const windows = [-18, 18].map((x) => inked(arch(x, -108, 13, 24), damage === 'none' ? YELLOW : ORANGE));
  return (
    roof(-158, 1.02, false) +
    shaded('M-42-50l2-94h80l2 94Z', STONE) +
    bricks(-38, -138, 76, 60) +
    windows.join('') +
    parapet(94, -142, 4)
  );
}

function gatehouse(damage: Damage): Svg {
  const doors =
    damage === 'ruin'
      ? at({ x: -16, turn: -9 }, shaded('M-8 0v-34l6 5 4-9 6 12V0Z', WOOD))
      : shaded(arch(0, 0, 46, 50), WOOD) +
        line('M0-49V0', INK, 1.6) +
        line('M-11-45V-1M11-45V-1', LEATHER, 1.2) +
        line('M-20-27h40M-21-11h42', IRON, 3);
  const banners = [-45, 45].map((x) =>
    inkWidth(1.5, shaded(`M${x - 8} -64h16v32l-8-6-8 6Z`, BLUE), flat(star(x, -52, 4, 6, 2.4), GOLD)),
  );
  return [
    shaded(box(-68, -68, 136, 68), STONE),
    bricks(-60, -30, 30, 26) + bricks(32, -30, 30, 26),
    damage === 'ruin'
      ? shaded('M-66-64v-22h14v9h14l6 13ZM26-64l8-14h18v-8h14v22Z', STONE)
      : parapet(136, -64, 6) + banners.join(''),
    shaded(arch(0, 1, 62, 59), darker(STONE, 0.22)),
    inked(arch(0, 0, 46, 50), GLOOM),
    doors,
    shaded('M-6-62h12l-2 12h-8Z', GOLD),
    shaded('M-32 0h64l4 7h-72Z', darker(STONE, 0.12)),
  ].join('');
}

function flag(phase: number): Svg {
  const [near, far] = [wave(phase) * 4, wave(phase - 0.25) * 4];
  return (
    outlinedLine('M0-217v-31', WOOD, 2.2, 1.5) +
    shaded(`M1-248q10 ${near} 19 0t19 ${far + 2}l-7 7 6 9q-10 ${near} -19 -1t-18 0Z`, GOLD)
  );
}

function fire(x: number, y: number, height: number, phase: number): Svg {
  const smoke = times(3, (index) => {
    const age = (index + phase) / 3;
    return puff(x + age * 14, y - height * 0.7 - age * 56, 8 + age * 9, 0.95 - age * 0.8, '#6d6270');
  });
  return smoke.join('') + glow(x, y - height / 3, height, ORANGE, 0.7) + flame(x, y, height, phase + x / 50);
}

export function drawKeep(damage: Damage, phase: number): Svg {
  const cracks = line('M-96-66l7 10-5 8 8 12M-89-56l9 2M72-16l8-11-4-9 7-8M-34-44l-6 12 5 9-4 12', INK, 1.6);
  const rubble = [-104, -54, 58, 102].map((x) =>
    at({ x, y: 14, scale: damage === 'ruin' ? 1.3 : 0.8 }, pebbles(STONE)),
  );
  const masonry = part(
    at({ x: -12, y: -8 }, groundShadow(132, 36)),
    donjon(damage),
    gatehouse(damage),
    at({ x: -84 }, tower(damage)),
    at({ x: 84 }, tower(damage === 'ruin' ? 'some' : damage)),
    damage === 'none' ? '' : cracks + rubble.join(''),
  );
  if (damage === 'none') return masonry + flag(phase);
  if (damage === 'some') return masonry + flag(phase) + fire(-84, -100, 26, phase);
  return masonry + fire(-84, -54, 40, phase) + fire(8, -116, 54, phase) + fire(86, -98, 34, phase);
}

function keepSheet(damage: Damage): Sheet {
  return strip({ width: 272, height: 288, originY: 256 }, (phase) => [drawKeep(damage, phase)], 4);
}

export const KEEP: Record<string, Sheet> = {
  keep: keepSheet('none'),
  keep_damaged: keepSheet('some'),
  keep_ruined: keepSheet('ruin'),
};
