import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '../http/caller.ts';
/** Bridges and tunnels of containers and virtual machines, which a friend's device can't reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|podman|cni)/;
export const isEveryAddress = (address) => address === '::' || address === '0.0.0.0';
/** As a URL writes it. */
export const hostOf = (address) => (isIPv6(address) ? `[${address}]` : address);
export function serverUrls({ address, port }, interfaces = networkInterfaces()) {
    const url = (host) => `http://${hostOf(host)}:${port}/`;
    if (!isEveryAddress(address)) {
        return { local: url(address), lan: isLoopback(address) ? [] : [url(address)] };
    }
    const lan = Object.entries(interfaces)
        .filter(([name]) => !VIRTUAL_INTERFACE.test(name))
        .flatMap(([, addresses]) => addresses ?? [])
        .filter((info) => info.family === 'IPv4' && !info.internal && !info.address.startsWith('169.254.'))
        .map((info) => info.address)
        // Home routers give out 192.168 addresses; the others are more often a VPN's.
        .sort((a, b) => Number(b.startsWith('192.168.')) - Number(a.startsWith('192.168.')));
    return { local: url('localhost'), lan: lan.map(url) };
}
