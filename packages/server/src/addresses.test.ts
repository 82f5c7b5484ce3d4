import { expect, test } from 'vitest';
import { serverUrls } from './addresses.ts';

const v4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];
const interfaces = {
  lo: v4('127.0.0.1', true),
  tun0: v4('10.8.0.2'),
  docker0: v4('172.17.0.1'),
  eth1: v4('169.254.3.4'),
  wlan0: [...v4('192.168.1.20'), { address: 'fe80::1', family: 'IPv6', internal: false }],
};

test.each([
  ['::', 'http://localhost:80/', ['http://192.168.1.20:80/', 'http://10.8.0.2:80/']],
  ['127.0.0.1', 'http://127.0.0.1:80/', []],
  ['::1', 'http://[::1]:80/', []],
  ['10.8.0.2', 'http://10.8.0.2:80/', ['http://10.8.0.2:80/']],
])('listening on %s, only addresses that a friend can reach are offered', (address, local, lan) => {
  expect(serverUrls({ address, port: 80 }, interfaces)).toEqual({ local, lan });
});
