import type { Pack } from '@holdline/shared/content/pack';
import { PROTOCOL_VERSION } from '@holdline/shared/protocol/constants';
import type { ServerInfo } from '@holdline/shared/protocol/http';
import { OPERATOR_KEY_HEADER } from '../../operator-key.ts';
import { UserError } from '../../user-error.ts';
import type { Target } from './plan.ts';

const FETCH_TIMEOUT_MS = 8000;

export const RATE_LIMIT_ADVICE =
  'The server is limiting this address. Give it and the load test the same --operator-key, and use its own port: ' +
  'through a proxy the key does nothing, and the per-address limits have to be raised.';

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

async function fetchJson(target: Target, path: string): Promise<unknown> {
  const options = { headers: headersFor(target), signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) };
  const response = await fetch(target.url + path, options).catch((error: Error) => {
    const cause = error.cause as NodeJS.ErrnoException | undefined;
    const why = error.name === 'TimeoutError' ? 'it did not answer' : (cause?.code ?? cause?.message ?? error.message);
    throw new UserError(
      `Cannot reach ${target.url} (${why}). Check the address, and that "holdline serve" is running.`,
    );
  });
  if (response.status === 429) throw new UserError(RATE_LIMIT_ADVICE);
  const body: unknown = response.ok ? await response.json().catch(() => null) : null;
  if (body) return body;
  throw new UserError(
    `${target.url} is not a working Holdline server: ${path} gave HTTP ${response.status}, and no data.`,
  );
}

export function fetchPack(target: Target, hash: string): Promise<Pack> {
  return fetchJson(target, `api/packs/${hash}`) as Promise<Pack>;
}

/** Returns the server's pack, or throws a `UserError` that says why it can't be tested. */
export async function inspectServer(target: Target): Promise<Pack> {
  const info = (await fetchJson(target, 'api/info')) as Partial<ServerInfo>;
  if (!info.pack) throw new UserError(`${target.url} answers, but is not a Holdline server.`);
  if (info.protocol !== PROTOCOL_VERSION)
    throw new UserError(`The server speaks protocol ${info.protocol}, and this load test ${PROTOCOL_VERSION}.`);
  if (info.needsPassword && !target.password) throw new UserError('The server needs its password: give --password.');
  return fetchPack(target, info.pack);
}
