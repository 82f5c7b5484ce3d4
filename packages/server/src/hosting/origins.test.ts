import { expect, test } from 'vitest';
import { parseOrigins } from './origins.ts';

test.each([
  ['https://play.example.com/', ['https://play.example.com']],
  ['HTTPS://Play.Example.COM', ['https://play.example.com']],
  ['https://a.example:443, http://a.example:80', ['https://a.example', 'http://a.example']],
  [' http://localhost:5173 ,\nhttp://[::1]:443/,', ['http://localhost:5173', 'http://[::1]:443']],
  ['https://bücher.example', ['https://xn--bcher-kva.example']],
  ['https://a.example https://A.example/', ['https://a.example']],
  ['', []],
])('%j is read as a browser would send it', (typed, origins) => {
  expect(parseOrigins(typed)).toEqual(origins);
});

test.each([
  ['*', /wildcard/],
  ['https://*.example.com', /wildcard/],
  ['play.example.com', /must begin with https:\/\//],
  ['localhost:5173', /must begin with https:\/\//],
  ['null', /must begin with https:\/\//],
  ['file:///home/ada/index.html', /must begin with https:\/\//],
  ['wss://play.example.com', /must begin with https:\/\//],
  ['https://', /not an origin/],
  ['https://play.example.com:port', /not an origin/],
  ['https://ada.example/holdline/', /Give https:\/\/ada\.example, which allows every page/],
  ['https://ada.example/#/join/ABC', /Give https:\/\/ada\.example,/],
  ['https://ada.example?a=1', /Give https:\/\/ada\.example,/],
  ['https://ada@ada.example', /Give https:\/\/ada\.example,/],
])('%j is refused by name, with what to give', (typed, advice) => {
  const parse = () => parseOrigins(`https://fine.example,${typed}`);
  expect(parse).toThrow(advice);
  expect(parse).toThrow(`"${typed}"`);
});
