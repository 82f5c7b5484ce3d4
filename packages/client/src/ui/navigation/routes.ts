import { codeAmongWords, leadingCode, secretIn } from '@holdline/shared/protocol/invitation';

export const RECORDS_TABS = ['mine', 'campaign', 'endless', 'expedition', 'daily', 'recent'] as const;

export type RecordsTab = (typeof RECORDS_TABS)[number];
/** `invite` is the secret that a new seat in a guarded match needs. */
export type MatchRoute = { screen: 'join' | 'watch'; code: string; clean?: boolean; invite?: string };
/** The form without an `id`, and with one the standings. `key` and `organiser` both ask for the organiser's page. */
export type TournamentRoute = { screen: 'tournament'; id?: string; key?: string; organiser?: boolean };
export type Route =
  | { screen: 'home' | 'levels' | 'expedition' | 'codex' | 'matches' }
  | { screen: 'records'; tab?: RecordsTab }
  | MatchRoute
  | TournamentRoute
  | { screen: 'replay' | 'result'; code: string };

export const HOME: Route = { screen: 'home' };

function tournamentHash({ id, key, organiser }: TournamentRoute): string {
  if (!id) return '#/tournament';
  return `#/tournament/${id}${key ? `?key=${key}` : organiser ? '?organiser' : ''}`;
}

export function hashOf(route: Route): string {
  if (route.screen === 'home') return '#/';
  if (route.screen === 'records' && route.tab) return `#/records/${route.tab}`;
  if (route.screen === 'tournament') return tournamentHash(route);
  if (!('code' in route)) return `#/${route.screen}`;
  const path = `#/${route.screen}/${encodeURIComponent(route.code)}`;
  if (route.screen === 'join' && route.invite) return `${path}?invite=${route.invite}`;
  return 'clean' in route && route.clean ? `${path}?clean` : path;
}

function parseTournament(path: string, query: string): TournamentRoute {
  const screen = 'tournament';
  const id = /^\w+/.exec(path)?.[0];
  if (!id) return { screen };
  const key = secretIn(query, 'key');
  if (key) return { screen, id, key };
  return /(?:^|[&?])organiser\b/.test(query) ? { screen, id, organiser: true } : { screen, id };
}

/** Anything that isn't a route leads home. */
export function parseHash(hash: string): Route {
  const [, screen, path = '', query = ''] = /^#\/?(\w+)(?:\/([^?]*))?(?:\?(.*))?$/s.exec(hash) ?? [];
  if (screen === 'levels' || screen === 'expedition' || screen === 'codex' || screen === 'matches') return { screen };
  if (screen === 'records') {
    const tab = RECORDS_TABS.find((name) => name === path);
    return tab ? { screen, tab } : { screen };
  }
  if (screen === 'tournament') return parseTournament(path, query);
  const code = leadingCode(path);
  if (!code) return HOME;
  const invite = secretIn(query, 'invite');
  if (screen === 'join' && invite) return { screen, code, invite };
  if (screen === 'join' || screen === 'replay' || screen === 'result') return { screen, code };
  return screen === 'watch' ? { screen, code, clean: /(?:^|[&?])clean\b/.test(query) } : HOME;
}

/** Parses the code field's text: a code or a link, alone or inside a message. */
export function parseInvitation(typed: string): Route {
  const text = typed.normalize('NFKC').trim();
  const link = /#\/(?:join|watch|replay|result|tournament)\/.*/.exec(text)?.[0];
  if (link) return parseHash(link);
  const code = codeAmongWords(text);
  if (!code && text.includes('#/')) return HOME;
  return parseHash(`#/join/${code ?? text}`);
}
