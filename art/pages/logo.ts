import { BLUE, CREAM, darker, GOLD, INK, WHITE } from '../draw/colour.ts';
import { sparkle } from '../draw/motifs.ts';
import { at, linearGradient, flat, shaded, inkWidth, line, picture, type Svg } from '../draw/svg.ts';
import { arch } from '../scenery/buildings.ts';

/** Each letter is 100 tall, from its top-left corner. */
const LETTERS = {
  H: 'M0 0h36l-5 10v27h22V10L48 0h36l-6 11v78l6 11H48l5-10V61H31v29l5 10H0l6-11V11Z',
  L: 'M0 0h38l-6 11v66h22l14-9-2 32H0l6-11V11Z',
  D: 'M0 0h38Q80 0 80 50T38 100H0l6-11V11ZM31 23v54h5q18 0 18-27T36 23Z',
  I: 'M0 0h39l-6 11v78l6 11H0l6-11V11Z',
  N: 'M0 0h31l25 50V11L50 0h35l-6 11v89H56L29 49v40l6 11H0l6-11V11Z',
  E: 'M0 0h66l2 29-13-7H31v16h24v22H31v18h25l14-8-2 30H0l6-11V11Z',
};

/** The keep on a shield: the O of the name, and the page's icon. About 100 tall, centred on the origin. */
const CREST: Svg = inkWidth(
  4,
  shaded('M-44-44Q-18-44 0-55Q18-44 44-44Q50 28 0 57Q-50 28-44-44Z', GOLD),
  inkWidth(2.5, shaded('M-35-35Q-14-36 0-44Q14-36 35-35Q38 22 0 46Q-38 22-35-35Z', BLUE)),
  inkWidth(3, shaded('M-18 22l3-29-6-5v-15h10v7h6v-7h10v7h6v-7h10v15l-6 5 3 29Z', CREAM)),
  flat(arch(0, 22, 13, 20), INK),
);

function letter(path: string, x: number): Svg {
  const face = linearGradient([0, '#fff6c4'], [0.48, '#ffd44a'], [0.52, '#ffb62c'], [1, '#f58a1f']);
  const fromCentre = (x - 320) / 320;
  return at(
    { x, y: 52 + fromCentre ** 2 * 14, turn: fromCentre * 4 },
    at({ y: 10 }, line(path, INK, 15)),
    line(path, INK, 15),
    at({ y: 9 }, flat(path, '#a8481c'), line(path, '#a8481c', 3)),
    flat(path, face),
    line(path, CREAM, 2, 0.85),
  );
}

export function logo(): string {
  const { H, L, D, I, N, E } = LETTERS;
  const blade = at(
    { x: 100, y: 204 },
    inkWidth(5, shaded('M0-13H500l44 13-44 13H0Z', '#e2ecf5')),
    flat('M0 0H536l-37 10.5H0Z', darker('#e2ecf5', 0.3)),
    inkWidth(
      5,
      shaded('M-50-8H0V8H-50Z', '#7d4a2b'),
      shaded('M-8-27l16-5Q3 0 8 32l-16-5Q-3 0-8-27Z', GOLD),
      shaded('M-72 0l14-14 14 14-14 14Z', GOLD),
    ),
  );
  const letters = [
    letter(H, 16),
    letter(L, 211),
    letter(D, 286),
    letter(L, 372),
    letter(I, 448),
    letter(N, 494),
    letter(E, 586),
  ];
  return picture(
    700,
    220,
    at(
      { x: 8, y: -26 },
      blade,
      ...letters,
      at({ x: 156, y: 110, turn: -3, scale: 1.22 }, line('M-44-42Q-50 32 0 61Q50 32 44-42', INK, 8), CREST),
      sparkle(640, 68, 20, WHITE),
      sparkle(118, 58, 14, WHITE),
    ),
  );
}

export function favicon(): string {
  return picture(64, 64, at({ x: 32, y: 31.5, scale: 0.6, scaleY: 0.54 }, CREST));
}
