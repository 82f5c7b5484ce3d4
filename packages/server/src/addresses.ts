import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';

/** Bridges and tunnels of containers and virtual machines, which a friend's device can't reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|podman|cni)/;

export interface ServerUrls {
  local: string;
  /** Addresses on the local network. The one most likely to work comes first. */
  lan: string[];
}

export const isEveryAddress = (address: string): boolean => address === '::' || address === '0.0.0.0';

export const isLoopback = (address: string): boolean =>
  ipaddr.isValid(address) && ipaddr.process(address).range() === 'loopback';

/** The address as the host of a URL, where IPv6 needs brackets. */
export const hostOf = (address: string): string => (isIPv6(address) ? `[${address}]` : address);

export function serverUrls(
  { address, port }: Omit<AddressInfo, 'family'>,
  interfaces = networkInterfaces(),
): ServerUrls {
  const url = (host: string): string => `http://${hostOf(host)}:${port}/`;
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

/** All the addresses of a server whose local one is `url`. */
export function urlsAround(url: string, port: number): ServerUrls {
  const { hostname } = new URL(url);
  return serverUrls({ address: hostname === 'localhost' ? '::' : hostname.replace(/^\[|\]$/g, ''), port });
}
