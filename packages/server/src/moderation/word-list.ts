import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../content/reading/read-json.ts';
import { Unreadable } from '../content/reading/report.ts';
import { UserError } from '../user-error.ts';
import { WordFilter } from './word-filter.ts';

export const WORD_LIST_LIMITS = { bytes: 500_000, entries: 20_000, entryLength: 100 };

function readText(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Unreadable('there is no such file. Give a text file with one word or phrase a line.');
  if (stats.size > WORD_LIST_LIMITS.bytes)
    throw new Unreadable(`it is larger than the limit of ${WORD_LIST_LIMITS.bytes / 1000} kB.`);
  const text = decodeText(readFileSync(file));
  if (text.includes('\0')) throw new Unreadable('this is not plain text. Save it again with the encoding UTF-8.');
  return text;
}

/** A line without its comment, and without the empty cells and quotes that a spreadsheet adds. */
function entryIn(line: string): string {
  return line
    .replace(/(^"?|\s)#.*/, '')
    .split(/[,;\t，；、]/)
    .map((cell) => cell.trim())
    .filter(Boolean)
    .join('\t')
    .replace(/^["“](.*)["”]$/, '$1');
}

export function parseWordList(text: string): { words: WordFilter; count: number } {
  const words = new WordFilter();
  let count = 0;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const entry = entryIn(line);
    if (!entry) continue;
    const fail = (problem: string): never => {
      throw new Unreadable(`line ${index + 1} ${problem}.`);
    };
    if (entry.includes('\t'))
      fail('has a comma, a semicolon or a tab. Put each word or phrase on a line of its own, without them');
    if ([...entry].length > WORD_LIST_LIMITS.entryLength)
      fail(`is longer than the limit of ${WORD_LIST_LIMITS.entryLength} characters`);
    if (++count > WORD_LIST_LIMITS.entries) fail(`is over the limit of ${WORD_LIST_LIMITS.entries} entries`);
    const stars = { isOpenAtStart: entry.startsWith('*'), isOpenAtEnd: entry.endsWith('*') };
    if (!words.add({ text: entry.replace(/^\*+|\*+$/g, ''), ...stars })) fail('has no word. Remove it');
  }
  return { words, count };
}

export function loadWordList(file: string): { words: WordFilter; count: number } {
  try {
    return parseWordList(readText(file));
  } catch (error) {
    const isFromSystem = error instanceof Error && 'syscall' in error;
    if (!(error instanceof Unreadable) && !isFromSystem) throw error;
    throw new UserError(`--word-list ${file}: ${error.message}`);
  }
}
