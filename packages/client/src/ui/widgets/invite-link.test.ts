import { expect, test } from 'vitest';
import { inviteBases } from './invite-link.ts';

const LAN = ['http://192.168.1.5:2567', 'http://10.0.0.2:2567/'];

test.each(['localhost', 'game.localhost', '127.0.0.1', '[::1]', '0.0.0.0'])(
  'a page at %s invites to the LAN',
  (host) => {
    expect(inviteBases(`http://${host}:2567/`, LAN)).toEqual(['http://192.168.1.5:2567/', 'http://10.0.0.2:2567/']);
  },
);

test('any other page invites to where it is, sub-path and all', () => {
  expect(inviteBases('https://localhost.example.org/play/', LAN)).toEqual(['https://localhost.example.org/play/']);
});

test('with no network, the page’s own address is all there is', () => {
  expect(inviteBases('http://localhost:2567/', [])).toEqual(['http://localhost:2567/']);
});
