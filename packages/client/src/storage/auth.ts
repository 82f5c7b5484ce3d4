import { stored } from './stored.ts';

/** The join option `auth`, for a server that has its own login. */
export const auth = stored('auth', '');

/** Even when every character is escaped, this many fit any server's limit on a join. */
const ALWAYS_FITS = 100;

/** Call when a join was refused as invalid. An `auth` that is too long would otherwise spoil every later one. */
export function forgetLongAuth(): void {
  if (auth.peek().length > ALWAYS_FITS) auth.value = '';
}

/** Keeps the `?auth=…` that a login page sent the player here with. An empty one logs out. */
export function takeAuthFromAddress(): void {
  const url = new URL(location.href);
  const given = url.searchParams.get('auth');
  if (given === null) return;
  auth.value = given;
  // It must not stay where a player would copy it, or show it on a stream.
  url.searchParams.delete('auth');
  history.replaceState(history.state, '', url);
}
