import { signal } from '@preact/signals';
import { hashOf, parseHash, type Route } from './routes.ts';
import { settings } from './settings.ts';

/** The address of a match whose code is hidden. The real one is in the history entry, which survives a reload. */
const HIDDEN = '#/match';

function readAddress(): Route {
  return parseHash(location.hash === HIDDEN ? String(history.state) : location.hash);
}

export const route = signal(readAddress());

function writeAddress(next: Route, method: 'pushState' | 'replaceState'): void {
  const hash = hashOf(next);
  history[method](hash, '', 'code' in next && settings.hideCode.peek() ? HIDDEN : hash);
}

export function go(next: Route, { replace = false } = {}): void {
  writeAddress(next, replace ? 'replaceState' : 'pushState');
  route.value = next;
}

export function followAddress(): void {
  addEventListener('popstate', () => go(readAddress(), { replace: true }));
  settings.hideCode.subscribe(() => writeAddress(route.peek(), 'replaceState'));
}
