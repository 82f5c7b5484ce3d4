import { rememberInvite } from '../../storage/invites.ts';
import { rememberTournament } from '../../storage/tournaments.ts';
import type { Route } from './routes.ts';

/** Moves a player's invite or an organiser's key into storage, because the address bar may be on a stream. */
export function withoutSecret(route: Route): Route {
  if (route.screen === 'join' && route.invite) {
    const { invite, ...rest } = route;
    rememberInvite(route.code, invite);
    return rest;
  }
  if (route.screen === 'tournament' && route.id && route.key) {
    const { key, ...rest } = route;
    rememberTournament({ id: route.id, key, title: '' });
    return { ...rest, organiser: true };
  }
  return route;
}
