import {
  TOURNAMENT_KEY_HEADER,
  type CreatedTournament,
  type OrganiserView,
  type Standings,
  type StartReport,
  type TournamentOptions,
} from '@holdline/shared/protocol/tournament';
import { bodyOf, callGuarded } from '../../net/api.ts';
import { deadlineSignal } from '../../net/deadline.ts';
import type { Credentials } from '../../storage/tournaments.ts';
import { withPassword } from '../dialogs/with-password.ts';

const READ_TIMEOUT_MS = 8000;
/** A change may have to load a pack, or wait for a dead node's lease to run out. */
const CHANGE_TIMEOUT_MS = 30_000;

function call<Body>(path: string, init: RequestInit = {}): Promise<Body> {
  return withPassword((password) => {
    const signal = deadlineSignal(init.method ? CHANGE_TIMEOUT_MS : READ_TIMEOUT_MS);
    return bodyOf<Body>(callGuarded(`tournaments${path}`, password, { ...init, signal }));
  });
}

function callAsOrganiser<Body>({ id, key }: Credentials, path: string, method?: 'POST'): Promise<Body> {
  return call(`/${id}/${path}`, { method, headers: { [TOURNAMENT_KEY_HEADER]: key } });
}

export function createTournament(options: TournamentOptions): Promise<CreatedTournament> {
  return call('', { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(options) });
}

export const fetchStandings = (id: string): Promise<Standings> => call(`/${id}`);
export const fetchOrganiserView = (who: Credentials): Promise<OrganiserView> => callAsOrganiser(who, 'organiser');
export const startTournament = (who: Credentials): Promise<StartReport> => callAsOrganiser(who, 'start', 'POST');
export const closeTeam = (who: Credentials, code: string): Promise<unknown> =>
  callAsOrganiser(who, `teams/${code}/close`, 'POST');
