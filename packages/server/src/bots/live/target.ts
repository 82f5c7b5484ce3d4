// The server that bots play on, and its HTTP routes.
import type { Pack } from '@holdline/shared/content/pack';
import { PROTOCOL_VERSION } from '@holdline/shared/protocol/constants';
import { TOKEN_HEADER, type ServerInfo } from '@holdline/shared/protocol/http';
import { joinRefusalMessage, joinRefusalOf } from '@holdline/shared/protocol/join-refusals';
import { OPERATOR_KEY_HEADER } from '../../operator-key.ts';
import { UserError } from '../../user-error.ts';

const FETCH_TIMEOUT_MS = 8000;
/** A wake may have to wait for a dead node's lease to run out. */
const WAKE_TIMEOUT_MS = 20_000;

export interface Target {
  /** Ends in a slash. */
  url: string;
  password?: string;
  operatorKey?: string;
  /** For the `onJoin` hook of a server that is built on `holdline/server`. */
  auth?: string;
}

export function headersFor({ operatorKey }: Target): Record<string, string> {
  return operatorKey ? { [OPERATOR_KEY_HEADER]: operatorKey } : {};
}

/** Accepts an address with an HTTP scheme, a WebSocket scheme or no scheme. */
export function baseUrl(typed: string): string {
  const text = typed.trim().replace(/^ws(s?):/i, 'http$1:');
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new UserError(`"${typed}" is not a web address. Give one such as http://localhost:2567.`);
  return `${url.origin}${url.pathname.replace(/\/?$/, '/')}`;
}

/** A refusal is thrown with the message that a refused join has, which begins with its reason. */
async function fetchJson(
  target: Target,
  path: string,
  { method = 'GET', token = '', timeoutMs = FETCH_TIMEOUT_MS } = {},
): Promise<unknown> {
  const headers = { ...headersFor(target), ...(token && { [TOKEN_HEADER]: token }) };
  const options = { method, headers, signal: AbortSignal.timeout(timeoutMs) };
  const response = await fetch(target.url + path, options).catch((error: Error) => {
    const cause = error.cause as NodeJS.ErrnoException | undefined;
    const why = error.name === 'TimeoutError' ? 'it did not answer' : (cause?.code ?? cause?.message ?? error.message);
    throw new UserError(
      `Cannot reach ${target.url} (${why}). Check the address, and that "holdline serve" is running.`,
    );
  });
  if (response.status === 429) throw new UserError(joinRefusalMessage('rate_limited'));
  const body = (await response.json().catch(() => null)) as { error?: unknown } | null;
  if (response.ok && body) return body;
  if (typeof body?.error === 'string' && joinRefusalOf(body.error)) throw new UserError(body.error);
  throw new UserError(
    `${target.url} is not a working Holdline server: ${path} gave HTTP ${response.status}, and no data.`,
  );
}

export function fetchPack(target: Target, hash: string): Promise<Pack> {
  return fetchJson(target, `api/packs/${hash}`) as Promise<Pack>;
}

/** Resolves once the match can be joined, restoring it from its save if needed. An ended one needs a seat's token. */
export async function wakeMatch(target: Target, code: string, token?: string): Promise<void> {
  await fetchJson(target, `api/matches/${code}/wake`, { method: 'POST', token, timeoutMs: WAKE_TIMEOUT_MS });
}

/** Unlike the `leaveSeat` request, this needs no open connection. */
export async function giveUpSeat(target: Target, code: string, token: string): Promise<void> {
  await fetchJson(target, `api/matches/${code}/leave`, { method: 'POST', token });
}

/** Returns the hash of the server's default pack, or throws a `UserError` that says why bots can't play there. */
export async function inspectServer(target: Target): Promise<string> {
  const info = (await fetchJson(target, 'api/info')) as Partial<ServerInfo>;
  if (!info.pack) throw new UserError(`${target.url} answers, but is not a Holdline server.`);
  if (info.protocol !== PROTOCOL_VERSION)
    throw new UserError(`The server speaks protocol ${info.protocol}, and this program ${PROTOCOL_VERSION}.`);
  if (info.needsPassword && !target.password) throw new UserError('The server needs its password: give --password.');
  return info.pack;
}
