import { BLUE, GOLD, LIFE, RED, WHITE, YELLOW } from '../draw/colour.ts';
import { seededRandom, atWrapped, times } from '../draw/geometry.ts';
import { glow, sparkle } from '../draw/motifs.ts';
import { box, oval, star } from '../draw/paths.ts';
import { at, flat, shaded, radialGradient, picture, type Svg } from '../draw/svg.ts';
import { drawKeep } from '../effects/keep.ts';
import { MEADOW, VOLCANO } from '../terrain/themes.ts';
import { actor } from './cast.ts';

function vignette(light: string, ground: string, ...scene: Svg[]): string {
  const rays = at(
    { y: -90, scale: 1.5, scaleY: 1 },
    flat(star(0, 0, 16, 165, 70), radialGradient([0.3, light, 0.7], [1, light, 0])),
    glow(0, 0, 160, light, 0.7),
  );
  return picture(560, 320, at({ x: 280, y: 262 }, rays, shaded(oval(0, 6, 250, 46), ground), ...scene));
}

export function victory(): string {
  const confetti = times(34, (index) =>
    at(
      { x: seededRandom(index, 1) * 480 - 240, y: -100 - seededRandom(index, 2) * 140, turn: index * 47 },
      flat(box(-4, -2, 9, 5, 1), atWrapped([GOLD, RED, BLUE, LIFE], index)),
    ),
  );
  return vignette(
    YELLOW,
    MEADOW.ground,
    ...confetti,
    at({ y: -8, scale: 0.95 }, drawKeep('none', 0.2)),
    sparkle(-70, -200, 13, WHITE),
    sparkle(90, -180, 10, WHITE),
    actor('witch', 'attack', 4, { x: -200, y: 14, scale: 1.15 }),
    actor('archer', 'idle', 0, { x: 200, y: 14, scale: -1.15 }),
    actor('lancer', 'idle', 0, { x: -132, y: 30, scale: 1.15 }),
    actor('fire_mage', 'attack', 1, { x: 132, y: 30, scale: -1.15 }),
    actor('warrior', 'idle', 0, { x: -56, y: 42, scale: 1.2 }),
    actor('knight', 'idle', 0, { x: 56, y: 42, scale: -1.2 }),
  );
}

export function defeat(): string {
  return vignette(
    RED,
    VOLCANO.plateau,
    at({ y: -8, scale: 0.95 }, drawKeep('ruin', 0.2)),
    actor('ogre', 'special', 2, { x: 160, y: 16, scale: -1 }),
    actor('goblin', 'attack', 2, { x: -175, y: 18, scale: 1.2 }),
    actor('warrior', 'death', 4, { x: -70, y: 36, scale: 1.1 }),
    actor('slime', 'attack', 2, { x: 60, y: 42, scale: -1.1 }),
  );
}
