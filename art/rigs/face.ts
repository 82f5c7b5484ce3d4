import { INK, SKIN, WHITE } from '../draw/colour.ts';
import { oval } from '../draw/paths.ts';
import { at, flat, shaded, line, type Svg } from '../draw/svg.ts';
import type { Mood } from './pose.ts';

const SHUT_EYES = {
  hurt: 'M-7-2.5l4.5 2.5-4.5 2.5M7-2.5l-4.5 2.5 4.5 2.5',
  out: 'M-7-2l4.5 4.5m0-4.5l-4.5 4.5M2.5-2l4.5 4.5m0-4.5l-4.5 4.5',
};

function eyes(mood: Mood, open: Svg, colour = INK): Svg {
  return mood === 'hurt' || mood === 'out' ? line(SHUT_EYES[mood], colour, 1.8) : open;
}

/** Each pair of eyes is centred on the origin. */
export function kindEyes(mood: Mood): Svg {
  const pair =
    flat(oval(-4.5, 0, 2.2, 3.1) + oval(4.5, 0, 2, 3.1), INK) + flat(oval(-5, -1.2, 0.9) + oval(4, -1.2, 0.9), WHITE);
  return eyes(mood, pair + (mood === 'fierce' ? line('M-8-5l6 2.2M8-5l-6 2.2', INK, 1.8) : ''));
}

export function wickedEyes(mood: Mood, colour: string, shutColour = INK): Svg {
  const shape = 'M-9-3.5L-1.5-.5Q-2 3.5-5.5 3.2Q-9.5 2.5-9-3.5ZM9-3.5L2-.5Q2.5 3.5 5.5 3.2Q9.5 2.5 9-3.5Z';
  const pair =
    flat(shape, colour) + line(shape, INK, 1.3) + flat(oval(-4, 0.6, 1.2, 1.6) + oval(5.8, 0.4, 1.2, 1.6), INK);
  return eyes(mood, pair, shutColour);
}

export function mouth(mood: Mood): Svg {
  return mood === 'calm' ? line('M-2.5 0q2.5 2 5 0', INK, 1.3) : flat('M-3-.5h6q0 4-3 4t-3-4Z', '#7a2530');
}

/** A bare head that looks to the right, centred on the origin. */
export function humanHead(mood: Mood, skin = SKIN): Svg {
  return [
    shaded('M-16-2C-16-20 17-20 17-2C18 10 11 15 2 15S-16 10-16-2Z', skin),
    flat(oval(-3, 7, 3.2, 2) + oval(14, 7, 2, 1.8), '#ff7d6b', 0.5),
    at({ x: 6, y: 2 }, kindEyes(mood)),
    at({ x: 6.5, y: 8.5 }, mouth(mood)),
  ].join('');
}

/** A full beard for `humanHead`, with the mouth showing through it. */
export function beard(mood: Mood, colour: string): Svg {
  return (
    shaded('M-16-2l7 1q1 8 7 8q8-3 19 0q3 9-4 13l-2-1-4 5-4-3-4 1Q-17 15-16-2Z', colour) +
    at({ x: 7, y: 10.5 }, mouth(mood))
  );
}
