import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { UserError } from '../user-error.ts';
import { loadWordList, parseWordList, WORD_LIST_LIMITS } from './word-list.ts';

const LIST = [
  '# Our rules',
  'darn',
  'Toss  # a verb',
  'fall',
  'go away',
  'blight*',
  '*wort',
  '*zounds*',
  '笨蛋',
  'κακός',
  '1488',
  '🦨',
  '',
];

describe('masking', () => {
  const { words } = parseWordList(LIST.join('\n'));

  test.each([
    ['darn', '****'],
    ['Oh, DARN! (darn)', 'Oh, ****! (****)'],
    ['darn_it', '****_it'],
    ['dárn da\u0301rn d\u200Barn', '**** **** ****'],
    ['ｄａｒｎ ⓓⓐⓡⓝ 𝐝𝐚𝐫𝐧 dаrn', '**** **** **** ****'],
    ['t0ss fa11 faII', '**** **** ****'],
    ['ΚΑΚΟΣ', '*****'],
    ['go   away, go-away, Go, away', '**   ****, **-****, **, ****'],
    ['blighted mugwort gadzoundsy', '******ed mug**** gad******y'],
    ['你是笨蛋吗 笨 蛋', '你是**吗 * *'],
    ['你darn吗', '你****吗'],
    ['1488 a🦨b', '**** a*b'],
  ])('%s', (text, masked) => expect(words.mask(text)).toBe(masked));

  test.each([
    'darned tosser undarn',
    'fail',
    'ergo away',
    'unblight worthy',
    'to ss',
    'a verb',
    '14880',
    '笨拙的蛋',
    '',
  ])('"%s" is left alone', (text) => expect(words.mask(text)).toBe(text));

  test('a plain number is not read as a word', () => {
    expect(parseWordList('sos').words.mask('505 credits, 5o5')).toBe('505 credits, ***');
  });

  test('no text grows, and one with no star keeps every character', () => {
    const pieces = fc.oneof(fc.constantFrom(...LIST, ' ', '\u200B', '\u0301', 'ß', 'ﷺ'), fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(fc.array(pieces), (parts) => {
        const [text, masked] = [parts.join(''), words.mask(parts.join(''))];
        expect([...masked].length).toBeLessThanOrEqual([...text].length);
        if (!masked.includes('*')) expect(masked).toBe(text);
      }),
      { seed: 1 },
    );
  });
});

describe('the file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'holdline-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  function load(content: string | Buffer) {
    writeFileSync(join(folder, 'words.txt'), content);
    return loadWordList(join(folder, 'words.txt'));
  }
  const text = 'darn\r\n# no\r\n\r\n笨蛋\r\n';

  test.each([
    ['a byte-order mark and CRLF', `\uFEFF${text}`],
    ['CR alone', text.replaceAll('\n', '')],
    ["a spreadsheet's quotes and empty cells", '"darn",,\n"# no, none",,\n,,\n 笨蛋\t\n'],
  ])('may have %s', (_, content) => {
    const { words, count } = load(content);
    expect([count, words.mask('darn 笨蛋 no')]).toEqual([2, '**** ** no']);
  });

  test.each([
    ['darn\nheck, drat', /line 2 has a comma/],
    ['darn\n\n**', /line 3 has no word/],
    ['x'.repeat(WORD_LIST_LIMITS.entryLength + 1), /line 1 is longer than the limit of 100/],
    ['x\n'.repeat(WORD_LIST_LIMITS.entries + 1), /line 20001 is over the limit of 20000/],
    ['#'.repeat(WORD_LIST_LIMITS.bytes + 1), /limit of 500 kB/],
    [Buffer.from('café', 'latin1'), /Save it again with the encoding UTF-8/],
    [Buffer.from('\uFEFFdarn', 'utf16le'), /Save it again with the encoding UTF-8/],
    [Buffer.from('darn', 'utf16le'), /Save it again with the encoding UTF-8/],
  ])('is refused with its fault named (%#)', (content, message) => {
    expect(() => load(content)).toThrow(message);
  });

  test('that is missing, or is a folder, stops the start with a plain message', () => {
    for (const path of [join(folder, 'none.txt'), folder]) {
      expect(() => loadWordList(path)).toThrow(UserError);
      expect(() => loadWordList(path)).toThrow(`--word-list ${path}: there is no such file`);
    }
  });
});
