import type { Pack } from '@holdline/shared/content/pack';
import type { Claim, MatchListing, MatchResult, OwnResult, Records, ServerInfo } from '@holdline/shared/protocol/http';
import { deadlineSignal } from './deadline.ts';
import { JoinFailure, type Failure } from './failure.ts';
import { baseUrl } from './urls.ts';

/** A wake may have to wait for a dead node's lease to run out. */
const WAKE_TIMEOUT_MS = 20_000;
/** A join waits for this answer, and can do without it. */
const RESULTS_TIMEOUT_MS = 4000;

const FAILURES_BY_STATUS: Record<number, Failure> = {
  404: 'unknown_code',
  410: 'ended',
  422: 'unrestorable',
  429: 'rate_limited',
};

async function call(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`${baseUrl()}api/${path}`, init);
  // Any answer at all, even a proxy's, shows that the player's own connection works.
  if (!response.ok) throw new JoinFailure(FAILURES_BY_STATUS[response.status] ?? 'unavailable');
  return response;
}

async function get<Body>(path: string): Promise<Body> {
  return (await (await call(path)).json()) as Body;
}

export const fetchInfo = (): Promise<ServerInfo> => get('info');
export const fetchMatches = (): Promise<MatchListing[]> => get('matches');
export const fetchRecords = (): Promise<Records> => get('records');
export const fetchResult = (code: string): Promise<MatchResult> => get(`results/${encodeURIComponent(code)}`);
export const fetchReplay = async (code: string): Promise<Blob> =>
  (await call(`replays/${encodeURIComponent(code)}`)).blob();

export async function fetchOwnResults(claims: Claim[]): Promise<OwnResult[]> {
  const body = JSON.stringify(claims.map(({ code, token }) => ({ code, token })));
  const headers = { 'content-type': 'application/json' };
  const signal = deadlineSignal(RESULTS_TIMEOUT_MS);
  return (await (await call('results', { method: 'POST', headers, body, signal })).json()) as OwnResult[];
}

async function postToMatch(code: string, verb: 'wake' | 'leave', token?: string): Promise<void> {
  await call(`matches/${encodeURIComponent(code)}/${verb}`, {
    method: 'POST',
    headers: token ? { 'x-holdline-token': token } : {},
    signal: deadlineSignal(WAKE_TIMEOUT_MS),
  });
}

/** Resolves once the match's room is live, restored from the store if need be. An ended one needs a seat's token. */
export const wake = (code: string, token?: string): Promise<void> => postToMatch(code, 'wake', token);
export const leaveMatch = ({ code, token }: Claim): Promise<void> => postToMatch(code, 'leave', token);

const packs = new Map<string, Promise<Pack>>();

/** A hash names one pack for ever, so each is fetched once. */
export function fetchPack(hash: string): Promise<Pack> {
  const pack = packs.get(hash) ?? get<Pack>(`packs/${hash}`);
  packs.set(hash, pack);
  pack.catch(() => packs.delete(hash));
  return pack;
}

/** The pack that a new match would get. */
export async function fetchCurrentPack(): Promise<Pack> {
  return fetchPack((await fetchInfo()).pack);
}
