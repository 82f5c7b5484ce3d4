import { afterEach, expect, test, vi } from 'vitest';
import { baseUrl, isPageOnServer, mediaUrl, ownCopyOf, pageUrl } from './urls.ts';

const PAGE = 'https://ada.example/play/';

function openPage(content?: string) {
  vi.stubGlobal('document', {
    baseURI: `${PAGE}index.html?holdline-server=https://stranger.example#/join/CCCCCC`,
    querySelector: () => (content === undefined ? null : { content }),
  });
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test.each([undefined, '', ' ', PAGE])("with %j in the tag, the server is the page's own", (content) => {
  openPage(content);
  expect([baseUrl(), isPageOnServer(), mediaUrl('a.png')]).toEqual([PAGE, true, `${PAGE}media/a.png`]);
});

test.each([
  ['https://game.example', 'https://game.example/'],
  [' HTTPS://Game.Example/holdline ', 'https://game.example/holdline/'],
  ['http://localhost:2567/#/', 'http://localhost:2567/'],
  ['game.example:8443', 'https://game.example:8443/'],
  ['/server/', 'https://ada.example/server/'],
])('%j names the server %s, and links stay on the page', (content, server) => {
  openPage(content);
  expect([baseUrl(), pageUrl(), isPageOnServer()]).toEqual([server, PAGE, false]);
});

test('a page hosted elsewhere shares no cached copy with another origin', () => {
  openPage('https://game.example');
  expect(mediaUrl('a.png')).toBe('https://game.example/media/a.png?for=https%3A%2F%2Fada.example');
  expect(ownCopyOf('sprites?ids=a.svg')).toBe('sprites?ids=a.svg&for=https%3A%2F%2Fada.example');
});

test('an address that cannot be read is explained in the console', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  openPage('https://game.example:port');
  expect(baseUrl).toThrow();
  expect(error).toHaveBeenCalledWith(expect.stringContaining('"https://game.example:port"'));
});
