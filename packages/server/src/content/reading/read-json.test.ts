import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseJson, readJson } from './read-json.ts';

describe('readJson', () => {
  it('reads a byte-order mark, CRLF, comments and trailing commas', () => {
    const text = '\ufeff// units\r\n{\r\n  "名": [1, 2,], /* soon */\r\n  "path": "a//b",\r\n}\r\n';
    expect(readJson(Buffer.from(text))).toEqual({ 名: [1, 2], path: 'a//b' });
  });

  it('reads an accent alike, whether it was typed as one character or two', () => {
    expect(parseJson('{"he\u0301ros": ["fe\u0301e"]}')).toEqual({ 'h\u00e9ros': ['f\u00e9e'] });
  });

  it('agrees with JSON.parse on strict JSON', () => {
    const texts = fc.json({ maxDepth: 4 }).filter((text) => !text.includes('__proto__') && text === text.normalize());
    fc.assert(
      fc.property(texts, (text) => void expect(parseJson(text)).toEqual(JSON.parse(text))),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each([
    ['{\n"a": 1\n"b": 2}', /line 3, column 1: .*comma is missing/],
    ['{"a": “x”}', /line 1, column 7: .*straight double quotes/],
    ['{"a": 0,5}', /takes a point/],
    ['{"a": "art\\units"}', /backslash/],
    ['{"a": 1,\n "a": 2}', /line 2, column 2: the key "a" appears twice/],
    ['{"__proto__": {}}', /reserved/],
    [' \r\n', /empty/],
    ['// nothing', /a value should come here/],
  ])('names the cause in %j', (text, message) => {
    expect(() => parseJson(text)).toThrow(message);
  });

  it('refuses brackets past the limit before the stack runs out', () => {
    expect(parseJson('['.repeat(100) + ']'.repeat(100))).toHaveLength(1);
    expect(() => parseJson('['.repeat(100_000))).toThrow(/column 101: brackets nest deeper than the limit of 100/);
  });

  it('asks for UTF-8 rather than misread another encoding', () => {
    expect(() => readJson(Buffer.from('\ufeff{}', 'utf16le'))).toThrow(/UTF-8/);
    expect(() => readJson(Buffer.from('{"name": "héros"}', 'latin1'))).toThrow(/UTF-8/);
  });
});
