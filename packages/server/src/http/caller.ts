import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import { isLoopback } from '../addresses.ts';
import { OPERATOR_KEY_HEADER } from '../operator-key.ts';
import { UserError } from '../user-error.ts';

const PROXY_HEADERS = ['x-forwarded-for', 'x-forwarded-host', 'x-forwarded-proto', 'x-real-ip', 'forwarded', 'via'];

export type ProxyTrust = (address: string, hop: number) => boolean;

/** `setting` is a count of proxies, or a list of their addresses, subnets and names such as `loopback`. */
export function parseProxyTrust(setting = '0'): ProxyTrust {
  if (/^\s*\d+\s*$/.test(setting)) return (_, hop) => hop < Number(setting);
  try {
    return proxyAddress.compile(setting.split(/[\s,]+/).filter(Boolean));
  } catch {
    throw new UserError(
      `--trust-proxy is "${setting}". Give the number of proxies in front of the server, such as 1, or their addresses, such as "loopback,10.0.0.0/8".`,
    );
  }
}

/** A request is from a proxy if it has a forwarding header or uses HTTP/1.0. */
function isProxied({ headers, httpVersion }: IncomingMessage): boolean {
  return httpVersion === '1.0' || PROXY_HEADERS.some((name) => name in headers);
}

/** Whether the caller is on this machine. The Host header reveals a local proxy that adds no header of its own. */
export function isDirectLoopback(request: IncomingMessage): boolean {
  const { socket, headers } = request;
  const host = (headers.host ?? '').replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
  return (
    isLoopback(socket.remoteAddress ?? '') &&
    (host === 'localhost' || host === '0.0.0.0' || isLoopback(host)) &&
    !isProxied(request)
  );
}

/** The key counts only on a direct connection, so one that leaks is of no use at the public address. */
export function isDirectOperator(request: IncomingMessage, key: string | undefined): boolean {
  return !isProxied(request) && isSecret(request.headers[OPERATOR_KEY_HEADER], key);
}

/** The address that limits are counted against. One household has a whole IPv6 /64, so that counts as one address. */
export function addressOf(request: IncomingMessage, trust: ProxyTrust): string {
  // Some proxies add the client's port.
  const text = (proxyAddress(request, trust) ?? '').replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  return address.kind() === 'ipv4' ? address.toString() : Buffer.from(address.toByteArray()).toString('hex', 0, 8);
}

/** Compares in constant time. Both texts are normalised, because keyboards compose accents in different ways. */
export function isSecret(given: unknown, secret: string | undefined): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text.normalize()).digest();
  return typeof given === 'string' && secret !== undefined && timingSafeEqual(digest(given), digest(secret));
}
