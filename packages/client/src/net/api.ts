import type { Pack } from '@holdline/shared/content/pack';
import type { MatchListing, MatchResult, Records, ServerInfo } from '@holdline/shared/protocol/http';
import { JoinFailure, type Failure } from './failure.ts';
import { baseUrl } from './urls.ts';

/** A wake may have to wait for a dead node's lease to run out. */
const WAKE_TIMEOUT_MS = 20_000;

const FAILURES_BY_STATUS: Record<number, Failure> = {
  404: 'unknown_code',
  410: 'ended',
  422: 'unrestorable',
  429: 'rate_limited',
  503: 'unavailable',
};

async function call(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`${baseUrl()}api/${path}`, init);
  if (!response.ok) throw new JoinFailure(FAILURES_BY_STATUS[response.status] ?? 'unreachable');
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

/** Resolves once the match's room is live, restored from the store if need be. */
export async function wake(code: string): Promise<void> {
  await call(`matches/${encodeURIComponent(code)}/wake`, {
    method: 'POST',
    signal: AbortSignal.timeout(WAKE_TIMEOUT_MS),
  });
}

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
