import { TOURNAMENT_KEY_HEADER } from '@holdline/shared/protocol/tournament';

export function postTournament(server, options = {}, headers = {}): Promise<Response> {
  const body = JSON.stringify({ title: 'Cup', teams: ['Red', 'Blue'], ...options });
  return server.fetch('api/tournaments', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
  });
}

/** The routes of one tournament, on one server. */
export function routesOf(server, { id, key }, headers = {}) {
  const asOrganiser = { ...headers, [TOURNAMENT_KEY_HEADER]: key };
  const call = async (path: string, init: RequestInit) =>
    (await server.fetch(`api/tournaments/${id}${path}`, init)).json();
  return {
    standings: () => call('', { headers }),
    view: () => call('/organiser', { headers: asOrganiser }),
    start: () => call('/start', { method: 'POST', headers: asOrganiser }),
    close: (code: string) => call(`/teams/${code}/close`, { method: 'POST', headers: asOrganiser }),
  };
}

/** A new tournament as its organiser is told of it, and its routes. */
export async function openTournament(server, options = {}, headers = {}) {
  const response = await postTournament(server, options, headers);
  const created = await response.json();
  if (response.status !== 201) throw new Error(created.error);
  return { ...created, ...routesOf(server, created, headers) };
}

export const joinTeam = (server, { code, invite }, name: string) => server.join(code, { name, invite });

/** Such as `['Red won', 'Blue playing']`. */
export const statusesIn = ({ teams }) => teams.map(({ name, status }) => `${name} ${status}`);
export const outcomesIn = ({ teams }) => teams.map(({ outcome }) => outcome);
