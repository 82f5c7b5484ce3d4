import { signal } from '@preact/signals';
import { settings } from '../../storage/settings.ts';
import { openDialogs, type OpenDialog } from '../kit/open-dialogs.ts';
import { hashOf, parseHash, type Route } from './routes.ts';
import { withoutSecret } from './without-secret.ts';

/** The address shown while the match code is hidden. The real one is in the history entry, which survives a reload. */
const HIDDEN = '#/match';

/** A screen has one history entry, and one more for each dialog over it, so that Back closes a dialog. */
interface Entry {
  hash: string;
  dialogs: number;
}

function currentEntry(): Entry {
  const state: unknown = history.state;
  // Older versions stored only the hash, and a typed address has no stored state.
  if (typeof state !== 'object' || state === null)
    return { hash: location.hash === HIDDEN ? String(state) : location.hash, dialogs: 0 };
  const { hash, dialogs } = state as Entry;
  // A restored tab may have lost the entries below this one.
  return { hash, dialogs: Math.min(dialogs, history.length - 1) };
}

export const route = signal(withoutSecret(parseHash(currentEntry().hash)));

/** The hash of the screen whose dialog entries are being popped. Nothing is written until `history.go` finishes. */
let unwinding: string | null = null;
/** True if the route needs a new history entry that has not been pushed yet. */
let needsNewEntry = false;

function closableDialogs(): OpenDialog[] {
  return openDialogs.peek().filter(({ close }) => close);
}

function unwind(from: Entry, dialogs: number): void {
  unwinding = from.hash;
  history.go(dialogs - from.dialogs);
}

/** Updates the browser history to match the route and the open dialogs. */
function writeHistory(): void {
  if (unwinding !== null) return;
  const hash = hashOf(route.peek());
  const address = 'code' in route.peek() && settings.hideCode.peek() ? HIDDEN : hash;
  const entry = currentEntry();
  if (needsNewEntry || entry.hash !== hash || location.hash !== address) {
    if (entry.dialogs > 0) return unwind(entry, 0);
    history[needsNewEntry ? 'pushState' : 'replaceState']({ hash, dialogs: 0 } satisfies Entry, '', address);
    needsNewEntry = false;
  }
  const wanted = closableDialogs().length;
  if (entry.dialogs > wanted) return unwind(entry, wanted);
  for (let dialogs = entry.dialogs + 1; dialogs <= wanted; dialogs++)
    history.pushState({ hash, dialogs } satisfies Entry, '', address);
}

export function go(next: Route, { replace = false } = {}): void {
  needsNewEntry ||= !replace;
  route.value = withoutSecret(next);
  writeHistory();
}

function onHistoryMove(): void {
  const entry = currentEntry();
  const isOurs = entry.hash === unwinding;
  unwinding = null;
  if (isOurs) return writeHistory();

  needsNewEntry = false;
  const next = parseHash(entry.hash);
  if (hashOf(next) !== hashOf(route.peek())) route.value = withoutSecret(next);
  for (const { close } of closableDialogs().slice(entry.dialogs).reverse()) close?.();
  // This waits for the render, after which the set of open dialogs is known.
  setTimeout(writeHistory);
}

export function startRouter(): void {
  addEventListener('popstate', onHistoryMove);
  settings.hideCode.subscribe(writeHistory);
  // The write is deferred, because one dialog often replaces another in the same render.
  openDialogs.subscribe(() => queueMicrotask(writeHistory));
}
