import { normalizeCode } from '@holdline/shared/protocol/code';

export type MatchRoute = { screen: 'join' | 'watch'; code: string; clean?: boolean };
export type Route =
  { screen: 'home' | 'levels' | 'matches' | 'records' } | MatchRoute | { screen: 'replay'; code: string };

export const HOME: Route = { screen: 'home' };

export function hashOf(route: Route): string {
  if (route.screen === 'home') return '#/';
  if (!('code' in route)) return `#/${route.screen}`;
  return `#/${route.screen}/${encodeURIComponent(route.code)}${'clean' in route && route.clean ? '?clean' : ''}`;
}

/** Anything that isn't a route leads home. */
export function parseHash(hash: string): Route {
  const [, screen, typedCode = '', query] = /^#\/?(\w+)(?:\/([^?]*))?(?:\?(.*))?$/.exec(hash) ?? [];
  if (screen === 'levels' || screen === 'matches' || screen === 'records') return { screen };
  // This undoes percent-encoding without throwing at a stray sign. Chat apps add a sentence's punctuation to a link.
  const decoded = new URLSearchParams(`code=${typedCode}`).get('code') ?? '';
  const code = normalizeCode(decoded).replace(/\p{P}+$/u, '');
  if (!code) return HOME;
  if (screen === 'join' || screen === 'replay') return { screen, code };
  return screen === 'watch' ? { screen, code, clean: new URLSearchParams(query).has('clean') } : HOME;
}

/** What was typed or pasted into the code field: a code, or a whole link. */
export function parseInvitation(typed: string): Route {
  const text = typed.trim();
  return parseHash(text.includes('#/') ? text.slice(text.indexOf('#/')) : `#/join/${text}`);
}
