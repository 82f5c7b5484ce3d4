import { isLeftOut } from '@holdline/shared/content/lean-pack';
import type { Level } from '@holdline/shared/content/level';
import type { MapArt } from '@holdline/shared/content/map-art';
import type { Pack } from '@holdline/shared/content/pack';
import { PACK_VERSION } from '@holdline/shared/content/pack-version';
import type { AssetId } from '@holdline/shared/content/sprite';
import type { SpriteBundle } from '@holdline/shared/content/sprite-bundle';
import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import {
  PASSWORD_HEADER,
  TOKEN_HEADER,
  type Claim,
  type MatchListing,
  type MatchResult,
  type OwnResult,
  type PackListing,
  type Records,
  type ServerInfo,
} from '@holdline/shared/protocol/http';
import { computed, signal } from '@preact/signals';
import { chosenPack } from '../storage/choices.ts';
import { tokenFor } from '../storage/seats.ts';
import { deadlineSignal } from './deadline.ts';
import { banEndIn, banEndsAt, JoinFailure, type Failure } from './failure.ts';
import { baseUrl, ownCopyOf } from './urls.ts';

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

/** These share their status with others, so only the body tells them apart. */
const NAMED_FAILURES: readonly Failure[] = ['banned', 'draining', 'server_full', 'server_busy', 'missing_step'];

async function namedFailureOf(response: Response): Promise<Failure | undefined> {
  const body = (await response.json().catch(() => null)) as { reason?: string; error?: string } | null;
  if (body?.reason === 'banned') banEndsAt.value = banEndIn(new Error(body.error));
  return NAMED_FAILURES.find((failure) => failure === body?.reason);
}

async function call(path: string, init?: RequestInit, failures = FAILURES_BY_STATUS): Promise<Response> {
  const response = await fetch(`${baseUrl()}api/${path}`, init);
  // Any HTTP response, even a proxy's, shows that the network works, so the default is not `unreachable`.
  if (!response.ok)
    throw new JoinFailure((await namedFailureOf(response)) ?? failures[response.status] ?? 'unavailable');
  return response;
}

/** Calls a route that may need the server's password. */
export function callGuarded(path: string, password: string, init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  if (password) headers.set(PASSWORD_HEADER, encodeURIComponent(password));
  return call(path, { ...init, headers }, GUARDED_FAILURES);
}

export async function bodyOf<Body>(calling: Promise<Response>): Promise<Body> {
  return (await (await calling).json()) as Body;
}

/** The server's packs when it was last asked, the default one first. Empty before that. */
export const serverPacks = signal<readonly PackListing[]>([]);

/** The pack that the player last chose, or the default one while the server doesn't list that. */
export const currentPackListing = computed(
  () => serverPacks.value.find(({ id }) => id === chosenPack.value) ?? serverPacks.value[0],
);

/** The parts of a screen all ask as it opens, and share one request. */
let infoRequest: Promise<ServerInfo> | null = null;

export async function fetchInfo(): Promise<ServerInfo> {
  const info = await (infoRequest ??= bodyOf<ServerInfo>(call('info')).finally(() => (infoRequest = null)));
  serverPacks.value = info.packs;
  return info;
}

/** A delayed match's result and replay are held back from all but its party. */
function asMember(code: string): RequestInit {
  const token = tokenFor(code);
  return token ? { headers: { [TOKEN_HEADER]: token } } : {};
}

export const fetchMatches = (password: string): Promise<MatchListing[]> => bodyOf(callGuarded('matches', password));
export const fetchRecords = (password: string): Promise<Records> => bodyOf(callGuarded('records', password));
export const fetchResult = (code: string, password: string): Promise<MatchResult> =>
  bodyOf(callGuarded(`results/${encodeURIComponent(code)}?history`, password, asMember(code)));
export const fetchReplay = async (code: string, password: string): Promise<Blob> =>
  (await callGuarded(`replays/${encodeURIComponent(code)}`, password, asMember(code))).blob();

export function fetchOwnResults(claims: Claim[], password: string): Promise<OwnResult[]> {
  const body = JSON.stringify(claims.map(({ code, token }) => ({ code, token })));
  const headers = { 'content-type': 'application/json' };
  const signal = deadlineSignal(RESULTS_TIMEOUT_MS);
  return bodyOf(callGuarded('results', password, { method: 'POST', headers, body, signal }));
}

async function postToMatch(code: string, verb: 'wake' | 'leave', token?: string): Promise<void> {
  await call(`matches/${encodeURIComponent(code)}/${verb}`, {
    method: 'POST',
    headers: token ? { [TOKEN_HEADER]: token } : {},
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
  const part = packParts.get(path) ?? bodyOf(call(ownCopyOf(`packs/${path}?v=${PACK_VERSION}`)));
  packParts.set(path, part);
  part.catch(() => packParts.delete(path));
  return part as Promise<Part>;
}

/** Two folders may hold the same content, so each id has an object of its own. */
const packsByKey = new Map<string, Pack>();
const packIds = new WeakMap<Pack, string>();

/**
 * Fetches a pack by its content hash, and caches it. `id` is its id on the server, by which the player's progress is
 * kept. To paint one of its maps, use `withMapArt`.
 */
export async function fetchPack(hash: string, id: string = DEFAULT_PACK_ID): Promise<Pack> {
  const content = await fetchPackPart<Pack>(`${hash}/lean`);
  const pack = packsByKey.get(`${hash}/${id}`) ?? { ...content };
  packsByKey.set(`${hash}/${id}`, pack);
  packIds.set(pack, id);
  return pack;
}

export const packIdOf = (pack: Pack): string => packIds.get(pack) ?? DEFAULT_PACK_ID;

/** A copy of one of the pack's levels that has its map's tiles and layers. */
export async function withMapArt({ hash, levels }: Pack, level: Level): Promise<Level> {
  if (!isLeftOut(level.art)) return level;
  return { ...level, art: await fetchPackPart<MapArt>(`${hash}/maps/${levels.indexOf(level) + 1}`) };
}

export const fetchSprites = (ids: readonly AssetId[]): Promise<SpriteBundle> =>
  bodyOf(call(ownCopyOf(`sprites?ids=${ids.join()}`)));

/** The newest version of the pack with this id, or the default pack if the server doesn't list it. */
export async function fetchListedPack(id: string): Promise<Pack> {
  const { pack, packs } = await fetchInfo();
  const listed = packs.find((each) => each.id === id);
  return listed ? fetchPack(listed.hash, id) : fetchPack(pack);
}

/** The pack that this player's new match would get. */
export const fetchCurrentPack = (): Promise<Pack> => fetchListedPack(chosenPack.peek());
