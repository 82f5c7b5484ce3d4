import { signal } from '@preact/signals';

const wideScreen = matchMedia('(width >= 60rem) and (height >= 33rem) and (orientation: landscape)');

/** Whether the side has a column of its own, and doesn't share the cards' place. It must match `compact.css`. */
export const isWide = signal(wideScreen.matches);
wideScreen.addEventListener('change', ({ matches }) => (isWide.value = matches));
