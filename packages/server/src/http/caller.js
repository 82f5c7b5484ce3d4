import { createHash, timingSafeEqual } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import { UserError } from '../user-error.ts';
export const OPERATOR_KEY_HEADER = 'x-holdline-key';
const PROXY_HEADERS = ['x-forwarded-for', 'x-forwarded-host', 'x-forwarded-proto', 'x-real-ip', 'forwarded', 'via'];
/** `setting` is a count of proxies, or a list of their addresses, subnets and names such as `loopback`. */
export function parseProxyTrust(setting = '0') {
    if (/^\s*\d+\s*$/.test(setting))
        return (_, hop) => hop < Number(setting);
    try {
        return proxyAddress.compile(setting.split(/[\s,]+/).filter(Boolean));
    }
    catch {
        throw new UserError(`--trust-proxy is "${setting}". Give the number of proxies in front of the server, such as 1, or their addresses, such as "loopback,10.0.0.0/8".`);
    }
}
export function isLoopback(address) {
    return ipaddr.isValid(address) && ipaddr.process(address).range() === 'loopback';
}
/** A proxy is given away by its headers or its old HTTP. */
function isProxied({ headers, httpVersion }) {
    return httpVersion === '1.0' || PROXY_HEADERS.some((name) => name in headers);
}
/** A program on this machine. A proxy here that adds no header still passes on the name that was asked for. */
export function isDirectLoopback(request) {
    const { socket, headers } = request;
    const host = (headers.host ?? '').replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
    return (isLoopback(socket.remoteAddress ?? '') &&
        (host === 'localhost' || host === '0.0.0.0' || isLoopback(host)) &&
        !isProxied(request));
}
/** The key counts only on a direct connection, so one that leaks is of no use at the public address. */
export function isDirectOperator(request, key) {
    return !isProxied(request) && isSecret(request.headers[OPERATOR_KEY_HEADER], key);
}
/** What limits are counted against. One household has a whole IPv6 /64, so that counts as one address. */
export function addressOf(request, trust) {
    // Some proxies add the client's port.
    const text = (proxyAddress(request, trust) ?? '').replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
    if (!ipaddr.isValid(text))
        return 'unknown';
    const address = ipaddr.process(text);
    return address.kind() === 'ipv4' ? address.toString() : Buffer.from(address.toByteArray()).toString('hex', 0, 8);
}
/** Takes the same time however much is right. Accents match whichever way a keyboard composes them. */
export function isSecret(given, secret) {
    const digest = (text) => createHash('sha256').update(text.normalize()).digest();
    return typeof given === 'string' && secret !== undefined && timingSafeEqual(digest(given), digest(secret));
}
