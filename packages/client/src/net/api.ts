import { isLeftOut } from '@holdline/shared/content/lean-pack';
import type { Level } from '@holdline/shared/content/level';
import type { MapArt } from '@holdline/shared/content/map-art';
import type { Pack } from '@holdline/shared/content/pack';
import { PACK_VERSION } from '@holdline/shared/content/pack-version';
import type { AssetId } from '@holdline/shared/content/sprite';
import type { SpriteBundle } from '@holdline/shared/content/sprite-bundle';
import {
  PASSWORD_HEADER,
  type Claim,
  type MatchListing,
  type MatchResult,
  type OwnResult,
  type Records,
  type ServerInfo,
} from '@holdline/shared/protocol/http';
import { deadlineSignal } from './deadline.ts';
import { JoinFailure, type Failure } from './failure.ts';
import { baseUrl } from './urls.ts';

/** A wake may have to wait for a dead node's lease to run out. */
const WAKE_TIMEOUT_MS = 20_000;
/** A join waits for this request but can go on without it, so the timeout is short. */
const RESULTS_TIMEOUT_MS = 4000;

const FAILURES_BY_STATUS: Record<number, Failure> = {
  404: 'unknown_code',
  410: 'ended',
  422: 'unrestorable',
  429: 'rate_limited',
};
/** A header that is too long gets 400 from nginx, and 431 from Node. */
const GUARDED_FAILURES: Record<number, Failure> = {
  ...FAILURES_BY_STATUS,
  400: 'invalid',
  403: 'password',
  431: 'invalid',
};

async function call(path: string, init?: RequestInit, failures = FAILURES_BY_STATUS): Promise<Response> {
  const response = await fetch(`${baseUrl()}api/${path}`, init);
  // Any HTTP response, even a proxy's, shows that the network works, so the default is not `unreachable`.
  if (!response.ok) throw new JoinFailure(failures[response.status] ?? 'unavailable');
  return response;
}

/** Calls a route that may need the server's password. */
function callGuarded(path: string, password: string, init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  if (password) headers.set(PASSWORD_HEADER, encodeURIComponent(password));
  return call(path, { ...init, headers }, GUARDED_FAILURES);
}

async function bodyOf<Body>(calling: Promise<Response>): Promise<Body> {
  return (await (await calling).json()) as Body;
}

export const fetchInfo = (): Promise<ServerInfo> => bodyOf(call('info'));
export const fetchMatches = (password: string): Promise<MatchListing[]> => bodyOf(callGuarded('matches', password));
export const fetchRecords = (password: string): Promise<Records> => bodyOf(callGuarded('records', password));
export const fetchResult = (code: string, password: string): Promise<MatchResult> =>
  bodyOf(callGuarded(`results/${encodeURIComponent(code)}`, password));
export const fetchReplay = async (code: string, password: string): Promise<Blob> =>
  (await callGuarded(`replays/${encodeURIComponent(code)}`, password)).blob();

export function fetchOwnResults(claims: Claim[], password: string): Promise<OwnResult[]> {
  const body = JSON.stringify(claims.map(({ code, token }) => ({ code, token })));
  const headers = { 'content-type': 'application/json' };
  const signal = deadlineSignal(RESULTS_TIMEOUT_MS);
  return bodyOf(callGuarded('results', password, { method: 'POST', headers, body, signal }));
}

async function postToMatch(code: string, verb: 'wake' | 'leave', token?: string): Promise<void> {
  await call(`matches/${encodeURIComponent(code)}/${verb}`, {
    method: 'POST',
    headers: token ? { 'x-holdline-token': token } : {},
    signal: deadlineSignal(WAKE_TIMEOUT_MS),
  });
}

/**
 * Resolves once the match's room is live, restoring it from its save if needed. An ended match needs a seat's token.
 */
export const wake = (code: string, token?: string): Promise<void> => postToMatch(code, 'wake', token);
export const leaveMatch = ({ code, token }: Claim): Promise<void> => postToMatch(code, 'leave', token);

const packParts = new Map<string, Promise<unknown>>();

function fetchPackPart<Part>(path: string): Promise<Part> {
  // The version is in the URL for the browser's cache: an upgrade may change a pack's format but not its hash.
  const part = packParts.get(path) ?? bodyOf(call(`packs/${path}?v=${PACK_VERSION}`));
  packParts.set(path, part);
  part.catch(() => packParts.delete(path));
  return part as Promise<Part>;
}

/** Fetches a pack by its content hash, and caches it. To paint one of its maps, use `withMapArt`. */
export const fetchPack = (hash: string): Promise<Pack> => fetchPackPart(`${hash}/lean`);

/** A copy of one of the pack's levels that has its map's tiles and layers. */
export async function withMapArt({ hash, levels }: Pack, level: Level): Promise<Level> {
  if (!isLeftOut(level.art)) return level;
  return { ...level, art: await fetchPackPart<MapArt>(`${hash}/maps/${levels.indexOf(level) + 1}`) };
}

export const fetchSprites = (ids: readonly AssetId[]): Promise<SpriteBundle> =>
  bodyOf(call(`sprites?ids=${ids.join()}`));

/** The pack that a new match would get. */
export async function fetchCurrentPack(): Promise<Pack> {
  return fetchPack((await fetchInfo()).pack);
}
