import type { JSX } from 'preact';

const ring = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const SPEAKER = 'M3 9.5h3.5L11 5.5v13l-4.5-4H3z';
const EYE = `M2 12q10-13 20 0q-10 13-20 0z${ring(12, 12, 2.5)}`;

/** Paths in a 24 × 24 box, drawn with a thick round stroke. */
const OUTLINED = {
  back: 'M11 5l-7 7 7 7M4 12h16',
  next: 'M13 5l7 7-7 7M20 12H4',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4.5 13l5 5L20 6.5',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  menu: 'M4 6h16M4 12h16M4 18h16',
  home: 'M3 12l9-8.5 9 8.5M5.5 10v10h4.5v-5h4v5h4.5V10',
  settings: `${ring(12, 12, 6.5)}${ring(12, 12, 2)}M12 2.5v3M12 18.5v3M2.5 12h3M18.5 12h3M5.3 5.3l2 2M16.7 16.7l2 2M5.3 18.7l2-2M16.7 7.3l2-2`,
  help: 'M7.5 8.5a4.5 4.5 0 1 1 6.5 4q-2 1-2 3M12 20v.1',
  info: 'M12 11.5v7M12 5.5v.1',
  warning: 'M12 3.5L2.5 20h19zM12 10v3.5M12 17v.1',
  eye: EYE,
  wings: 'M1.5 9Q8 4 12 16 16 4 22.5 9',
  closedEye: 'M3 8q9 10 18 0M12 13v5M6.5 11.5L4 16M17.5 11.5L20 16',
  hidden: `${EYE}M4 3.5L20 20.5`,
  user: `${ring(12, 8, 4)}M4.5 20.5q1-5.5 7.5-5.5t7.5 5.5z`,
  users: `${ring(9, 8, 3.5)}M2.5 20q.5-5.5 6.5-5.5t6.5 5.5zM16 4.8a3.5 3.5 0 0 1 0 6.4M18.5 15q2.7 1.3 3 5`,
  bot: 'M7 8h10q3 0 3 3v6q0 3-3 3H7q-3 0-3-3v-6q0-3 3-3zM12 8V3.5M9 13v2M15 13v2',
  chat: 'M6 4h12q3 0 3 3v6q0 3-3 3h-6l-5 4.5V16H6q-3 0-3-3V7q0-3 3-3z',
  send: 'M21 3L3 10.5l7.5 3 3 7.5zM10.5 13.5L21 3',
  link: 'M9.5 14.5l5-5M10.5 6.5l2-2a4.9 4.9 0 0 1 7 7l-2 2M13.5 17.5l-2 2a4.9 4.9 0 0 1-7-7l2-2',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20v.1M18 20h2v-2',
  lock: 'M5 11h14v9.5H5zM8 11V7.5a4 4 0 0 1 8 0V11',
  globe: `${ring(12, 12, 9)}M3 12h18M12 3q-7 9 0 18M12 3q7 9 0 18`,
  sound: `${SPEAKER}M15 9q2.5 3 0 6M18.5 6q5 6 0 12`,
  mute: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  again: 'M4 4v5.5h5.5M4.5 9.5A8 8 0 1 1 4.6 15',
  film: 'M3.5 5h17v14h-17zM10.5 9.5v5l4-2.5z',
  leave: 'M10 4H4.5v16H10M10 12h11M16.5 7.5L21 12l-4.5 4.5',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5.5M17 6h4q0 5-4 5.5M12 15v5M8 20.5h8',
  map: 'M3 6.5L9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20',
  book: 'M12 6.5Q8 3.5 3 5v13.5q5-1.5 9 1.5 4-3 9-1.5V5q-5-1.5-9 1.5V20',
  compass: `${ring(12, 12, 9.5)}M15.5 8.5l-2 5-5 2 2-5z`,
  calendar: 'M4 6h16v14.5H4zM4 11h16M8.5 3v4M15.5 3v4',
  endless: 'M12 12C8 5 2.5 8 2.5 12S8 19 12 12s9.5-4 9.5 0S16 19 12 12z',
  target: `${ring(12, 12, 8.5)}${ring(12, 12, 4)}M12 12v.1`,
  clock: `${ring(12, 12, 9)}M12 7v5l3.5 2`,
  coin: `${ring(12, 12, 8.5)}M12 8l3 4-3 4-3-4z`,
  sword: 'M20.5 3.5h-4.5L7.5 13.5l3 3L20.5 8zM5 11.5l7.5 7.5M8.5 15.5l-5 5',
  gift: 'M3.5 8.5h17v4h-17zM5.5 12.5v8h13v-8M12 8.5v12M12 8C8 1 4 7 12 8C16 1 20 7 12 8',
  pin: `M12 21.5C2 11 6 3 12 3s10 8 0 18.5z${ring(12, 9.5, 1.5)}`,
  upgrade: 'M5 12l7-7 7 7M5 19l7-7 7 7',
  boot: 'M10 3.5h6V12l5 3v4.5H10zM2.5 8H6M3.5 12.5H6M2.5 17H6',
  leap: 'M3 19Q8 0 19.5 14M20.5 7.5V15H13',
  frame: `M3.5 8V3.5H8M16 3.5h4.5V8M20.5 16v4.5H16M8 20.5H3.5V16${ring(12, 12, 2.5)}`,
  graph: 'M3.5 4v16.5H21M8 15.5l4-6 3.5 3L20 5.5',
  signal: 'M5 19v-3M12 19v-8M19 19V5',
  gamepad: 'M7 6.5h10q3.5 0 4.5 8.5c.5 4-4 4.5-6 .5h-7c-2 4-6.5 3.5-6-.5q1-8.5 4.5-8.5zM8 9.5v3M6.5 11h3M16 11v.1',
};

const FILLED = {
  play: 'M7.5 4.5v15L19.5 12z',
  pause: 'M6.5 5H9v14H6.5zM15 5h2.5v14H15z',
  fast: 'M3.5 6.5v11l7.5-5.5zM13.5 6.5v11L21 12z',
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1L7.6 14 3 9.6l6.3-.8z',
  heart: 'M12 20C-2 10.5 6.5 .5 12 8c5.5-7.5 14 2.5 0 12z',
  shield: 'M12 3.5l7.5 2.5c0 7-2 11.5-7.5 14.5C6.5 17.5 4.5 13 4.5 6z',
  crown: 'M5 18.5L3.5 7.5l5 4.5L12 5l3.5 7 5-4.5-1.5 11z',
  bolt: 'M13.5 3L6 13.5h5.5l-1 7.5L18 10.5h-5.5z',
  flag: 'M5.5 21V4H19l-3 4 3 4H5.5',
  flame: 'M12 3c1 5 6.5 6.5 6.5 11.5a6.5 6.5 0 0 1-13 0q0-3 2-5l2 2q2.5-3.5 2.5-8.5z',
};

const PATHS = { ...OUTLINED, ...FILLED };
export type IconName = keyof typeof PATHS;

/** Takes the size and colour of the text around it. Without a `label` it is hidden from screen readers. */
export function Icon({ name, label }: { name: IconName; label?: string }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} fill={name in FILLED ? 'currentColor' : 'none'} />
    </svg>
  );
}
